"""The figures of one commander, champion or rampart in a battle, or of one kind of unit."""

from collections.abc import Iterator

from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.model.game import Game
from warlog.projections.encounters.warfare.tables import forces_table, kinds_table
from warlog.projections.fate import fighter as fate
from warlog.projections.page import Block


def fighter(war: Warfare, id: str, game: Game) -> Iterator[Block]:
    """A character comes with their force, and a kind of unit with the forces that have any."""
    if id in war.characters:
        yield from fate.fighter(war, id, game)
        if force := war.force_with(id):
            yield forces_table(war, [force])
            yield kinds_table(war, war.units_of(force))
    elif units := [unit for unit in war.units.values() if unit.kind == id]:
        having = {unit.force for unit in units}
        yield forces_table(war, (each for each in war.forces.values() if each.id in having))
        yield kinds_table(war, units)
