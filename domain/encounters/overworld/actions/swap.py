"""Trading a new narrative advantage for another change to the war."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.events.strategy import AdvantageSpent, ArmyWonOver
from warlog.domain.encounters.overworld.mechanics.advantages import find_advantage
from warlog.domain.encounters.overworld.mechanics.capture import seize
from warlog.domain.encounters.overworld.mechanics.features import (
    first_vacant_hex,
    place_cache,
    place_peril,
)
from warlog.domain.encounters.overworld.pieces.features import Cache, Peril
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.listings import defaults
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.units import Army, Rider
from warlog.domain.encounters.overworld.referee import end_if_routed
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer, Rolling
from warlog.domain.rules.missions.encounter_command import EncounterCommand


class Swap(
    Rolling,
    EncounterCommand[War],
    words="overworld swap",
    example="overworld swap pitfalls --peril 0604",
):
    """Give up an advantage made in this turn, to place a cache or a peril or win an army over."""

    advantage: Annotated[str, Argument(Takes.NAME, "The narrative advantage.")]
    cache: Annotated[Hex | None, Option(Takes.HEX, "Where a cache of that name is placed.")] = None
    peril: Annotated[Hex | None, Option(Takes.HEX, "Where a peril of that name is placed.")] = None
    army: Annotated[str | None, Option(Takes.TARGET, "The enemy army that changes sides.")] = None
    controller: Annotated[
        str | None, Option(Takes.PLAYER, "Who takes that army. Default: the first.", flag="for")
    ] = None

    def run(self, game: Game, war: War) -> Self:
        advantage = find_advantage(war, self.advantage)
        if advantage.id not in war.fresh:
            raise Refused("Only what a side's own strategic action made this turn can be swapped.")
        self._require_one_thing()
        war.record(AdvantageSpent(advantage=advantage.id, name=advantage.name))
        resolved = self.but(advantage=advantage.id)
        if self.army:
            army = war.find(self.army, Army)
            controller = war.find_controller(self.controller or war.controllers(war.side)[0])
            _win_over(game, war, army, controller)
            return resolved.but(army=army.id, controller=controller)
        usual = defaults(game.book)
        if self.cache:
            place_cache(war, self.cache, Cache(name=advantage.name, effect=usual.cache))
        if self.peril:
            peril = Peril(name=advantage.name, number=usual.peril_number, damage=usual.peril_damage)
            place_peril(war, self.peril, peril)
        return resolved

    def _require_one_thing(self) -> None:
        wanted = [each for each in (self.cache, self.peril, self.army) if each]
        if len(wanted) != 1:
            raise Refused("Swap it for one thing: --cache, --peril or --army.")
        if self.controller and not self.army:
            raise Refused("--for says who takes an army, and caches and perils are nobody's.")

    @classmethod
    def fitting(
        cls, game: Game, war: War, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        if field == "advantage":
            return {id: each.name for id, each in war.advantages.items() if id in war.fresh}
        if field == "army":
            return {army.id: army.name for army in war.on_map(Army, war.side.other)}
        return None

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        if not war.fresh:
            return
        newest = war.fresh[-1]
        if hex := first_vacant_hex(war):
            yield Offer(
                cls(advantage=newest, cache=hex), "If the table agrees, a cache instead", asks=True
            )
            yield Offer(
                cls(advantage=newest, peril=hex), "If the table agrees, a peril instead", asks=True
            )
        weakest = min(war.on_map(Army, war.side.other), key=lambda army: (army.hp, army.value))
        summary = f"If the table agrees, {weakest.name} change sides instead"
        yield Offer(cls(advantage=newest, army=weakest.id), summary, asks=True)


def _win_over(game: Game, war: War, army: Army, controller: str) -> None:
    """The army turns on all who are in its hex."""
    if army.side is war.side:
        raise Refused(f"{army.name} already fight for {war.side.label}.")
    if Side.of(controller) is not war.side:
        raise Refused(f"An army that is won over joins {war.side.label}.")
    war.record(ArmyWonOver(army=army.id, controller=controller, stranded=war.ids_aboard(army)))
    seize(war, army, war.standing_in(army.hex, Rider))
    end_if_routed(game, war)
