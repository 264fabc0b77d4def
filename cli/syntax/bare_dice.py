"""Dice that follow a command without --dice: `attack troll +2 -1`.

A word is taken for dice only where it could not well be one of the command's own values.
"""

import re

from warlog.domain.core.declarations import Declaration, Parameter, Takes
from warlog.domain.core.values import Notation, plain_dashes

_CARD = r"(:[0-9sme]*)?"
_FACES = re.compile(rf"[-+0]{{3,4}}{_CARD}", re.IGNORECASE)
_TOTAL = re.compile(rf"(0|[-+][0-9]){_CARD}", re.IGNORECASE)
_PIPS = re.compile(r"[0-9]+(,[0-9]+)*")
_LABELLED = re.compile(r"[\w-]+=[-+0-9][-+0-9,:sme]*", re.IGNORECASE)
_WORDINGS = (Takes.TEXT, Takes.ASPECT, Takes.VALUE)


def split_off_dice(
    declaration: type[Declaration], values: list[str]
) -> tuple[list[str], list[str]]:
    """The command's own values, and the dice that end them."""
    parameters = declaration.parameters()
    kinds = {each.takes for each in parameters}
    if Takes.ROLLS not in kinds or Takes.ASSIGNMENT in kinds:
        return values, []
    arguments = [each for each in parameters if not each.flag]
    required = sum(each.required for each in arguments)
    end = len(values)
    while end > required and _is_a_roll(plain_dashes(values[end - 1]), end - 1, arguments):
        end -= 1
    if _ends_a_wording(values, end, arguments):
        return values, []
    return values[:end], values[end:]


def _is_a_roll(word: str, position: int, arguments: list[Parameter]) -> bool:
    if _FACES.fullmatch(word):
        return True
    if not arguments:
        return any(form.fullmatch(word) for form in (_TOTAL, _PIPS, _LABELLED))
    argument = arguments[min(position, len(arguments) - 1)]
    is_left_over = position >= len(arguments)
    if issubclass(argument.type, Notation) or (argument.type is int and not is_left_over):
        return False
    if _PIPS.fullmatch(word) and "," in word:
        # A place is written in the same way, and a lone number may end a name: Guard 2.
        return is_left_over and not argument.many and argument.takes not in _WORDINGS
    return bool(_TOTAL.fullmatch(word) or _LABELLED.fullmatch(word))


def _ends_a_wording(values: list[str], end: int, arguments: list[Parameter]) -> bool:
    """One total after the table's own words is a part of them, unless they are quoted: Sword +1."""
    if end != len(values) - 1 or not arguments or _FACES.fullmatch(plain_dashes(values[-1])):
        return False
    last = arguments[-1]
    is_quoted = end > 0 and " " in values[end - 1]
    return last.takes in _WORDINGS and last.type is str and not last.many and not is_quoted
