"""The victor's choice: to enter the hex that it has cleared, or to stay."""

from collections.abc import Iterator

from warlog.domain.core.events import Event
from warlog.domain.encounters.overworld.arrival import Manner, travel
from warlog.domain.encounters.overworld.capture import end_if_routed
from warlog.domain.encounters.overworld.hexes import Hex
from warlog.domain.encounters.overworld.state import Opening, War
from warlog.domain.encounters.overworld.units import Army
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.missions.manifest import running


class OpeningChanged(Event[War], name="overworld.opening-changed"):
    opening: Opening | None

    def apply(self, war: War) -> None:
        war.opening = self.opening


class Stayed(Event[War], name="overworld.stayed"):
    army: str
    at: Hex


def victor(war: War) -> tuple[Army, Hex]:
    """The army that is choosing, and the hex that is open to it."""
    assert war.opening is not None
    return war.unit(war.opening.army, Army), war.opening.hex


class Occupy(Rolling, GameCommand, words="overworld occupy", example="overworld occupy"):
    """Move the victor into the hex that it has cleared, at no cost and from any distance."""

    def run(self, game: Game) -> None:
        war = running(game, War)
        army, hex = victor(war)
        war.record(OpeningChanged(opening=None))
        travel(game, war, army, [hex], Manner.OCCUPATION)
        end_if_routed(game, war)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        army, hex = victor(running(game, War))
        yield Offer(cls(), f"{army.name} enter {hex}")


class Stay(GameCommand, words="overworld stay", example="overworld stay"):
    """Keep the victor where it stands."""

    def run(self, game: Game) -> None:
        war = running(game, War)
        army, _ = victor(war)
        war.record(OpeningChanged(opening=None))
        war.record(Stayed(army=army.id, at=army.hex))

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        army, _ = victor(running(game, War))
        yield Offer(cls(), f"{army.name} stay in {army.at}")
