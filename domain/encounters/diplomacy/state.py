"""The state of the talks, and what can happen in them."""

from __future__ import annotations

from collections.abc import Container

from warlog.domain.core.events import Event
from warlog.domain.core.values import Choice, Value
from warlog.domain.fate.events import FightOpened
from warlog.domain.fate.state import Fight
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side, Skill

SUPPORT_TO_CLAIM = 5
DJINN_SUPPORT = 2


class Source(Choice):
    """Where support came from."""

    ARGUMENT = "argument"
    BURNING = "burning"
    DJINN = "djinn"


class Issue(Value):
    id: str
    """Its number, from 1."""
    name: str
    faction: str = ""
    """Whose issue it is, where several factions are at the table."""
    ours: int = 0
    theirs: int = 0
    burned_for: bool = False
    claimed_by: Side | None = None

    def support(self, side: Side) -> int:
        return self.ours if side is Side.STRONGHOLD else self.theirs


class Friendship(Value):
    between: tuple[str, str]
    name: str
    aspect: str = ""
    """The aspect that it ends with, if that is one that can be removed."""


class Diplomacy(Fight, kind="diplomacy"):
    counterpart: str = ""
    """The faction across the table, which may be an ally."""
    host: str = ""
    """The hero who carries the Djinn, whether or not they came."""
    issues: dict[str, Issue] = {}
    djinn_gave: int = 0
    displaced: list[str] = []
    """Those whom a claim has put off their issue, until they attach again."""
    friendships: list[Friendship] = []
    singled_out: str = ""
    """The Djinn's leader who sits out or acts twice."""
    second_turn: str = ""
    """Who is still owed one in this exchange."""

    @property
    def open_issues(self) -> list[Issue]:
        return self.claimed_by(None)

    @property
    def djinn_support(self) -> int:
        """What the host has yet to place."""
        present = any(each.id == self.host for each in self.standing(Side.STRONGHOLD))
        return DJINN_SUPPORT - self.djinn_gave if present and self.untouched else 0

    @property
    def to_attach(self) -> list[Character]:
        """Those who must attach before play goes on, the lowest Society first."""
        loose = [each for each in self.standing() if not each.zone]
        due = [each for each in loose if self.untouched or each.id in self.displaced]
        return sorted(due, key=lambda each: (each.rank(Skill.SOCIETY), each.ours))

    @property
    def ready(self) -> bool:
        opposed = bool(self.standing(Side.AUTARCH)) or not self.untouched
        return opposed and not (self.djinn_support or self.to_attach)

    def claimed_by(self, side: Side | None) -> list[Issue]:
        return [issue for issue in self.issues.values() if issue.claimed_by is side]

    def facing(self, who: Character) -> list[Character]:
        """The enemies on their issue."""
        return self.in_zone(who.zone, who.side.other) if who.zone else []

    def friends(self, campaign_aspects: Container[str]) -> list[Friendship]:
        """The friendships whose aspects still stand."""
        return [
            each
            for each in self.friendships
            if each.aspect in ("", *self.aspects) or each.aspect in campaign_aspects
        ]

    def place_name(self, id: str) -> str:
        return self.issues[id].name if id in self.issues else id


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
    """As it now stands."""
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

    def apply(self, talks: Diplomacy) -> None:
        for id in self.issues:
            talks.issues[id] = talks.issues[id].but(claimed_by=self.side)
        for id in self.displaced:
            talks.change(id, zone="")
        talks.displaced += self.displaced


class Befriended(Event[Diplomacy], name="diplomacy.befriended"):
    friendship: Friendship

    def apply(self, talks: Diplomacy) -> None:
        talks.friendships.append(self.friendship)


class SingledOut(Event[Diplomacy], name="diplomacy.singled-out"):
    who: str
    twice: bool = False
    """Whether they act twice in this exchange. Otherwise they sit it out."""

    def apply(self, talks: Diplomacy) -> None:
        talks.singled_out, talks.second_turn = self.who, self.who if self.twice else ""


class SecondTurnCame(Event[Diplomacy], name="diplomacy.second-turn-came"):
    who: str

    def apply(self, talks: Diplomacy) -> None:
        talks.second_turn, talks.waiting = "", [self.who]
