"""Each issue as a race to claim it, and where a speaker would sway one most."""

from collections.abc import Sequence

from warlog.domain.core.dice.chances import chance_to_reach
from warlog.domain.encounters.diplomacy.pieces import SUPPORT_TO_CLAIM, Issue
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import STYLE
from warlog.domain.model.fate.terms import Skill

IDLE_PACE = 0.3
"""The support that a side is reckoned to gain each exchange anyway, as others may come."""
WORTH_OF_FINISHING = 1
"""A claim that is made now cannot be overtaken, and frees its speakers."""
COST_OF_A_STRESS_CARD = 0.08
COST_OF_CHANGING = 0.03
"""Both are in issues won. The second keeps a speaker from wavering between two that are alike."""


def best_issue(talks: Diplomacy, who: Character) -> Issue:
    """Where they add most to their side's chance of a claim, less the price of going there."""
    price = COST_OF_CHANGING + COST_OF_A_STRESS_CARD * len(talks.facing(who))

    def gain(issue: Issue) -> float:
        allies = [each for each in talks.in_zone(issue.id, who.side) if each.id != who.id]
        enemies = talks.in_zone(issue.id, who.side.other)
        needed = SUPPORT_TO_CLAIM - issue.support(who.side)
        theirs_needed = SUPPORT_TO_CLAIM - issue.support(who.side.other)

        def chance_with(speakers: Sequence[Character]) -> float:
            speed = _pace(speakers, enemies) / needed
            their_speed = _pace(enemies, speakers) / theirs_needed
            return speed**2 / (speed**2 + their_speed**2)

        added = chance_with([*allies, who]) - chance_with(allies)
        if not allies:
            added += WORTH_OF_FINISHING * min(1, expected_support(who, enemies) / needed) ** 2
        return added if issue.id == who.zone else added - price

    return max(talks.open_issues, key=gain)


def expected_support(speaker: Character, enemies: Sequence[Character]) -> float:
    """From one argument, against the best Wits among the enemies."""
    defence = max((each.rank(Skill.WITS) for each in enemies), default=0)
    lead = speaker.rank(Skill.RAPPORT) - defence
    return sum(chance_to_reach(margin, lead=lead, opposed=bool(enemies)) for margin in (0, STYLE))


def _pace(speakers: Sequence[Character], enemies: Sequence[Character]) -> float:
    return IDLE_PACE + sum(expected_support(each, enemies) for each in speakers)
