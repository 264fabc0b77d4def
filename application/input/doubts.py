"""A word that is one hero's id and another's name. It means the id, which a person may not."""

import re

from warlog.domain.core.declarations import Takes
from warlog.domain.core.names import spelling
from warlog.domain.model.world import World
from warlog.domain.rules.commands import Command

_JOINTS = re.compile("[=.,:]")


def doubt_about(command: Command, world: World) -> str | None:
    """What to tell someone whose command holds such a word."""
    for word in _words(command):
        holder = world.heroes.get(word)
        if holder is None or spelling(holder.name) == spelling(word):
            continue
        for other in world.heroes.values():
            if spelling(other.name) == spelling(word):
                return (
                    f"{word!r} is the id of {holder.name}, and the name of another hero. "
                    f"Type {holder.name} for the one, and {other.id} for the other."
                )
    return None


def _words(command: Command) -> list[str]:
    """Those of its values that may refer to someone, as in `Ana=zoe` or `zoe.skills.lore=3`."""
    words = []
    for parameter in command.parameters():
        if parameter.takes not in (Takes.TEXT, Takes.CONTENTS):
            for value in parameter.several(getattr(command, parameter.name) or ()):
                words += _JOINTS.split(str(value))
    return words
