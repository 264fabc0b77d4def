"""Giving an army back its HP, which only the GM's word does."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Count
from warlog.domain.encounters.overworld.events.combat import HpChanged
from warlog.domain.encounters.overworld.pieces.units import Army
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.encounter_command import EncounterCommand


class Restore(
    EncounterCommand[War], words="overworld restore", example="overworld restore infantry"
):
    """Give an army back HP that it has lost, if the GM rules so."""

    army: Annotated[str, Argument(Takes.WHO, "The army.")]
    hp: Annotated[Count, Option(Takes.NUMBER, "How many.")] = 1

    def run(self, game: Game, war: War) -> Self:
        army = war.find(self.army, Army)
        if self.hp > army.hp_lost:
            raise Refused(f"{army.name} have lost {army.hp_lost} HP, and cannot regain {self.hp}.")
        war.record(HpChanged(army=army.id, by=self.hp, hp=army.hp + self.hp))
        return self.but(army=army.id)

    @classmethod
    def fitting(
        cls, game: Game, war: War, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        if field == "army":
            return {army.id: army.name for army in war.on_map(Army) if army.hp_lost}
        return None

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        if hurt := [army for army in war.on_map(Army) if army.hp_lost]:
            army = hurt[0]
            yield Offer(
                cls(army=army.id), f"If the GM rules so, {army.name} regain 1 HP", asks=True
            )
