"""Trading a new narrative advantage for another change to the war."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.names import find
from warlog.domain.encounters.overworld.advantages import AdvantageSpent
from warlog.domain.encounters.overworld.capture import end_if_routed, seize
from warlog.domain.encounters.overworld.deployment import vacant
from warlog.domain.encounters.overworld.hexes import Hex
from warlog.domain.encounters.overworld.landmarks import PlaceCache, PlacePeril
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Army, Rider, Side
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.missions.manifest import running


class ArmyWonOver(Event[War], name="overworld.army-won-over"):
    army: str
    controller: str
    stranded: tuple[str, ...] = ()

    def apply(self, war: War) -> None:
        war.change(self.army, controller=self.controller)
        for id in self.stranded:
            war.change(id, host="")


class Swap(
    Rolling, GameCommand, words="overworld swap", example="overworld swap pitfalls --peril 0604"
):
    """Give up an advantage made in this turn, to place a cache or a peril or win an army over."""

    advantage: Annotated[str, Argument(Takes.NAME, "The narrative advantage.")]
    cache: Annotated[Hex | None, Option(Takes.HEX, "Where a cache of that name is placed.")] = None
    peril: Annotated[Hex | None, Option(Takes.HEX, "Where a peril of that name is placed.")] = None
    army: Annotated[str | None, Option(Takes.TARGET, "The enemy army that changes sides.")] = None
    controller: Annotated[
        str | None, Option(Takes.PLAYER, "Who takes that army. Default: the first.", flag="for")
    ] = None

    def run(self, game: Game) -> "Swap":
        war = running(game, War)
        advantage = find(self.advantage, war.advantages, "narrative advantage")
        if advantage.id not in war.fresh:
            raise Refused("Only what a side's own strategic action made this turn can be swapped.")
        if sum(map(bool, (self.cache, self.peril, self.army))) != 1:
            raise Refused("Swap it for one thing: --cache, --peril or --army.")
        if self.controller and not self.army:
            raise Refused("--for says who takes an army, and caches and perils are nobody's.")
        war.record(AdvantageSpent(advantage=advantage.id, name=advantage.name))
        resolved = self.but(advantage=advantage.id)
        if self.army:
            return resolved._win_over(game, war, war.find(self.army, Army))
        if self.cache:
            PlaceCache(name=advantage.name, at=self.cache).run(game)
        if self.peril:
            PlacePeril(name=advantage.name, at=self.peril).run(game)
        return resolved

    def _win_over(self, game: Game, war: War, army: Army) -> "Swap":
        controller = war.find_controller(self.controller or war.controllers(war.side)[0])
        if army.side is war.side:
            raise Refused(f"{army.name} already fight for {war.side.label}.")
        if Side.of(controller) is not war.side:
            raise Refused(f"An army that is won over joins {war.side.label}.")
        stranded = tuple(rider.id for rider in war.aboard(army, Rider))
        war.record(ArmyWonOver(army=army.id, controller=controller, stranded=stranded))
        seize(war, army, war.standing_in(army.hex, Rider))
        end_if_routed(game, war)
        return self.but(army=army.id, controller=controller)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        war = running(game, War)
        for id in war.fresh[-1:]:
            if hex := next(vacant(war), None):
                yield Offer(cls(advantage=id, cache=hex), "If the table agrees, a cache instead")
                yield Offer(cls(advantage=id, peril=hex), "If the table agrees, a peril instead")
            weakest = min(war.on_map(Army, war.side.other), key=lambda army: (army.hp, army.value))
            summary = f"If the table agrees, {weakest.name} change sides instead"
            yield Offer(cls(advantage=id, army=weakest.id), summary)
