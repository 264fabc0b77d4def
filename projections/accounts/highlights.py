"""What any encounter's account picks out: a short turning point, and who stood out."""

from collections.abc import Mapping

MOST_WORDS = 45
"""In a turning point."""
_WORTH_A_MENTION = 2
"""Deeds of one kind, such as foes felled or issues carried."""


def foremost(deeds: Mapping[str, int]) -> str:
    """Whoever has done more than anyone else, and enough to be worth a mention. Or else nobody."""
    most = max(deeds.values(), default=0)
    leaders = [id for id, count in deeds.items() if count == most]
    return leaders[0] if len(leaders) == 1 and most >= _WORTH_A_MENTION else ""
