"""Opening the talks: for set-up by steps, from a file, or all at once."""

from typing import Annotated, Any

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.documents import read_model
from warlog.domain.core.findings import Findings
from warlog.domain.encounters.diplomacy.events import DiplomacyOpened
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.setup.djinn import give_djinn_support
from warlog.domain.encounters.diplomacy.setup.file import (
    DiplomacyFile,
    attach_as_written,
    bring_written_foes,
    written_issues,
)
from warlog.domain.encounters.diplomacy.setup.issues import raise_issues
from warlog.domain.encounters.diplomacy.setup.opposition import (
    fill_the_seats,
    seat_leaders,
    usual_leaders,
)
from warlog.domain.encounters.diplomacy.setup.placing import place_the_rest
from warlog.domain.fate.setup.scenarios import Scenario, bring_cast
from warlog.domain.fate.setup.start import StartFight
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.fate.terms import Conflict, Side
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.missions.pledges import read_pledgers


class StartDiplomacy(
    StartFight[DiplomacyReferee], words="diplomacy start", example="diplomacy start --quick"
):
    """Open the talks. A mission's named foes, or a faction's delegation, come by themselves."""

    conflict = Conflict.DIPLOMACY
    opened = DiplomacyOpened

    pledgers: Annotated[
        tuple[str, ...],
        Option(
            Takes.FACTION,
            "In A Call to Arms, the faction behind each issue. Fewer share them by turns.",
            commas=True,
        ),
    ] = ()

    def more_figures(self, game: Game) -> dict[str, Any]:
        counterpart = self.stakes_for(game).enemy or _ally_in_dispute(game.world)
        return {"counterpart": counterpart, "host": game.world.quests.host}

    def set_up(self, referee: DiplomacyReferee, scenario: Scenario | None) -> None:
        talks = referee.fight
        written = read_model(self.file or "", DiplomacyFile, "the diplomacy")
        findings = Findings()
        pledgers = read_pledgers(referee.game.world, self.pledgers)
        raise_issues(referee, written_issues(written, findings), pledgers)
        bring_written_foes(referee, written, findings)
        if scenario and not written.foes:
            bring_cast(referee, scenario)
        self._complete_the_opposition(referee)
        attach_as_written(referee, written, findings)
        findings.report("The diplomacy")
        if self.quick:
            give_djinn_support(talks, list(talks.issues)[: talks.djinn_support])
            place_the_rest(talks)
        referee.set_up_changed()

    def _complete_the_opposition(self, referee: DiplomacyReferee) -> None:
        """Foes who were named are joined only by the leaders who never miss such talks."""
        if referee.fight.standing(Side.AUTARCH):
            seat_leaders(referee)
            return
        leaders = usual_leaders(referee)
        if leaders or self.quick:
            seat_leaders(referee, leaders)
            fill_the_seats(referee)


def _ally_in_dispute(world: World) -> str:
    """A threat from an ally has no enemy, yet it is the ally who must be talked round."""
    if not (world.mission and world.mission.brief.plan.type is MissionType.THREAT):
        return ""
    threat = world.autarch.threats[world.mission.brief.plan.target]
    return threat.target if threat.target in world.factions else ""
