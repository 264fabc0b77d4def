"""Gaining support on an issue, and claiming it."""

from collections.abc import Sequence

from warlog.domain.encounters.diplomacy.events import IssuesClaimed, SupportGained
from warlog.domain.encounters.diplomacy.pieces import SUPPORT_TO_CLAIM, Source
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.model.fate.terms import Side


def add_support(
    talks: Diplomacy, id: str, side: Side, by: int, *, source: Source, who: str = ""
) -> None:
    """Any beyond what claims the issue is wasted. The claim itself is left to the caller."""
    issue = talks.issues[id]
    support = min(SUPPORT_TO_CLAIM, issue.support(side) + by)
    issue = issue.with_support(side, support)
    if source is Source.BURNING:
        issue = issue.but(burned_for=True)
    talks.record(SupportGained(issue=issue, side=side, by=by, source=source, who=who))


def can_claim(talks: Diplomacy, id: str, side: Side) -> bool:
    """Whether the side has enough support on the issue."""
    return talks.issues[id].support(side) >= SUPPORT_TO_CLAIM


def claim(talks: Diplomacy, ids: Sequence[str], side: Side) -> None:
    """The issues close, and everyone on them comes off."""
    if ids:
        displaced = tuple(each.id for each in talks.standing() if each.zone in ids)
        talks.record(IssuesClaimed(issues=tuple(ids), side=side, displaced=displaced))
