"""The base of the set-up commands that the table may also give in mid-war."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

from warlog.domain.core.english import capital
from warlog.domain.encounters.overworld.mechanics.presence import take_stock
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.campaign.rulings import Reason, give_reason
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.encounter_command import EncounterCommand
from warlog.domain.rules.missions.manifest import running

_USUAL_EFFECTS = ("+1", "+2", "advantage", "-1", "-2", "disadvantage")


class Placing(EncounterCommand[War]):
    """Part of the set-up until round 1. After that it is a ruling, which `next` does not offer."""

    why: Reason = None

    def perform(self, game: Game, war: War, /) -> Self:
        give_reason(game.campaign, self.why)
        resolved = super().perform(game, war)
        take_stock(war)
        return resolved

    @classmethod
    def fitting(
        cls, game: Game, war: War, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        if field == "effect":
            return {effect: capital(effect) for effect in _USUAL_EFFECTS}
        return dict(war.controller_names) if field == "controller" else None

    @classmethod
    def offers_in(cls, game: Game) -> Iterator[Offer]:
        if not running(game, War).exchange:
            yield from super().offers_in(game)
