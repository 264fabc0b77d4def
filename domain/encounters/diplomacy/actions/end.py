"""Ending the talks before every issue is claimed."""

from typing import Annotated

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Amount
from warlog.domain.encounters.diplomacy.mechanics.issues import issues_claimed, open_issues_by_lead
from warlog.domain.encounters.diplomacy.mechanics.support import claim
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.fate.actions import concede
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import ISSUES_TO_WIN, Verdict
from warlog.domain.rules.missions.end_encounter import End
from warlog.domain.rules.missions.manifest import running

IssuesWon = Annotated[Amount | None, Option(Takes.NUMBER, "How many the heroes claim in all.")]


class Concede(
    concede.Concede[DiplomacyReferee],
    words="diplomacy concede",
    example="diplomacy concede autarch",
):
    """One side gives up, between exchanges. The other claims every issue that is open."""

    def give_up(self, referee: DiplomacyReferee) -> None:
        who = "party" if self.side is Side.STRONGHOLD else "opposition"
        referee.forfeit(self.side, f"The {who} gives up")


class EndDiplomacy(End, words="diplomacy end", example="diplomacy end success --issues 4"):
    issues: IssuesWon = None

    def run(self, game: Game) -> None:
        if self.issues is not None:
            self._share_out(running(game, Diplomacy), self.issues)
        super().run(game)

    def _share_out(self, talks: Diplomacy, issues: int) -> None:
        """The heroes claim the open issues on which they lead most, and the opposition the rest."""
        claimed = issues_claimed(talks)
        left = [issue.id for issue in open_issues_by_lead(talks)]
        most = claimed + len(left)
        if not claimed <= issues <= most:
            raise Refused(f"The heroes have claimed {claimed}, and can reach {most}.")
        if self.verdict is not Verdict.of(issues >= ISSUES_TO_WIN):
            raise Refused(f"{ISSUES_TO_WIN} issues or more are a success, and fewer a failure.")
        more = issues - claimed
        claim(talks, left[:more], Side.STRONGHOLD)
        claim(talks, left[more:], Side.AUTARCH)
