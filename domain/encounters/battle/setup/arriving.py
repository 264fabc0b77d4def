"""Finding a place for one who comes to a fight by the table's word, in the set-up or later."""

from collections.abc import Sequence

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.mechanics.presence import (
    put_in_hiding,
    put_in_the_open,
    require_a_map,
    way_onto_the_map,
)
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.setup.placing import place
from warlog.domain.encounters.battle.state import Battle, Stage


def stand(battle: Battle, who: Individual, area: Area | None, facing: Facing | None = None) -> None:
    """In the open: in this area, or a fitting one. The limits on set-up hold until play begins."""
    require_a_map(battle)
    if battle.stage is not Stage.SET_UP:
        put_in_the_open(battle, who, area or way_onto_the_map(battle, who)[0], facing)
    elif area:
        place(battle, who, [area], facing, revealed=True)


def lurk(battle: Battle, who: Individual, decoys: Sequence[Area]) -> None:
    """Hidden: as decoys in these areas, or in fitting ones."""
    require_a_map(battle)
    if battle.stage is not Stage.SET_UP:
        fitting = way_onto_the_map(battle, who, hidden=True)[: who.profile.decoys]
        put_in_hiding(battle, who, decoys or fitting)
    elif who.side is not battle.terms.ambushers:
        raise Refused(f"Only an ambusher starts hidden. {who.name} can hide once play has begun.")
    elif decoys:
        place(battle, who, decoys)
