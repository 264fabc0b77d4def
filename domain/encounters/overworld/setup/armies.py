"""Raising an army: from figures that are typed, or from mustered units."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import spaced
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find, numbered
from warlog.domain.core.values import Amount, Count, Name
from warlog.domain.encounters.overworld.mechanics.features import first_vacant_hex
from warlog.domain.encounters.overworld.pieces.listings import ArmyType, defaults
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.units import Army, Attribute
from warlog.domain.encounters.overworld.setup.bases import Placing
from warlog.domain.encounters.overworld.setup.placing import At, Movement, first_given, place_unit
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.factions.faction import EMPIRE, LENT_UNITS, Faction
from warlog.domain.model.game import Game
from warlog.domain.model.regions.region import Troops
from warlog.domain.model.stronghold.stronghold import STRONGHOLD, Stronghold
from warlog.domain.model.stronghold.units import UnitType, counted_units
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.casualties import army_owner

_STOCK_NAMES = {Side.PLAYERS: "Levy", Side.GM: "Raiders"}


class PlaceArmy(
    Placing,
    words="overworld army",
    example='overworld army "Ash Pikes" --at 0305 --for ana --attribute mighty --value 3',
):
    """Place an army, at any time, with figures of its own or formed from mustered units."""

    name: Annotated[Name | None, Argument(Takes.NAME, "Default: named for its units.")] = None
    at: At
    controller: Annotated[str, Option(Takes.PLAYER, "Who orders it: a player, or gm.", flag="for")]
    attribute: Annotated[
        Attribute | None, Option(Takes.VALUE, "Default: mighty.", metavar="ATTRIBUTE")
    ] = None
    value: Annotated[
        Amount | None,
        Option(Takes.NUMBER, "What it adds to a roll. Default 2."),
    ] = None
    hp: Annotated[Count | None, Option(Takes.NUMBER, "Default: 1, or 1 for each unit.")] = None
    range: Annotated[Count | None, Option(Takes.NUMBER, "How far it attacks. Default 1.")] = None
    movement: Movement = None
    unit: Annotated[str | None, Option(Takes.UNIT, "The mustered units that form it.")] = None
    count: Annotated[Count, Option(Takes.NUMBER, "How many of them.")] = 1
    lender: Annotated[str | None, Option(Takes.FACTION, "The ally that lends them.")] = None

    def run(self, game: Game, war: War) -> Self:
        controller = war.find_controller(self.controller)
        troops = self._troops(game, war, Side.of(controller))
        place_unit(war, self._army(game, controller, troops))
        if troops is None:
            return self.but(controller=controller, unit=None, lender=None)
        lender = troops.owner if self.lender else None
        return self.but(controller=controller, unit=troops.unit, lender=lender)

    def _army(self, game: Game, controller: str, troops: Troops | None) -> Army:
        side = Side.of(controller)
        usual = defaults(game.book)
        kind = game.book.all(ArmyType).get(troops.unit, usual) if troops else usual
        id, name = numbered(self.name or _name_for(game, side, troops), game.world.names())
        hp_per_unit = first_given(kind.hp, usual.hp)
        hp = first_given(self.hp, self.count * hp_per_unit)
        return Army(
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

    def _troops(self, game: Game, war: War, side: Side) -> Troops | None:
        """The mustered units that form it, which their owner must have to spare."""
        if not self.unit:
            if self.count > 1 or self.lender:
                raise Refused("A count and a lender are for mustered units. Name the unit too.")
            return None
        unit = game.book.find(UnitType, self.unit).id
        if self.lender:
            lender = find(self.lender, game.world.factions, "faction")
            if not self.why:
                _require_loan(war, lender, side, self.count)
            owner_id = lender.id
        else:
            owner_id = patron(war, side)
        troops = Troops(owner=owner_id, unit=unit, count=self.count)
        require_spare(game, war, troops)
        return troops

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        smaller_first = sorted(Side, key=lambda side: len(war.on_map(Army, side)))
        for side in smaller_first:
            hex = first_vacant_hex(war, side)
            if hex is None:
                return
            army = cls(at=hex, controller=war.controllers(side)[0])
            owner = army_owner(game.world, patron(war, side))
            spare = list(_spare_units(war, owner)) if owner else []
            if spare:
                yield Offer(
                    army.but(unit=spare[0]), f"Field {spaced(spare[0])} for {side.label}", asks=True
                )
            yield Offer(army, f"Place an army of stock figures for {side.label}", asks=True)


def patron(war: War, side: Side) -> str:
    """Whose units a side fields. An enemy of no faction has no patron, and no limit."""
    return STRONGHOLD if side is Side.PLAYERS else war.stakes.enemy


def require_spare(game: Game, war: War, troops: Troops) -> None:
    """Their owner must have so many that are neither in the field nor fallen."""
    owner = army_owner(game.world, troops.owner)
    if owner is None:
        return
    spare = _spare_units(war, owner)[troops.unit]
    if troops.count > spare:
        units = counted_units(spare, troops.unit)
        raise Refused(f"{owner.name} has {units} to commit, not {troops.count}.")


def _committed_units(war: War, owner: str) -> Counter[str]:
    """The fallen count too, since they are struck from their owner only when the war ends."""
    units: Counter[str] = Counter()
    for army in war.every(Army):
        if army.troops and army.troops.owner == owner:
            units[army.troops.unit] += army.troops.count if army.at else army.units_lost
    return units


def _spare_units(war: War, owner: Stronghold | Faction) -> Counter[str]:
    return Counter(owner.army) - _committed_units(war, owner.id)


def _require_loan(war: War, lender: Faction, side: Side, count: int) -> None:
    if not _lends_to(war, lender, side):
        raise Refused(f"{lender.name} lends no units to {side.label} in this war.")
    if _committed_units(war, lender.id).total() + count > LENT_UNITS:
        raise Refused(f"{lender.name} lends at most {LENT_UNITS} units.")


def _lends_to(war: War, lender: Faction, side: Side) -> bool:
    """Of the Stronghold's enemies, only the Empire can borrow."""
    if lender.id == war.stakes.enemy:
        return False
    if side is Side.PLAYERS:
        return lender.lends_to_stronghold
    return lender.lends_to_empire and war.stakes.enemy == EMPIRE


def _name_for(game: Game, side: Side, troops: Troops | None) -> str:
    if troops is None:
        return _STOCK_NAMES[side]
    units = game.book.all(UnitType)[troops.unit].name
    if troops.owner == STRONGHOLD:
        return units
    owner = game.world.name_of(troops.owner).removeprefix("The ") if troops.owner else "Enemy"
    # The Sunriders' own unit has their name.
    return f"{owner} Host" if owner == units else f"{owner} {units}"
