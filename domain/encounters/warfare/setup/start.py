"""Starting a battle: for set-up by steps, from a file, or all at once."""

from collections.abc import Sequence
from typing import Annotated

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.documents import read_model
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.encounters.warfare.events import WarfareOpened
from warlog.domain.encounters.warfare.mechanics.forces import raise_gifts
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.setup.file import WarfareFile, set_up_from_file
from warlog.domain.encounters.warfare.setup.opposition import bring_commanders
from warlog.domain.encounters.warfare.setup.placing import place_the_rest
from warlog.domain.encounters.warfare.setup.quick import share_out
from warlog.domain.encounters.warfare.setup.rampart import man_the_rampart
from warlog.domain.encounters.warfare.setup.zones import lay_gauntlet, make_up_a_map
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.setup.scenarios import Scenario
from warlog.domain.fate.setup.start import StartFight
from warlog.domain.model.fate.terms import Conflict, Side
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Stakes
from warlog.domain.rules.missions.start_encounter import OurRole, attacks_as


class StartWarfare(
    StartFight[WarfareReferee], words="warfare start", example="warfare start --quick"
):
    """Open a battle. The enemy's commanders, army and rampart come by themselves."""

    conflict = Conflict.WARFARE
    opened = WarfareOpened

    role: OurRole = None
    bound: Annotated[
        tuple[str, ...], Option(Takes.HERO, "Who must get through a gauntlet.", commas=True)
    ] = ()

    def stakes_for(self, game: Game) -> Stakes:
        return self.stakes(game, attacking=attacks_as(self.role))

    def set_up(self, referee: WarfareReferee, scenario: Scenario | None) -> None:
        written = read_model(self.file or "", WarfareFile, "the battle")
        if scenario and scenario.gauntlet:
            _set_up_gauntlet(referee.fight, scenario.gauntlet, self.bound)
        elif self.bound:
            raise Refused("--bound is for Run the Gauntlet.")
        else:
            man_the_rampart(referee)
        if not written.foes:
            bring_commanders(referee, scenario)
        set_up_from_file(referee, written)
        share_out(referee, Side.AUTARCH)
        if self.quick:
            _make_up_the_rest(referee)
        referee.set_up_changed()


def _set_up_gauntlet(war: Warfare, length: int, typed_heroes: Sequence[str]) -> None:
    if not war.stakes.attacking:
        raise Refused("In a gauntlet the Stronghold is the attacker.")
    heroes = {each.id: each for each in war.people(Side.STRONGHOLD)}
    bound = tuple(find(each, heroes, "hero of the party").id for each in typed_heroes)
    lay_gauntlet(war, length, bound)


def _make_up_the_rest(referee: WarfareReferee) -> None:
    share_out(referee, Side.STRONGHOLD)
    raise_gifts(referee)
    if not referee.fight.mapped:
        make_up_a_map(referee, referee.game.dice.shuffle())
    place_the_rest(referee)
