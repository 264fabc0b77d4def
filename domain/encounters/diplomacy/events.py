"""What happens only in the talks. The rest of their events are those of every Fate fight."""

from __future__ import annotations

from warlog.domain.core.events import Event
from warlog.domain.encounters.diplomacy.pieces import Friendship, Issue, Source
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.fate.events import FightOpened
from warlog.domain.model.fate.terms import Side


class DiplomacyOpened(FightOpened[Diplomacy], name="diplomacy.opened"):
    counterpart: str = ""
    host: str = ""

    def create(self, id: str) -> Diplomacy:
        return Diplomacy(id=id, **self.figures)


class IssuesRaised(Event[Diplomacy], name="diplomacy.issues-raised"):
    """The five issues, or the same five in other words."""

    issues: tuple[Issue, ...]
    head_start: int = 0
    """How much of the opposition's support on each comes with this."""

    def apply(self, talks: Diplomacy) -> None:
        talks.issues = {issue.id: issue for issue in self.issues}


class Attached(Event[Diplomacy], name="diplomacy.attached"):
    who: str
    issue: str

    def apply(self, talks: Diplomacy) -> None:
        talks.change(self.who, zone=self.issue)
        talks.displaced = [each for each in talks.displaced if each != self.who]


class KnockedOff(Event[Diplomacy], name="diplomacy.knocked-off"):
    who: str
    issue: str

    def apply(self, talks: Diplomacy) -> None:
        talks.change(self.who, zone="")


class SupportGained(Event[Diplomacy], name="diplomacy.support-gained"):
    issue: Issue
    """As it stands after this."""
    side: Side
    by: int
    source: Source = Source.ARGUMENT
    who: str = ""

    def apply(self, talks: Diplomacy) -> None:
        talks.issues[self.issue.id] = self.issue
        if self.source is Source.DJINN:
            talks.djinn_gave += self.by


class IssuesClaimed(Event[Diplomacy], name="diplomacy.issues-claimed"):
    issues: tuple[str, ...]
    side: Side
    displaced: tuple[str, ...] = ()
    """Those who were on them."""

    def apply(self, talks: Diplomacy) -> None:
        for id in self.issues:
            talks.issues[id] = talks.issues[id].but(claimed_by=self.side)
        for id in self.displaced:
            talks.change(id, zone="")
        talks.displaced += self.displaced


class IssueRuled(Event[Diplomacy], name="diplomacy.issue-ruled"):
    """The table has changed an issue."""

    issue: Issue
    """As it stands after this."""

    def apply(self, talks: Diplomacy) -> None:
        talks.issues[self.issue.id] = self.issue


class SupportRuled(IssueRuled, name="diplomacy.support-ruled"):
    side: Side


class IssueReopened(IssueRuled, name="diplomacy.issue-reopened"):
    """The table has taken back a claim."""


class Befriended(Event[Diplomacy], name="diplomacy.befriended"):
    friendship: Friendship

    def apply(self, talks: Diplomacy) -> None:
        talks.friendships.append(self.friendship)


class SingledOut(Event[Diplomacy], name="diplomacy.singled-out"):
    """One of the Djinn's leaders evens the sides."""

    who: str
    twice: bool = False
    """Whether they act twice in this exchange. Otherwise they sit it out."""

    def apply(self, talks: Diplomacy) -> None:
        talks.singled_out = self.who
        talks.second_turn = self.who if self.twice else ""


class SecondTurnCame(Event[Diplomacy], name="diplomacy.second-turn-came"):
    who: str

    def apply(self, talks: Diplomacy) -> None:
        talks.second_turn = ""
        talks.waiting = [self.who]
