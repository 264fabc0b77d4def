"""Armies losing HP and, by the GM's word, regaining it."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.values import Count
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Army, Rider
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.missions.manifest import running


class HpChanged(Event[War], name="overworld.hp-changed"):
    army: str
    by: int
    hp: int

    def apply(self, war: War) -> None:
        war.change(self.army, hp=self.hp)


class ArmyDestroyed(Event[War], name="overworld.army-destroyed"):
    army: str
    stranded: tuple[str, ...] = ()

    def apply(self, war: War) -> None:
        war.change(self.army, at=None)
        for id in self.stranded:
            war.change(id, host="")


def wound(war: War, army: Army, damage: int) -> bool:
    """Whether the army is destroyed by it."""
    lost = min(damage, army.hp)
    war.record(HpChanged(army=army.id, by=-lost, hp=army.hp - lost))
    if destroyed := lost == army.hp:
        stranded = tuple(rider.id for rider in war.aboard(army, Rider))
        war.record(ArmyDestroyed(army=army.id, stranded=stranded))
    return destroyed


class Restore(GameCommand, words="overworld restore", example="overworld restore infantry"):
    """Give an army back HP that it has lost, if the GM rules so."""

    army: Annotated[str, Argument(Takes.WHO, "The army.")]
    hp: Annotated[Count, Option(Takes.NUMBER, "How many.")] = 1

    def run(self, game: Game) -> "Restore":
        war = running(game, War)
        army = war.find(self.army, Army)
        if self.hp > (lost := army.full_hp - army.hp):
            raise Refused(f"{army.name} have lost {lost} HP, and cannot regain {self.hp}.")
        war.record(HpChanged(army=army.id, by=self.hp, hp=army.hp + self.hp))
        return self.but(army=army.id)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        hurt = [army for army in running(game, War).on_map(Army) if army.hp < army.full_hp]
        for army in hurt[:1]:
            yield Offer(cls(army=army.id), f"If the GM rules so, {army.name} regain 1 HP")
