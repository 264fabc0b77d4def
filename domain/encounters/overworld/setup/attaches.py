"""Placing attachés, each with the ability that it lends."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import capital, spaced
from warlog.domain.core.names import numbered, slug
from warlog.domain.core.values import Amount, Name, Number, Text
from warlog.domain.encounters.overworld.pieces.listings import AIDE, AttacheType, defaults
from warlog.domain.encounters.overworld.pieces.units import Ability, Army, Attache, Stance
from warlog.domain.encounters.overworld.setup.bases import Placing
from warlog.domain.encounters.overworld.setup.people import admit
from warlog.domain.encounters.overworld.setup.placing import (
    At,
    Controller,
    Movement,
    StartsApart,
    controller_at,
    first_given,
    place_unit,
)
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.model.story.person import Person
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.story.fighters import person_called


class PlaceAttache(
    Placing,
    words="overworld attache",
    example="overworld attache Odo --at 0305 --like veteran",
):
    """Place an attaché, at any time, who lends an ability to the army that hosts them.

    With no ability given, it is +1 on attack and defence.
    """

    is_stock: ClassVar[bool] = False
    """Whether warlog chose the name, which then never means a person."""

    name: Annotated[Name, Argument(Takes.NAME, "What they are called.")]
    at: At
    controller: Controller = None
    like: Annotated[
        str | None,
        Option(Takes.NAME, "A stock ability: aide, siege-master, pathfinder or veteran."),
    ] = None
    bonus: Annotated[Number | None, Option(Takes.NUMBER, "Added to the army's rolls.")] = None
    advantage: Annotated[bool, Switch("The army rolls with advantage.")] = False
    only: Annotated[
        Stance | None, Option(Takes.VALUE, "Limit those two to one kind of roll.", metavar="ROLL")
    ] = None
    extra_range: Annotated[Amount | None, Option(Takes.NUMBER, "Added to the army's range.")] = None
    extra_movement: Annotated[
        Amount | None, Option(Takes.NUMBER, "Added to the army's movement.")
    ] = None
    note: Annotated[Text | None, Option(Takes.TEXT, "An ability for the table to judge.")] = None
    movement: Movement = None
    apart: StartsApart = False

    def run(self, game: Game, war: War) -> Self:
        controller = controller_at(war, self.controller, self.at)
        stock = self._stock(game)
        ability = stock.ability if stock else Ability()
        person = self._person(game)
        id, name = admit(game, war, person) if person else numbered(self.name, game.world.names())
        attache = Attache(
            kind="attache",
            id=id,
            name=name,
            person=person.id if person else "",
            controller=controller,
            at=self.at,
            movement=first_given(self.movement, defaults(game.book).movement),
            ability=ability.but(**self._typed_ability),
        )
        place_unit(war, attache, apart=self.apart)
        resolved = self.but(controller=controller, like=stock.id if stock else None)
        return resolved.but(name=person.id) if person else resolved

    def _person(self, game: Game) -> Person | None:
        """The name of a stock ability is not short for anyone's."""
        if self.is_stock:
            return None
        is_a_kind = slug(self.name) in game.book.all(AttacheType)
        return person_called(game, self.name, by_its_start=not is_a_kind)

    @property
    def _typed_ability(self) -> dict[str, object]:
        """The fields of an ability that were given as options."""
        return self.model_dump(include=set(Ability.model_fields), exclude_defaults=True)

    def _stock(self, game: Game) -> AttacheType | None:
        """With no ability of their own, they are the kind that their name says, or an aide."""
        if self.like:
            return game.book.find(AttacheType, self.like)
        # `--only` limits an ability, and gives none.
        has_own_ability = any(field != "only" for field in self._typed_ability)
        if has_own_ability:
            return None
        kinds = game.book.all(AttacheType)
        return kinds.get(slug(self.name), kinds[AIDE])

    @classmethod
    def fitting(
        cls, game: Game, war: War, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        if field == "like":
            return {id: capital(spaced(id)) for id in game.book.all(AttacheType)}
        return super().fitting(game, war, field, given)

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        if unaided := [army for army in war.on_map(Army) if not war.aboard(army, Attache)]:
            army = unaided[0]
            yield Offer(cls(name="Aide", at=army.hex), f"Give {army.name} an attaché", asks=True)
