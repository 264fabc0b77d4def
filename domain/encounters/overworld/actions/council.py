"""A war council: a scene that the table plays out, and of which only a note is kept."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.english import capital
from warlog.domain.core.values import Text
from warlog.domain.encounters.overworld.actions.options import Strategist
from warlog.domain.encounters.overworld.events.strategy import CouncilHeld
from warlog.domain.encounters.overworld.mechanics.orders import (
    ready_controllers,
    spend_strategic_action,
)
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.encounter_command import EncounterCommand


class Council(
    EncounterCommand[War],
    words="overworld council",
    example='overworld council "The lords agree to hold"',
):
    """Spend a strategic action on a war council. Nothing is rolled."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "note who")

    note: Annotated[Text, Argument(Takes.TEXT, "What came of it.")]
    who: Strategist = None

    def run(self, game: Game, war: War) -> Self:
        controller = spend_strategic_action(war, self.who)
        war.record(CouncilHeld(controller=controller, note=self.note))
        return self.but(who=controller)

    @classmethod
    def fitting(
        cls, game: Game, war: War, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        if field == "who":
            return {each: capital(war.name_of(each)) for each in ready_controllers(war)}
        return None

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        if ready := ready_controllers(war):
            yield Offer(
                cls(note="The captains confer.", who=ready[0]), "Call a war council", asks=True
            )
