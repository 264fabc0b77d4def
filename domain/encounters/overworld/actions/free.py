"""A captive's way back, by release or rescue."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.encounters.overworld.actions.options import Apart
from warlog.domain.encounters.overworld.events.capture import Freed
from warlog.domain.encounters.overworld.mechanics.arrival import board
from warlog.domain.encounters.overworld.pieces.units import Army
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.encounter_command import EncounterCommand


class Free(
    EncounterCommand[War],
    words="overworld free",
    example="overworld free maren --to wardens --rescued",
):
    """Return a captive to a friendly army, if the story has come to that."""

    captive: Annotated[str, Argument(Takes.WHO, "The commander or attaché.")]
    to: Annotated[str, Option(Takes.WHO, "The army, by name or hex.")]
    rescued: Annotated[bool, Switch("It was a rescue and not a release.")] = False
    apart: Apart = False

    def run(self, game: Game, war: War) -> Self:
        captive = find(self.captive, {each.id: each for each in war.captives}, "captive")
        army = war.find(self.to, Army)
        if army.side is not captive.side:
            raise Refused(f"A captive returns to a friendly army, and {army.name} are the enemy.")
        war.record(Freed(unit=captive.id, at=army.hex, rescued=self.rescued))
        if not self.apart:
            board(war, captive.id)
        return self.but(captive=captive.id, to=army.id)

    @classmethod
    def fitting(
        cls, game: Game, war: War, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        if field == "captive":
            return {each.id: each.name for each in war.captives}
        if field == "to":
            return {army.id: army.name for army in war.on_map(Army)}
        return None

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        if not war.captives:
            return
        captive = war.captives[0]
        friends = war.on_map(Army, captive.side)
        army = next((each for each in friends if war.has_room(each, captive)), friends[0])
        summary = f"If the table agrees, {captive.name} is released"
        yield Offer(cls(captive=captive.id, to=army.id), summary, asks=True)
