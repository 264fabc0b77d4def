"""An action's odds, in few enough words to stand on a token or a button."""

from fractions import Fraction

from warlog.domain.core.english import spaced
from warlog.projections.odds.actions import Odds

_VERDICTS = ("outcome", "result")
_GOOD = ("success", "style", "hit", "win", "escaped", "unharmed")
"""The verdicts that whoever acts is hoping for."""


def in_brief(odds: Odds) -> str:
    """The chance that it comes off. It is empty for an action that has no verdict."""
    verdicts = next((odds.measures[name] for name in _VERDICTS if name in odds.measures), None)
    if verdicts is None:
        return ""
    return _percent(sum((verdicts.get(each, Fraction()) for each in _GOOD), Fraction()))


def in_full(odds: Odds) -> str:
    """The same, with the mean of each thing that is counted."""
    chance = in_brief(odds)
    parts = [f"{chance} to succeed"] if chance else []
    for name, chances in odds.measures.items():
        mean = sum(value * each for value, each in chances.items() if isinstance(value, int))
        if mean:
            parts.append(f"{float(mean):.1f} {spaced(name)} on average")
        elif chances.get("yes"):
            parts.append(f"{_percent(chances['yes'])} {spaced(name)}")
    return ", ".join(parts)


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}"
