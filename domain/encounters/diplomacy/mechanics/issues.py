"""Finding the issue that is meant, or an enemy on it, and ranking the issues."""

from typing import Annotated

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.english import either, listed, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.encounters.diplomacy.pieces import Issue
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import STYLE
from warlog.domain.model.fate.terms import Side, Skill

OnIssue = Annotated[str, Argument(Takes.ZONE, "The issue, by number or by name.")]


def find_open_issue(talks: Diplomacy, typed: str) -> Issue:
    """One that has been claimed is closed for good."""
    issue = find(typed, talks.issues, "issue")
    if issue.claimed_by:
        left = either(f'"{each.name}"' for each in talks.open_issues)
        raise Refused(f'"{issue.name}" has been claimed, and is closed. Choose {left}.')
    return issue


def find_enemy_on_the_issue(referee: Referee[Diplomacy], who: Character, typed: str) -> Character:
    """Only they can be manipulated by `who`, or defend the issue against them."""
    talks = referee.fight
    other = referee.find(typed)
    if other.side is who.side:
        raise Refused(f"{other.name} is on {possessive(who.name)} own side.")
    enemies = talks.facing(who)
    if other not in enemies:
        names = listed(each.name for each in enemies) or "nobody"
        issue = talks.place_name(who.zone)
        raise Refused(f'{other.name} is not on "{issue}", where {who.name} faces {names}.')
    return other


def best_issues(talks: Diplomacy, who: Character) -> list[Issue]:
    """The open issues, those where they would do most good first."""

    def promise(issue: Issue) -> int:
        enemies = talks.in_zone(issue.id, who.side.other)
        allies = [each for each in talks.in_zone(issue.id, who.side) if each.id != who.id]
        best_defence = max((each.rank(Skill.WITS) for each in enemies), default=0)
        edge = min(who.rank(Skill.RAPPORT) - best_defence, STYLE)
        hindrance = who.rank(Skill.WITS) if enemies else 0
        crowding = STYLE * len(allies)
        return issue.support(who.side) + edge + hindrance - crowding

    return sorted(talks.open_issues, key=promise, reverse=True)


def open_issues_by_lead(talks: Diplomacy) -> list[Issue]:
    """Those on which the heroes are furthest ahead first."""
    return sorted(talks.open_issues, key=lambda issue: issue.theirs - issue.ours)


def issues_claimed(talks: Diplomacy) -> int:
    """How many the heroes have."""
    return len(talks.claimed_by(Side.STRONGHOLD))
