"""Sending a unit away, in the set-up or later."""

from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.mechanics.presence import send_away, take_stock
from warlog.domain.encounters.overworld.pieces.units import Unit
from warlog.domain.encounters.overworld.referee import end_if_routed
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.campaign.rulings import Reason, give_reason
from warlog.domain.rules.commands import Rolling
from warlog.domain.rules.missions.encounter_command import EncounterCommand


class Dismiss(
    Rolling,
    EncounterCommand[War],
    words="overworld dismiss",
    example='overworld dismiss sellswords --why "Their pay has run out"',
):
    """Send any unit away, at any time. It is neither destroyed nor captured."""

    who: Annotated[str, Argument(Takes.WHO, "An army, a commander or an attaché.")]
    why: Reason = None

    def run(self, game: Game, war: War) -> Self:
        unit = war.find_anywhere(self.who, Unit)
        if unit.at is None and unit not in war.captives:
            raise Refused(unit.absence)
        give_reason(game.campaign, self.why)
        send_away(war, unit)
        take_stock(war)
        end_if_routed(game, war)
        return self.but(who=unit.id)
