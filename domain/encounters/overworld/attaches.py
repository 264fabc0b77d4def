"""Placing attachés, each with the ability that it lends."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.names import numbered, slug
from warlog.domain.core.values import Amount, Name, Number, Text
from warlog.domain.encounters.overworld.commanders import Aloof, Controller, controller_at
from warlog.domain.encounters.overworld.deployment import (
    At,
    Movement,
    deploy,
    first_given,
)
from warlog.domain.encounters.overworld.figures import AIDE, AttacheType, defaults
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Ability, Army, Attache, Stance
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.missions.manifest import running


class PlaceAttache(
    GameCommand, words="overworld attache", example="overworld attache Odo --at 0305 --like veteran"
):
    """Place an attaché, who lends an ability to the army that hosts them.

    With no ability given, it is +1 on attack and defence.
    """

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
    apart: Aloof = False

    def run(self, game: Game) -> "PlaceAttache":
        war = running(game, War)
        controller = controller_at(war, self.controller, self.at)
        own = self.model_dump(include=set(Ability.model_fields), exclude_defaults=True)
        stock = self._stock(game, described=bool(own.keys() - {"only"}))
        id, name = numbered(self.name, game.world.names())
        attache = Attache(
            kind="attache",
            id=id,
            name=name,
            controller=controller,
            at=self.at,
            movement=first_given(self.movement, defaults(game.book).movement),
            ability=(stock.ability if stock else Ability()).but(**own),
        )
        deploy(war, attache, apart=self.apart)
        return self.but(controller=controller, like=stock.id if stock else None)

    def _stock(self, game: Game, *, described: bool) -> AttacheType | None:
        if self.like:
            return game.book.find(AttacheType, self.like)
        kinds = game.book.all(AttacheType)
        return None if described else kinds.get(slug(self.name), kinds[AIDE])

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        war = running(game, War)
        for army in [each for each in war.on_map(Army) if not war.aboard(each, Attache)][:1]:
            yield Offer(cls(name="Aide", at=army.hex), f"Give {army.name} an attaché")
