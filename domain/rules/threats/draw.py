"""The draws at the end of a season that raise new threats."""

from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.names import new_id
from warlog.domain.core.tally import Tally
from warlog.domain.model.factions.faction import Faction
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.threats.autarch import (
    Threat,
    ThreatKind,
    ThreatRaised,
    ThreatsChecked,
)
from warlog.domain.model.threats.scheme import Shape
from warlog.domain.model.threats.table import look_up
from warlog.domain.model.world import World

RAISED_ON = 3
"""A draw of this or more raises a threat."""


def check_for_threats(game: Game) -> None:
    """Draw for each held region, and then for each minor faction."""
    world = game.world
    game.dice.reshuffle()
    draws: list[tuple[str, int]] = []
    raised: list[Threat] = []
    for target, count in _checks(world):
        reason = f"a threat concerning {world.name_of(target)}"
        results = [
            game.dice.fate(target, Purpose.THREAT, reason=reason).value for _ in range(count)
        ]
        draws += [(target, result) for result in results]
        if max(results) >= RAISED_ON:
            raised.append(_threat_against(game, target))
    world.autarch.record(ThreatsChecked(draws=tuple(draws)))
    for threat in raised:
        raise_threat(world, threat)


def raise_threat(world: World, threat: Threat) -> None:
    """Make it pending. Its id is numbered if another has it."""
    numbered = threat.but(id=new_id(threat.id, world.autarch.threats))
    world.autarch.record(ThreatRaised(threat=numbered))


def threat_kind(world: World, target: str) -> ThreatKind:
    """The kind of threat that a region or a faction draws, as it stands now."""
    if target not in world.factions:
        return ThreatKind.REGION
    return ThreatKind.ENEMY if world.factions[target].is_enemy else ThreatKind.ALLY


def _checks(world: World) -> list[tuple[str, int]]:
    """Each check's target, and how many draws it takes the highest of."""
    region_draws = max(1, world.autarch.in_force(Shape.REGION_DRAWS))
    faction_draws = max(1, world.autarch.in_force(Shape.FACTION_DRAWS))
    regions = [(region.id, region_draws) for region in world.held]
    factions = [(faction.id, faction_draws) for faction in world.minor_factions]
    rounds = world.campaign.options.threat_checks
    return regions * rounds + factions * rounds


def _threat_against(game: Game, target: str) -> Threat:
    world = game.world
    kind = threat_kind(world, target)
    if kind is ThreatKind.ENEMY:
        return _enemy_threat(world, world.factions[target])
    reason = f"the nature of the threat concerning {world.name_of(target)}"
    draw = game.dice.fate(target, Purpose.THREAT, faces=True, reason=reason)
    row = look_up(game.book, kind, draw.faces)
    return Threat(
        id=target,
        target=target,
        kind=kind,
        conflict=row.conflict,
        difficulty=_with_bonuses(world, row.conflict, row.difficulty),
        label=row.name,
    )


def _enemy_threat(world: World, faction: Faction) -> Threat:
    """It comes as the faction's hardest conflict, until the Autarch player picks another."""
    choices = {each: _with_bonuses(world, each, faction.difficulty(each)) for each in Conflict}
    hardest = max(choices, key=lambda conflict: choices[conflict])
    return Threat(
        id=faction.id,
        target=faction.id,
        kind=ThreatKind.ENEMY,
        conflict=hardest,
        difficulty=choices[hardest],
        choices=Tally.of(choices),
    )


def _with_bonuses(world: World, conflict: Conflict, base: int) -> int:
    bonus = world.autarch.in_force(Shape.SKIRMISH_BONUS) if conflict is Conflict.SKIRMISH else 0
    return base + bonus + world.campaign.options.threat_bonus
