"""What stands beside the board of a hex war."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from warlog.domain.encounters.overworld.pieces.advantages import Advantage
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.turns import Phase
from warlog.domain.encounters.overworld.pieces.units import Army, Unit
from warlog.domain.encounters.overworld.setup.map import LayTerrain, SetObjectives
from warlog.domain.encounters.overworld.state import War
from warlog.projections.encounters.overworld import phrases, roster
from warlog.projections.encounters.overworld.hex_map import hex_map
from warlog.projections.initials import initials
from warlog.projections.maps import Map
from warlog.projections.page import Facts
from warlog.web.actions import Action
from warlog.web.view import View


class Row(NamedTuple):
    """A unit in its side's list."""

    unit: Unit
    initials: str
    controller: str
    notes: str


@dataclass
class WarScene:
    """The map, each side's units and advantages, and the tools that mark out the ground."""

    war: War
    view: View

    phases = tuple(Phase)
    sides = tuple(Side)

    @property
    def map(self) -> Map:
        return hex_map(self.war, self.view.world)

    @property
    def facts(self) -> Facts:
        return roster.facts(self.war, self.view.world)

    def rows(self, side: Side) -> list[Row]:
        """Each army, followed by those aboard it. Whoever has no host comes last."""
        war = self.war
        ids = [id for army in war.on_map(Army, side) for id in (army.id, *war.ids_aboard(army))]
        ids += [unit.id for unit in (*war.on_map(Unit), *war.captives) if unit.side is side]
        return [self._row(id) for id in dict.fromkeys(ids)]

    def _row(self, id: str) -> Row:
        unit = self.war.units[id]
        if isinstance(unit, Army):
            notes = [unit.strength, roster.notes_on(self.war, unit)]
        else:
            notes = ["" if unit.host else roster.whereabouts(self.war, unit), roster.brings(unit)]
        controller = roster.controller_name(self.war, unit)
        return Row(unit, self._initials[id], controller, "; ".join(filter(None, notes)))

    @cached_property
    def _initials(self) -> dict[str, str]:
        return initials(self.war.names())

    def advantages(self, side: Side) -> list[tuple[Advantage, str]]:
        """Each with what it gives."""
        held = [each for each in self.war.advantages.values() if each.side is side]
        return [(each, phrases.advantage(self.war, each)) for each in held]

    @property
    def set_up_tools(self) -> list[Action | None]:
        if self.war.exchange or self.war.over:
            return []
        form = self.view.form
        return [
            *(
                form(LayTerrain, f"Lay {each.name.lower()}", terrain=each.id)
                for each in self.war.map.legend
            ),
            *(form(SetObjectives, f"Objectives for {side.label}", side=side) for side in Side),
        ]
