"""Starting a skirmish: for set-up by steps, from a file, or all at once."""

from typing import Annotated, Any

from warlog.domain.core.declarations import Switch
from warlog.domain.core.documents import read_model
from warlog.domain.encounters.skirmish.events import ObstaclesDealt, SkirmishOpened
from warlog.domain.encounters.skirmish.referee import SkirmishReferee
from warlog.domain.encounters.skirmish.setup.file import SkirmishFile, set_up_from_file
from warlog.domain.encounters.skirmish.setup.opposition import BOSS_EDGE, muster_group
from warlog.domain.encounters.skirmish.setup.placing import place_the_rest
from warlog.domain.encounters.skirmish.setup.zones import make_up_a_map
from warlog.domain.fate.aspects import make_aspect
from warlog.domain.fate.setup.scenarios import Scenario, bring_cast
from warlog.domain.fate.setup.start import StartFight
from warlog.domain.fate.setup.zones import MOST_OBSTACLES
from warlog.domain.model.fate.aspects import Scope
from warlog.domain.model.fate.terms import Conflict, Side
from warlog.domain.model.game import Game

VORTEX_INVOKES = 2


class StartSkirmish(
    StartFight[SkirmishReferee], words="skirmish start", example="skirmish start --quick"
):
    """Open a skirmish. A mission's named foes, or a faction's leader, come by themselves."""

    conflict = Conflict.SKIRMISH
    opened = SkirmishOpened

    no_map: Annotated[bool, Switch("Leave positions to the table.")] = False

    def more_figures(self, game: Game) -> dict[str, Any]:
        return {"mapped": not self.no_map}

    def usual_top_rank(self, referee: SkirmishReferee) -> int:
        is_a_lone_boss = len(referee.fight.standing(Side.AUTARCH)) == 1
        return referee.difficulty + (BOSS_EDGE if is_a_lone_boss else 0)

    def set_up(self, referee: SkirmishReferee, scenario: Scenario | None) -> None:
        written = read_model(self.file or "", SkirmishFile, "the skirmish")
        fight = referee.fight
        set_up_from_file(referee, written)
        if scenario and not written.foes:
            _set_up_from_scenario(referee, scenario)
        if not fight.standing(Side.AUTARCH) and (self.quick or fight.stakes.enemy):
            muster_group(referee)
        if self.quick and fight.mapped:
            chance = referee.game.dice.shuffle()
            if not fight.start:
                make_up_a_map(fight, chance)
            place_the_rest(referee, chance)
        referee.set_up_changed()


def _set_up_from_scenario(referee: SkirmishReferee, scenario: Scenario) -> None:
    bring_cast(referee, scenario)
    if scenario.obstacle and referee.fight.map_is_unfinished:
        referee.record(ObstaclesDealt(left=(scenario.obstacle,) * MOST_OBSTACLES))
    if scenario.vortices:
        for _ in range(referee.fight.party):
            make_aspect(referee, "Vortex", Scope.MINOR, Side.AUTARCH, VORTEX_INVOKES)
