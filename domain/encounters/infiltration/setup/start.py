"""Starting an infiltration: for set-up by steps, from a file, or all at once."""

from typing import Annotated, Any

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.documents import read_model
from warlog.domain.core.findings import Findings
from warlog.domain.core.values import Name
from warlog.domain.encounters.infiltration.events import InfiltrationOpened
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.setup.cards import deck_for, draw_card
from warlog.domain.encounters.infiltration.setup.file import (
    InfiltrationFile,
    bring_written_guards,
    lay_drawn,
)
from warlog.domain.encounters.infiltration.setup.opposition import (
    bring_leaders,
    choose_guards,
    choose_leaders,
    muster_guards,
)
from warlog.domain.encounters.infiltration.setup.quick import make_up_a_house, place_the_rest
from warlog.domain.encounters.infiltration.setup.zones import lay_outside
from warlog.domain.fate.setup.scenarios import Scenario, bring_cast
from warlog.domain.fate.setup.start import StartFight
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Permission, Quantity

Leader = Annotated[str | None, Option(Takes.NAME, "The enemy's leader, in a guard's place.")]


class StartInfiltration(
    StartFight[InfiltrationReferee],
    words="infiltration start",
    example="infiltration start --quick",
):
    """Open an infiltration. Its guards, and any named foes, come by themselves."""

    conflict = Conflict.INFILTRATION
    opened = InfiltrationOpened

    guards: Annotated[
        tuple[Name, ...], Option(Takes.NAME, "Stat blocks or names for the guards.", commas=True)
    ] = ()
    leader: Leader = None

    def more_figures(self, game: Game) -> dict[str, Any]:
        return {
            "zones_per_turn": max(1, 1 + game.stronghold.bonus(Quantity.ZONES_PER_TURN)),
            "map_hall": game.stronghold.permit(Permission.PLACE_ALARMS) or "",
        }

    def set_up(self, referee: InfiltrationReferee, scenario: Scenario | None) -> None:
        written = read_model(self.file or "", InfiltrationFile, "the infiltration")
        findings = Findings()
        if written.map or written.zones:
            lay_drawn(referee, written, findings)
        else:
            self._deal_the_cards(referee)
        with findings.under("guards"):
            if scenario and not written.guards:
                choose_guards(referee, scenario.guards, as_given=not scenario.scales)
            else:
                choose_guards(referee, written.guards)
        choose_guards(referee, self.guards)
        bring_written_guards(referee, written, findings)
        findings.report("The infiltration")

        leaders = choose_leaders(referee, self.leader)
        bring_leaders(referee, leaders)
        if not written.foes:
            if scenario:
                bring_cast(referee, scenario)
            muster_guards(referee, leaders=len(leaders))
        if self.quick:
            place_the_rest(referee.fight)
        referee.set_up_changed()

    def _deal_the_cards(self, referee: InfiltrationReferee) -> None:
        fight = referee.fight
        lay_outside(fight)
        chance = referee.game.dice.shuffle()
        if self.quick:
            make_up_a_house(referee, chance)
        else:
            draw_card(fight, deck_for(fight), chance)
