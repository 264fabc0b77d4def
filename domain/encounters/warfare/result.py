"""What a battle leaves to the campaign."""

from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.result import fight_result
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Result
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.rules.missions.casualties import tallied


def wrap_up(game: Game, war: Warfare, won: bool | None) -> Result:
    """That of any fight, with the units lost, the rampart's fate and the kinds that fought."""
    result = fight_result(game, war, won)
    units = war.units.values()
    losses = tallied((unit.owner, unit.kind) for unit in units if unit.lost and not unit.gift)
    own_kinds = dict.fromkeys(unit.kind for unit in units if unit.owner == STRONGHOLD)
    return result.but(
        casualties=losses,
        rampart_fell=any(each.id == war.rampart_id for each in war.fallen),
        fielded=tuple(own_kinds),
    )
