"""How strikers are spread over their targets when the table does not say."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from warlog.domain.core.dice.chances import ways_to_roll
from warlog.domain.core.dice.draws import FATE_DICE
from warlog.domain.encounters.warfare.pieces import Group

MOST_TARGETS = 25
"""How many targets warlog weighs spreading one assault over. The work grows with its square."""


class Spread(NamedTuple):
    """One way to group the strikers."""

    groups: tuple[Group, ...]
    expected: float
    """How many targets it should remove."""


def best_spread(strengths: Mapping[str, int], defences: Mapping[str, int]) -> Spread:
    """An even spread over as many of the softest targets as promises the most removed."""
    softest = sorted(defences, key=lambda target: defences[target])
    strongest = sorted(strengths, key=lambda striker: -strengths[striker])
    strikers = {striker: strengths[striker] for striker in strongest}
    most = min(len(softest), len(strongest), MOST_TARGETS)
    spreads = []
    for count in range(1, most + 1):
        targets = {target: defences[target] for target in softest[:count]}
        spreads.append(_even_spread(strikers, targets))
    return max(spreads, key=lambda spread: spread.expected)


def _even_spread(strengths: Mapping[str, int], defences: Mapping[str, int]) -> Spread:
    """Each striker in turn takes a target that has none, or else joins the weakest group."""
    leads = {target: -defence for target, defence in defences.items()}
    members: dict[str, list[str]] = {target: [] for target in defences}
    for striker, strength in strengths.items():
        unopposed = [target for target in members if not members[target]]
        target = min(unopposed or members, key=lambda each: leads[each])
        members[target].append(striker)
        leads[target] += strength
    groups = tuple(Group(strikers=tuple(members[target]), target=target) for target in members)
    return Spread(groups, expected=sum(chance_to_win(lead) for lead in leads.values()))


@cache
def chance_to_win(lead: int) -> float:
    """That of winning outright, with this lead before both sides roll."""
    rolls = ways_to_roll(2 * FATE_DICE)
    return sum(ways for roll, ways in rolls.items() if lead + roll > 0) / rolls.total()
