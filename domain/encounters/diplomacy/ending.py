"""Giving up, breaking off, and what the talks leave behind."""

from typing import Annotated

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Amount
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.state import Diplomacy, Issue
from warlog.domain.fate.actions import pass_and_concede
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.result import fight_result
from warlog.domain.model.factions.faction import IssuesLeft
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import ISSUES, ISSUES_TO_WIN, Result, Verdict
from warlog.domain.rules.missions.end_encounter import End
from warlog.domain.rules.missions.pledges import pledged_by


class Concede(
    pass_and_concede.Concede[DiplomacyReferee],
    words="diplomacy concede",
    example="diplomacy concede autarch",
):
    """One side gives up, between exchanges. The other claims every issue that is open."""

    def give_up(self, referee: DiplomacyReferee) -> None:
        ours = self.side is Side.STRONGHOLD
        referee.walk_out(self.side, f"The {'party' if ours else 'opposition'} gives up")


class EndDiplomacy(End, words="diplomacy end", example="diplomacy end success --issues 4"):
    issues: Annotated[Amount | None, Option(Takes.NUMBER, "How many the heroes claim in all.")] = (
        None
    )

    def run(self, game: Game) -> None:
        if self.issues is not None:
            self._share_out(referee_of(game), self.issues)
        super().run(game)

    def _share_out(self, referee: DiplomacyReferee, issues: int) -> None:
        talks = referee.fight
        held = len(talks.claimed_by(Side.STRONGHOLD))
        left = [issue.id for issue in _best_first(talks) if not issue.claimed_by]
        if not held <= issues <= held + len(left):
            raise Refused(f"The heroes have claimed {held}, and can reach {held + len(left)}.")
        if self.verdict is not Verdict.of(issues >= ISSUES_TO_WIN):
            raise Refused(f"{ISSUES_TO_WIN} issues or more are a success, and fewer a failure.")
        referee.claim(left[: issues - held], Side.STRONGHOLD)
        referee.claim(left[issues - held :], Side.AUTARCH)


def wrap_up(game: Game, talks: Diplomacy, won: bool | None) -> Result:
    gained = _best_first(talks)[: _issues_won(talks, bool(won))]
    lost = [issue for issue in talks.issues.values() if issue not in gained]
    _note_on_records(game, talks, lost)
    return fight_result(game, talks, won, deadly=False).but(
        issues=len(gained),
        unresolved=tuple(issue.name for issue in lost),
        pledged=pledged_by(game.world.factions[each.faction] for each in gained if each.faction),
    )


def _issues_won(talks: Diplomacy, won: bool) -> int:
    """Talks that were broken off end as narrowly as the claims so far and the verdict allow."""
    held = len(talks.claimed_by(Side.STRONGHOLD))
    if won:
        return max(held, ISSUES_TO_WIN)
    within_reach = len(talks.open_issues) if talks.standing() else 0
    return min(held + within_reach, ISSUES_TO_WIN - 1)


def _best_first(talks: Diplomacy) -> list[Issue]:
    """The heroes' claims, the open issues by their lead, and then the opposition's claims."""
    open_issues = sorted(talks.open_issues, key=lambda issue: issue.theirs - issue.ours)
    return [*talks.claimed_by(Side.STRONGHOLD), *open_issues, *talks.claimed_by(Side.AUTARCH)]


def _note_on_records(game: Game, talks: Diplomacy, lost: list[Issue]) -> None:
    """For the factions that took part as friends. An enemy's record follows from the result."""
    for faction in game.world.minor_factions:
        theirs = [i for i in talks.issues.values() if faction.id in (i.faction, talks.counterpart)]
        if theirs and faction.id != talks.stakes.enemy:
            raised = [issue.name for issue in theirs]
            left = [name for name in faction.unresolved if name not in raised]
            left += [issue.name for issue in theirs if issue in lost]
            if left != faction.unresolved:
                faction.record(IssuesLeft(issues=tuple(left[-ISSUES:])))
