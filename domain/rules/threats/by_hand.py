"""Threats that the table adds or strikes out."""

from collections.abc import Mapping
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import match
from warlog.domain.core.values import Amount, Name
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.threats.autarch import (
    Ending,
    Threat,
    ThreatKind,
)
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand
from warlog.domain.rules.threats.draw import raise_threat, threat_kind
from warlog.domain.rules.threats.pending import (
    ThreatName,
    is_being_faced,
    pending_threat,
    strike_threat,
)


def fitting_kind(world: World, target: str, given: ThreatKind | None) -> ThreatKind:
    """The kind that the table gave, if the target can have it, or else the target's usual one."""
    kind = given or threat_kind(world, target)
    if (kind is ThreatKind.REGION) != (target in world.regions):
        raise Refused(f"{world.name_of(target)} cannot have a threat of the kind {kind}.")
    return kind


class AddThreat(GameCommand, words="threat add", example="threat add echo-lake skirmish 4"):
    """Add a pending threat by hand."""

    target: Annotated[str, Argument(Takes.NAME, "A region of the Stronghold, or a minor faction.")]
    conflict: Annotated[Conflict, Argument(Takes.CONFLICT, "What facing it takes.")]
    difficulty: Annotated[
        Amount, Argument(Takes.NUMBER, "With every modifier counted.", metavar="DIFFICULTY")
    ]
    kind: Annotated[
        ThreatKind | None, Option(Takes.VALUE, "By default, as the target stands.", metavar="KIND")
    ] = None
    label: Annotated[Name | None, Option(Takes.TEXT, "What the table calls it.")] = None

    def run(self, game: Game) -> "AddThreat":
        world = game.world
        target = match(self.target, _targets(world).items(), "held region or minor faction")
        threat = Threat(
            id=target,
            target=target,
            kind=fitting_kind(world, target, self.kind),
            conflict=self.conflict,
            difficulty=self.difficulty,
            label=self.label or "",
        )
        raise_threat(world, threat)
        return self.but(target=target)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        return _targets(game.world) if field == "target" else None


def _targets(world: World) -> dict[str, str]:
    regions = {each.id: each.name for each in world.held}
    return regions | {each.id: each.name for each in world.minor_factions}


class RemoveThreat(GameCommand, words="threat remove", example="threat remove echo-lake"):
    """Strike out a pending threat by hand, with no effect."""

    threat: ThreatName

    def run(self, game: Game) -> "RemoveThreat":
        threat = pending_threat(game.world, self.threat)
        if is_being_faced(game.world, threat):
            raise Refused("The heroes are facing that threat. End the mission instead.")
        strike_threat(game.world, threat, Ending.STRUCK)
        return self.but(threat=threat.id)
