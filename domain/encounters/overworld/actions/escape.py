"""A cornered commander's choice: to run for it, or to submit."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.actions.options import Apart, Via
from warlog.domain.encounters.overworld.events.capture import Captured, EscapeTried
from warlog.domain.encounters.overworld.events.movement import Manner
from warlog.domain.encounters.overworld.mechanics.arrival import board, travel
from warlog.domain.encounters.overworld.mechanics.capture import cornered_and_captor
from warlog.domain.encounters.overworld.mechanics.dice import (
    footing,
    rating_modifier,
    strength_modifier,
    throw,
)
from warlog.domain.encounters.overworld.mechanics.paths import destinations, path_to
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.throws import Throw
from warlog.domain.encounters.overworld.pieces.units import Army, Attribute, Commander
from warlog.domain.encounters.overworld.referee import end_if_routed
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer, Rolling
from warlog.domain.rules.missions.encounter_command import EncounterCommand


class Escape(
    Rolling,
    EncounterCommand[War],
    words="overworld escape",
    example='overworld escape 0303 --dice "maren=4 riders=4"',
):
    """The cornered commander runs for it: Deft against the captor, who wins a tie."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "to via apart dice")

    to: Annotated[Hex | None, Argument(Takes.HEX, "Where to. Default: the safest in reach.")] = None
    via: Via = ()
    apart: Apart = False

    def run(self, game: Game, war: War) -> Self:
        commander, captor = cornered_and_captor(war)
        if not destinations(war, commander):
            raise Refused(f"{commander.name} has nowhere left to run.", instead=Submit())
        to = self.to or _refuge(war, commander, captor)
        path = path_to(war, commander, to, self.via)
        flight = _roll_flight(game, war, commander)
        pursuit = _roll_pursuit(game, war, captor)
        escaped = flight.beats(pursuit)
        war.record(EscapeTried(flight=flight, pursuit=pursuit, escaped=escaped))
        if escaped:
            travel(game, war, commander, path, Manner.ESCAPE)
            if not self.apart:
                board(war, commander.id)
        else:
            war.record(Captured(unit=commander.id, captor=captor.id))
        end_if_routed(game, war)
        return self.but(to=to, via=path[:-1])

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        commander, captor = cornered_and_captor(war)
        if destinations(war, commander):
            summary = f"{commander.name} runs for it, with Deft {commander.deft}"
            yield Offer(cls(to=_refuge(war, commander, captor)), summary)


def _refuge(war: War, commander: Commander, captor: Army) -> Hex:
    """A friendly army if one is in reach, and as far from the captor as can be."""
    reachable = destinations(war, commander)
    with_friends = [hex for hex in reachable if war.army_at(hex)]
    return max(with_friends or reachable, key=lambda hex: war.map.distance(hex, captor.hex))


def _roll_flight(game: Game, war: War, commander: Commander) -> Throw:
    modifiers = [rating_modifier(commander, Attribute.DEFT), *footing(war, commander)]
    return throw(game.dice, commander.id, modifiers, f"{possessive(commander.name)} escape")


def _roll_pursuit(game: Game, war: War, captor: Army) -> Throw:
    """Only a Deft army adds its value."""
    modifiers = [strength_modifier(captor)] if captor.attribute is Attribute.DEFT else []
    return throw(
        game.dice,
        captor.id,
        modifiers + footing(war, captor),
        f"{possessive(captor.name)} watch on the captive",
    )


class Submit(Rolling, EncounterCommand[War], words="overworld submit", example="overworld submit"):
    """The cornered commander is taken without a roll."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "dice")

    def run(self, game: Game, war: War) -> None:
        commander, captor = cornered_and_captor(war)
        war.record(Captured(unit=commander.id, captor=captor.id))
        end_if_routed(game, war)

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        commander, _ = cornered_and_captor(war)
        yield Offer(cls(), f"{commander.name} goes quietly")
