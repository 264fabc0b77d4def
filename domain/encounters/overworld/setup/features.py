"""Placing caches and perils, and granting narrative advantages."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.values import Amount, Count, Name
from warlog.domain.encounters.overworld.mechanics.advantages import (
    gain_advantage,
    read_tie,
    require_advantage_name,
)
from warlog.domain.encounters.overworld.mechanics.features import (
    first_vacant_hex,
    place_cache,
    place_peril,
)
from warlog.domain.encounters.overworld.pieces.advantages import side_affected
from warlog.domain.encounters.overworld.pieces.effects import Effect
from warlog.domain.encounters.overworld.pieces.features import Cache, Peril
from warlog.domain.encounters.overworld.pieces.listings import defaults
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.setup.bases import Placing
from warlog.domain.encounters.overworld.setup.placing import At, first_given
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

Benefit = Annotated[
    Effect | None, Option(Takes.VALUE, "Such as advantage, or -2. Default +2.", metavar="EFFECT")
]
Uses = Annotated[Count, Option(Takes.NUMBER, "How many rolls it lasts.")]


class PlaceCache(
    Placing, words="overworld cache", example='overworld cache "Old Armory" --at 0404'
):
    """Place a cache, which gives a narrative advantage to whoever ends a move on it."""

    name: Annotated[Name, Argument(Takes.NAME, "What it is called.")]
    at: At
    effect: Benefit = None
    uses: Uses = 1

    def run(self, game: Game, war: War) -> None:
        require_advantage_name(self.name)
        effect = self.effect or defaults(game.book).cache
        place_cache(war, self.at, Cache(name=self.name, effect=effect, uses=self.uses))

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        if hex := first_vacant_hex(war):
            yield Offer(cls(name="Supplies", at=hex), "Place a cache", asks=True)


class PlacePeril(Placing, words="overworld peril", example="overworld peril Sinkhole --at 0506"):
    """Place a peril, which stops the first army to enter its hex and may harm it."""

    name: Annotated[Name, Argument(Takes.NAME, "What it is called.")]
    at: At
    number: Annotated[
        Amount | None, Option(Takes.NUMBER, "The roll that avoids harm. Default 7.")
    ] = None
    damage: Annotated[Count | None, Option(Takes.NUMBER, "The harm. Default 1.")] = None

    def run(self, game: Game, war: War) -> None:
        usual = defaults(game.book)
        number = first_given(self.number, usual.peril_number)
        damage = first_given(self.damage, usual.peril_damage)
        place_peril(war, self.at, Peril(name=self.name, number=number, damage=damage))

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        if hex := first_vacant_hex(war):
            yield Offer(cls(name="Pitfall", at=hex), "Place a peril", asks=True)


class GrantAdvantage(
    Placing,
    words="overworld advantage",
    example='overworld advantage "High Ground" --side gm',
):
    """Give a side a narrative advantage, at any time."""

    name: Annotated[Name, Argument(Takes.NAME, "What it is called.")]
    side: Annotated[Side, Option(Takes.SIDE, "Whose it is.")]
    effect: Benefit = None
    uses: Uses = 1
    on: Annotated[str | None, Option(Takes.TARGET, "An army or a hex that it is tied to.")] = None

    def run(self, game: Game, war: War) -> Self:
        effect = self.effect or defaults(game.book).cache
        tie = read_tie(war, self.on, side_affected(self.side, effect))
        gain_advantage(war, self.side, self.name, effect, uses=self.uses, tie=tie)
        return self.but(on=tie.as_option)

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        yield Offer(
            cls(name="Head Start", side=Side.PLAYERS), "Grant a narrative advantage", asks=True
        )
