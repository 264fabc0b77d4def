"""What happened in the talks, issue by issue."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from warlog.domain.core.english import capital
from warlog.domain.encounters.diplomacy import events
from warlog.domain.encounters.diplomacy.pieces import SUPPORT_TO_CLAIM, Issue, Source
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.missions.mission import ISSUES_TO_WIN
from warlog.domain.model.stronghold.stronghold import Theme
from warlog.projections.accounts.encounters import Feat
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.highlights import foremost
from warlog.projections.accounts.words import clauses, number, ordinal, quoted, sentence, so_many
from warlog.projections.fate.beats import sentences
from warlog.projections.fate.cast import called
from warlog.projections.fate.course import (
    CourseAccountant,
    briefly,
    in_prose,
    labelled,
    when,
)
from warlog.projections.fate.placeholders import is_a_written_aspect

_STAND_INS = {theme.label for theme in Theme}
_SIDES = {Side.STRONGHOLD: "the heroes", Side.AUTARCH: "the opposition"}


@dataclass
class IssueAccount:
    """How one issue was argued."""

    support: Counter[str] = field(default_factory=Counter)
    """What each speaker won on it."""
    closer: str = ""
    """Whose argument claimed it."""
    help: str = ""
    claimed_in: int | None = None
    present: tuple[str, ...] = ()
    """Those who were on it when it was claimed."""


class DiplomacyAccountant(CourseAccountant):
    felled = "silenced"
    fallen = "was silenced"

    def __init__(self, view: EntryView) -> None:
        super().__init__(view)
        self.issues: dict[str, IssueAccount] = defaultdict(IssueAccount)
        self.claims: list[str] = []
        """The ids of the issues, in the order in which they were claimed."""
        self.friendships: list[events.Befriended] = []
        self._first_names: dict[str, str] = {}

    def follow(self, view: EntryView, event: object) -> None:
        match event:
            case events.IssuesRaised() if not self._first_names:
                self._first_names = {each.id: each.name for each in event.issues}
            case events.SupportGained(source=Source.ARGUMENT):
                self._argued(view, event)
            case events.IssuesClaimed():
                self.claims += event.issues
                for id in event.issues:
                    self.issues[id].claimed_in = self.exchange
                    self.issues[id].present = event.displaced if len(event.issues) == 1 else ()
            case events.IssueReopened():
                self.claims = [id for id in self.claims if id != event.issue.id]
                self.issues[event.issue.id].closer = ""
            case events.Befriended():
                self.friendships.append(event)

    def tell(self, view: EntryView) -> None:
        talks = self.fight(view)
        assert isinstance(talks, Diplomacy)
        account = self.account
        account.sides = sentence(self._sides(view, talks))
        account.turning_point = briefly(self._turning_point(talks))
        account.standout = sentence(self._standout(talks))
        account.feats += self._feats(talks)
        told = [each for each in talks.issues.values() if self._has_a_line(each)]
        lines = [(self._label(each), self._line(each)) for each in told]
        ending = self._the_rest(talks, by_name=True)
        rest = [*self._friends(), *sentences(self.beats, self.cast), ending]
        account.course = [*labelled(lines), *in_prose(rest)]

    def _argued(self, view: EntryView, event: events.SupportGained) -> None:
        issue = self.issues[event.issue.id]
        issue.support[event.who] += event.by
        if event.issue.support(event.side) < SUPPORT_TO_CLAIM:
            return
        issue.closer = event.who
        issue.help = self.helped(event.who)
        if self.check and self.check.actor.who == event.who:
            deed = f"{called(view.name(event.who))} carried {self._called(event.issue)}"
            self.weigh_check(self.check, deed)

    def _is_named(self, issue: Issue) -> bool:
        """The Stronghold's themes stand in until the table has its say."""
        was_reworded = self._first_names.get(issue.id, issue.name) != issue.name
        return was_reworded or issue.name not in _STAND_INS

    def _called(self, issue: Issue) -> str:
        return f'"{issue.name}"' if self._is_named(issue) else f"the {ordinal(int(issue.id))} issue"

    def _label(self, issue: Issue) -> str:
        return issue.name if self._is_named(issue) else capital(f"{ordinal(int(issue.id))} issue")

    def _sides(self, view: EntryView, talks: Diplomacy) -> str:
        ours = self.starters(ours=True)
        theirs = self.starters(ours=False)
        if not (ours and theirs):
            return ""
        people = f", who spoke for {view.name(talks.counterpart)}" if talks.counterpart else ""
        needed = f"{number(ISSUES_TO_WIN)} of the {number(len(talks.issues))} issues"
        return f"{ours} needed {needed} against {theirs}{people}"

    def _has_a_line(self, issue: Issue) -> bool:
        """Those that were given away are told together, with the ending."""
        if issue.claimed_by:
            return _was_argued_out(issue)
        return bool(self.issues[issue.id].support)

    def _line(self, issue: Issue) -> str:
        side = issue.claimed_by
        if side is None:
            state = "left open" if self.account.over else "still open"
            return sentence(f"{state}{_standing(issue)}")
        verdict = "won" if side is Side.STRONGHOLD else "lost"
        account = self.issues[issue.id]
        text = f"{verdict} {issue.support(side)} to {issue.support(side.other)}"
        if account.claimed_in is not None:
            text += f" {when(account.claimed_in)}"
        return sentence(f"{text}{self._speakers(account, side)}")

    def _speakers(self, issue: IssueAccount, winner: Side) -> str:
        """Who won support on it, and who was against them at the end."""
        argued = self.names(id for id, _ in issue.support.most_common() if self._is_on(id, winner))
        if not argued:
            return ""
        text = f", argued by {argued}{issue.help}"
        winners = [id for id in issue.present if self._is_on(id, winner)]
        losers = [id for id in issue.present if self._is_on(id, winner.other)]
        if not losers:
            return text
        if len(losers) < len(winners):
            return f"{text}, with {self.names(losers)} outnumbered"
        return f"{text} against {self.names(losers)}"

    def _is_on(self, id: str, side: Side) -> bool:
        return id in self.cast and self.cast[id].side is side

    def _friends(self) -> Iterator[str]:
        for event in self.friendships:
            name = event.friendship.name
            over = f' over "{name}"' if is_a_written_aspect(name) else ""
            if all(id in self.cast for id in event.friendship.between):
                yield f"{self.names(event.friendship.between)} became friends{over}"

    def _the_rest(self, talks: Diplomacy, *, by_name: bool = False) -> str:
        """How the talks ended, if that was not by argument, and where the open issues went."""
        shares = []
        for side, name in _SIDES.items():
            given = [each for each in talks.claimed_by(side) if not _was_argued_out(each)]
            if given:
                what = self._listed(given) if by_name else so_many(len(given), "issue")
                shares.append(f"{what} to {name}")
        ended = self.ending or self._silence(talks)
        if ended and shares:
            return f"{ended}, which left {clauses(shares)}"
        return ended or (f"the table gave {clauses(shares)}" if shares else "")

    def _silence(self, talks: Diplomacy) -> str:
        for side, name in _SIDES.items():
            if self.account.over and not talks.standing(side):
                return f"{when(self.exchange)} {name} had nobody left to speak"
        return ""

    def _listed(self, issues: list[Issue]) -> str:
        if all(map(self._is_named, issues)):
            return quoted(each.name for each in issues)
        return so_many(len(issues), "issue")

    def _turning_point(self, talks: Diplomacy) -> Iterator[str]:
        """The claim that gave one side a majority, and whatever cut the talks short."""
        for side, name in _SIDES.items():
            before = [each.id for each in talks.claimed_by(side) if each.id not in self.claims]
            since = [id for id in self.claims if talks.issues[id].claimed_by is side]
            claimed = [*before, *dict.fromkeys(since)]
            if len(claimed) < ISSUES_TO_WIN or len(before) >= ISSUES_TO_WIN:
                continue
            issue = talks.issues[claimed[ISSUES_TO_WIN - 1]]
            account = self.issues[issue.id]
            if account.closer in self.cast and account.claimed_in is not None:
                carried = f"{self.name(account.closer)} carried {self._called(issue)}"
                score = f"{issue.support(side)} to {issue.support(side.other)}"
                majority = f"which gave {name} their majority"
                yield f"{when(account.claimed_in)}, {carried} {score}, {majority}"
        yield self._the_rest(talks)
        if silenced := self.names(each.whom for each in self.falls):
            yield f"{silenced} {'was' if len(self.falls) == 1 else 'were'} silenced"

    def _carried(self, talks: Diplomacy) -> Iterator[tuple[str, Issue]]:
        for issue in talks.issues.values():
            closer = self.issues[issue.id].closer
            if issue.claimed_by and self._is_on(closer, issue.claimed_by):
                yield closer, issue

    def _standout(self, talks: Diplomacy) -> str:
        carried = Counter(closer for closer, _ in self._carried(talks))
        id = foremost(carried)
        if not id:
            return ""
        return f"{self.name(id)} had the last word on {so_many(carried[id], 'issue')}"

    def _feats(self, talks: Diplomacy) -> Iterator[Feat]:
        carried: dict[str, list[Issue]] = defaultdict(list)
        for closer, issue in self._carried(talks):
            carried[closer].append(issue)
        for id, issues in carried.items():
            text = f"{self.name(id)} carried {self._listed(issues)} in the talks"
            yield Feat((id,), sentence(text))
        for event in self.friendships:
            friends = event.friendship.between
            if all(id in self.cast for id in friends):
                yield Feat(friends, sentence(f"{self.names(friends)} became friends"))


def _was_argued_out(issue: Issue) -> bool:
    return bool(issue.claimed_by and issue.support(issue.claimed_by) >= SUPPORT_TO_CLAIM)


def _standing(issue: Issue) -> str:
    if issue.ours == issue.theirs:
        return f", level at {issue.ours}" if issue.ours else ""
    leader = Side.STRONGHOLD if issue.ours > issue.theirs else Side.AUTARCH
    score = f"{issue.support(leader)} to {issue.support(leader.other)}"
    return f", with {_SIDES[leader]} ahead {score}"


ACCOUNTANT = DiplomacyAccountant
