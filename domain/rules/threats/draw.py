"""The draws that raise threats, and the table's say in them."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import match, new_id
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Name
from warlog.domain.model.campaign.campaign import PlanCleared
from warlog.domain.model.factions.faction import Faction
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.threats.autarch import (
    Ending,
    Threat,
    ThreatEnded,
    ThreatKind,
    ThreatRaised,
    ThreatsChecked,
)
from warlog.domain.model.threats.scheme import Shape
from warlog.domain.model.threats.table import look_up
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand, Offer

RAISED_ON = 3

ThreatName = Annotated[str, Argument(Takes.THREAT, "The region or faction it is aimed at.")]


def pending_threat(world: World, typed: str) -> Threat:
    threats = world.autarch.threats
    spellings = ((id, world.name_of(threat.target)) for id, threat in threats.items())
    return threats[match(typed, spellings, "pending threat")]


def is_planned(world: World, threat: Threat) -> bool:
    return world.campaign.plan == threat.facing


def strike_threat(world: World, threat: Threat, ending: Ending, by: str = "") -> None:
    """End a threat with no effect at all."""
    world.autarch.record(ThreatEnded(threat=threat, ending=ending, by=by))
    if is_planned(world, threat):
        world.campaign.record(PlanCleared())


def check_for_threats(game: Game) -> None:
    world = game.world
    game.dice.reshuffle()
    groups = (
        ([region.id for region in world.held], Shape.REGION_DRAWS),
        ([faction.id for faction in world.minor_factions], Shape.FACTION_DRAWS),
    )
    draws: list[tuple[str, int]] = []
    raised: list[Threat] = []
    for targets, more_draws in groups:
        count = max(1, world.autarch.in_force(more_draws))
        for target in targets * world.campaign.options.threat_checks:
            results = [game.dice.fate(target, Purpose.THREAT).value for _ in range(count)]
            draws += [(target, result) for result in results]
            if max(results) >= RAISED_ON:
                raised.append(_threat_against(game, target))
    world.autarch.record(ThreatsChecked(draws=tuple(draws)))
    for threat in raised:
        _raise(world, threat)


def raise_by_hand(world: World, target: str, *, kind: ThreatKind | None, **figures: object) -> None:
    kind = kind or _kind_of(world, target)
    if (kind is ThreatKind.REGION) != (target in world.regions):
        raise Refused(f"{world.name_of(target)} cannot have a threat of the kind {kind}.")
    _raise(world, Threat.model_validate({"id": "", "target": target, "kind": kind} | figures))


def _raise(world: World, threat: Threat) -> None:
    numbered = threat.but(id=new_id(threat.id or threat.target, world.autarch.threats))
    world.autarch.record(ThreatRaised(threat=numbered))


def _kind_of(world: World, target: str) -> ThreatKind:
    if target not in world.factions:
        return ThreatKind.REGION
    return ThreatKind.ENEMY if world.factions[target].is_enemy else ThreatKind.ALLY


def _threat_against(game: Game, target: str) -> Threat:
    world, kind = game.world, _kind_of(game.world, target)
    if kind is ThreatKind.ENEMY:
        return _enemy_threat(world, world.factions[target])
    label, conflict, base = look_up(
        game.book, kind, game.dice.fate(target, Purpose.THREAT, faces=True).faces
    )
    difficulty = _final(world, conflict, base)
    return Threat(
        id=target, target=target, kind=kind, conflict=conflict, difficulty=difficulty, label=label
    )


def _enemy_threat(world: World, faction: Faction) -> Threat:
    """It comes as the faction's hardest conflict, until the Autarch player picks another."""
    choices = {each: _final(world, each, faction.difficulty(each)) for each in Conflict}
    hardest = max(choices, key=choices.__getitem__)
    return Threat(
        id=faction.id,
        target=faction.id,
        kind=ThreatKind.ENEMY,
        conflict=hardest,
        difficulty=choices[hardest],
        choices=Tally.of(choices),
    )


def _final(world: World, conflict: Conflict, base: int) -> int:
    bonus = world.autarch.in_force(Shape.SKIRMISH_BONUS) if conflict is Conflict.SKIRMISH else 0
    return base + bonus + world.campaign.options.threat_bonus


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


class AddThreat(GameCommand, words="threat add", example="threat add echo-lake skirmish 4"):
    """Add a pending threat by hand."""

    target: Annotated[str, Argument(Takes.NAME, "A region of the Stronghold, or a minor faction.")]
    conflict: Annotated[Conflict, Argument(Takes.CONFLICT, "What facing it takes.")]
    difficulty: Annotated[
        Amount, Argument(Takes.VALUE, "With every modifier counted.", metavar="DIFFICULTY")
    ]
    kind: Annotated[
        ThreatKind | None, Option(Takes.VALUE, "By default, as the target stands.", metavar="KIND")
    ] = None
    label: Annotated[Name | None, Option(Takes.TEXT, "What the table calls it.")] = None

    def run(self, game: Game) -> "AddThreat":
        world = game.world
        among = [(each.id, each.name) for each in world.held]
        among += [(each.id, each.name) for each in world.minor_factions]
        target = match(self.target, among, "held region or minor faction")
        figures = {"conflict": self.conflict, "difficulty": self.difficulty}
        raise_by_hand(world, target, kind=self.kind, label=self.label or "", **figures)
        return self.but(target=target)


class RemoveThreat(GameCommand, words="threat remove", example="threat remove echo-lake"):
    """Strike out a pending threat by hand, with no effect."""

    threat: ThreatName

    def run(self, game: Game) -> "RemoveThreat":
        threat = pending_threat(game.world, self.threat)
        if game.world.mission and game.world.mission.brief.plan == threat.facing:
            raise Refused("The heroes are facing that threat. End the mission instead.")
        strike_threat(game.world, threat, Ending.STRUCK)
        return self.but(threat=threat.id)
