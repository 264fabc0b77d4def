"""A name that fits several things: the command as it would be with each of them."""

from warlog.domain.core.declarations import Takes
from warlog.domain.core.errors import AmbiguousName
from warlog.domain.rules.commands import Command

MOST_TRIED = 12
"""A name that fits more than this says too little to be guessed at."""


def readings(command: Command, doubt: AmbiguousName) -> list[Command]:
    """Empty unless the name is the whole of a value that was typed."""
    if len(doubt.fits) > MOST_TRIED:
        return []
    for parameter in command.parameters():
        if parameter.takes is Takes.TEXT:
            continue
        given = getattr(command, parameter.name)
        if meant := _each_meaning(given, doubt):
            return [command.but(**{parameter.name: each}) for each in meant]
    return []


def _each_meaning(given: object, doubt: AmbiguousName) -> list[object]:
    """Several words may be several names, or all one."""
    if given == doubt.typed:
        return list(doubt.fits)
    if not isinstance(given, tuple):
        return []
    if doubt.typed in given:
        place = given.index(doubt.typed)
        return [(*given[:place], id, *given[place + 1 :]) for id in doubt.fits]
    if " ".join(map(str, given)) == doubt.typed:
        return [(id,) for id in doubt.fits]
    return []
