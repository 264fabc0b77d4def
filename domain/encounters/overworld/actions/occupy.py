"""The victor's choice: to enter the hex that it has cleared, or to stay."""

from collections.abc import Iterator

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.encounters.overworld.events.combat import OpeningChanged, Stayed
from warlog.domain.encounters.overworld.events.movement import Manner
from warlog.domain.encounters.overworld.mechanics.arrival import travel
from warlog.domain.encounters.overworld.mechanics.combat import victor_and_hex
from warlog.domain.encounters.overworld.referee import end_if_routed
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer, Rolling
from warlog.domain.rules.missions.encounter_command import EncounterCommand


class Occupy(Rolling, EncounterCommand[War], words="overworld occupy", example="overworld occupy"):
    """Move the victor into the hex that it has cleared, at no cost and from any distance."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "dice")

    def run(self, game: Game, war: War) -> None:
        army, hex = victor_and_hex(war)
        war.record(OpeningChanged(opening=None))
        travel(game, war, army, (hex,), Manner.OCCUPATION)
        end_if_routed(game, war)

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        army, hex = victor_and_hex(war)
        yield Offer(cls(), f"{army.name} enter {hex}")


class Stay(EncounterCommand[War], words="overworld stay", example="overworld stay"):
    """Keep the victor where it stands."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER)

    def run(self, game: Game, war: War) -> None:
        army, _ = victor_and_hex(war)
        war.record(OpeningChanged(opening=None))
        war.record(Stayed(army=army.id, at=army.hex))

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        army, _ = victor_and_hex(war)
        yield Offer(cls(), f"{army.name} stay in {army.at}")
