"""Raising an army: from figures that are typed, or from mustered units."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import spaced
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find, numbered
from warlog.domain.core.values import Amount, Count, Name
from warlog.domain.encounters.overworld.deployment import (
    At,
    Movement,
    deploy,
    first_given,
    vacant,
)
from warlog.domain.encounters.overworld.figures import ArmyType, defaults
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Army, Attribute, Side
from warlog.domain.model.factions.faction import EMPIRE, LENT_UNITS
from warlog.domain.model.game import Game
from warlog.domain.model.regions.region import Troops
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.stronghold.units import UnitType, counted_units
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.missions.casualties import army_owner
from warlog.domain.rules.missions.manifest import running

STOCK_NAMES = {Side.PLAYERS: "Levy", Side.GM: "Raiders"}


def patron(war: War, side: Side) -> str:
    """Whose units a side fields. An enemy of no faction has no patron, and no limit."""
    return STRONGHOLD if side is Side.PLAYERS else war.stakes.enemy


def committed(war: War, owner: str) -> Counter[str]:
    units: Counter[str] = Counter()
    for army in war.on_map(Army):
        if army.troops and army.troops.owner == owner:
            units[army.troops.unit] += army.troops.count
    return units


class PlaceArmy(
    GameCommand,
    words="overworld army",
    example='overworld army "Ash Pikes" --at 0305 --for ana --attribute mighty --value 3',
):
    """Place an army, with figures of its own or formed from mustered units."""

    name: Annotated[Name | None, Argument(Takes.NAME, "Default: named for its units.")] = None
    at: At
    controller: Annotated[str, Option(Takes.PLAYER, "Who orders it: a player, or gm.", flag="for")]
    attribute: Annotated[
        Attribute | None, Option(Takes.VALUE, "Default: mighty.", metavar="ATTRIBUTE")
    ] = None
    value: Annotated[Amount | None, Option(Takes.NUMBER, "What it adds to a roll. Default 2.")] = (
        None
    )
    hp: Annotated[Count | None, Option(Takes.NUMBER, "Default: 1, or 1 for each unit.")] = None
    range: Annotated[Count | None, Option(Takes.NUMBER, "How far it attacks. Default 1.")] = None
    movement: Movement = None
    unit: Annotated[str | None, Option(Takes.UNIT, "The mustered units that form it.")] = None
    count: Annotated[Count, Option(Takes.NUMBER, "How many of them.")] = 1
    lender: Annotated[str | None, Option(Takes.FACTION, "The ally that lends them.")] = None

    def run(self, game: Game) -> "PlaceArmy":
        war, usual = running(game, War), defaults(game.book)
        controller = war.find_controller(self.controller)
        side = Side.of(controller)
        troops = self._troops(game, war, side)
        kind = (troops and game.book.all(ArmyType).get(troops.unit)) or usual
        id, name = numbered(self.name or _name_for(game, side, troops), game.world.names())
        hp = self.hp or self.count * first_given(kind.hp, usual.hp)
        army = Army(
            kind="army",
            id=id,
            name=name,
            controller=controller,
            at=self.at,
            movement=first_given(self.movement, kind.movement, usual.movement),
            attribute=first_given(self.attribute, kind.attribute, usual.attribute),
            value=first_given(self.value, kind.value, usual.value),
            hp=hp,
            full_hp=hp,
            range=first_given(self.range, kind.range, usual.range),
            first_side=side,
            troops=troops,
        )
        deploy(war, army)
        lender = troops.owner if troops and self.lender else None
        return self.but(controller=controller, unit=troops.unit if troops else None, lender=lender)

    def _troops(self, game: Game, war: War, side: Side) -> Troops | None:
        if not self.unit:
            if self.count > 1 or self.lender:
                raise Refused("A count and a lender are for mustered units. Name the unit too.")
            return None
        unit = game.book.find(UnitType, self.unit).id
        whose = self._lent_by(game, war, side, self.lender) if self.lender else patron(war, side)
        if owner := army_owner(game.world, whose):
            spare = max(0, owner.army.get(unit, 0) - committed(war, whose)[unit])
            if self.count > spare:
                raise Refused(
                    f"{owner.name} has {counted_units(spare, unit)} to commit, not {self.count}."
                )
        return Troops(owner=whose, unit=unit, count=self.count)

    def _lent_by(self, game: Game, war: War, side: Side, typed: str) -> str:
        lender = find(typed, game.world.factions, "faction")
        willing = (
            lender.lends_to_stronghold
            if side is Side.PLAYERS
            else lender.lends_to_empire and war.stakes.enemy == EMPIRE
        )
        if not willing or lender.id == war.stakes.enemy:
            raise Refused(f"{lender.name} lends no units to {side.label} in this war.")
        if committed(war, lender.id).total() + self.count > LENT_UNITS:
            raise Refused(f"{lender.name} lends at most {LENT_UNITS} units.")
        return lender.id

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        war = running(game, War)
        for side in sorted(Side, key=lambda side: len(war.on_map(Army, side))):
            if hex := next(vacant(war, side), None):
                army = cls(at=hex, controller=war.controllers(side)[0])
                owner = army_owner(game.world, patron(war, side))
                spare = Counter(owner.army) - committed(war, owner.id) if owner else Counter()
                for unit in list(spare)[:1]:
                    yield Offer(army.but(unit=unit), f"Field {spaced(unit)} for {side.label}")
                yield Offer(army, f"Place an army of stock figures for {side.label}")


def _name_for(game: Game, side: Side, troops: Troops | None) -> str:
    if troops is None:
        return STOCK_NAMES[side]
    units = game.book.all(UnitType)[troops.unit].name
    if troops.owner == STRONGHOLD:
        return units
    owner = game.world.name_of(troops.owner).removeprefix("The ") if troops.owner else "Enemy"
    return f"{owner} Host" if owner == units else f"{owner} {units}"
