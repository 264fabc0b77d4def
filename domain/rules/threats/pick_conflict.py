"""The Autarch player's choice of how an enemy faction attacks."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.threats.autarch import (
    ThreatRaised,
)
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.threats.pending import ThreatName, pending_threat


class PickConflict(GameCommand, words="threat pick", example="threat pick lily-manor skirmish"):
    """Pick the conflict that an enemy faction's threat comes as."""

    threat: ThreatName
    conflict: Annotated[Conflict, Argument(Takes.CONFLICT, "The Autarch player's choice.")]

    def run(self, game: Game) -> "PickConflict":
        threat = pending_threat(game.world, self.threat)
        if not threat.choices:
            raise Refused("Only the conflict of an enemy's threat is the Autarch player's to pick.")
        picked = threat.but(conflict=self.conflict, difficulty=threat.choices[self.conflict])
        game.world.autarch.record(ThreatRaised(threat=picked))
        return self.but(threat=threat.id)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for threat in game.world.autarch.threats.values():
            for conflict, difficulty in threat.choices:
                if conflict != threat.conflict:
                    name = game.world.name_of(threat.target)
                    summary = f"Have the threat from {name} come as {conflict} {difficulty}"
                    yield Offer(cls(threat=threat.id, conflict=Conflict(conflict)), summary)
