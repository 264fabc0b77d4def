"""The figures of the fight as a whole, and of an engagement's hotspots."""

from collections.abc import Mapping
from typing import NamedTuple

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.actions.unmapped import rout
from warlog.domain.encounters.battle.events.endings import HotspotSettled
from warlog.domain.encounters.battle.events.rulings import AwarenessRuled, PoolRuled, WaveRuled
from warlog.domain.encounters.battle.mechanics.decoys import alert
from warlog.domain.encounters.battle.mechanics.loose_ends import why_not_unaware
from warlog.domain.encounters.battle.mechanics.presence import require_a_map
from warlog.domain.encounters.battle.pieces.individual import Side
from warlog.domain.encounters.battle.pieces.outcomes import Ending
from warlog.domain.encounters.battle.pieces.terms import Kind
from warlog.domain.encounters.battle.pieces.zone import Zone
from warlog.domain.encounters.battle.referee import end_fight
from warlog.domain.encounters.battle.rulings.turns import (
    anyone,
    require_turns,
    set_exchange,
    set_order,
    set_round,
    set_turn,
)
from warlog.domain.encounters.battle.setup.map import lay_the_map
from warlog.domain.encounters.battle.setup.sides import empty_sides
from warlog.domain.encounters.battle.setup.terms import change_terms
from warlog.domain.encounters.battle.state import ROUNDS, Battle, round_of_exchange
from warlog.domain.model.figures import Figure, Group
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import as_list, number, one_of, optional, several
from warlog.domain.rules.missions.manifest import running

_any_side = one_of(Side, "side")


class _Holding(NamedTuple):
    """A hotspot, with who holds it."""

    id: str
    name: str
    wave: int
    holder: Side | None


def _the_battle(world: World) -> Mapping[str, Battle]:
    return {"": world.encounter} if isinstance(world.encounter, Battle) else {}


def _hotspots(world: World) -> Mapping[str, _Holding]:
    battle = world.encounter
    if not (isinstance(battle, Battle) and battle.engagement):
        return {}
    return {
        id: _Holding(id, each.name, each.wave, battle.holders.get(id))
        for id, each in battle.hotspots.items()
    }


def _has_unseen(battle: Battle) -> bool:
    return bool(battle.aliases())


def _any_zone(game: Game, typed: object) -> Zone:
    return Zone.parse("".join(map(str, as_list(typed))))


def _set_advantage(game: Game, battle: Battle, side: Side) -> None:
    require_a_map(battle)
    change_terms(battle, battle.terms.but(advantage=side))


def _set_unaware(game: Game, battle: Battle, side: Side | None) -> None:
    require_turns(battle)
    if side is None:
        if battle.fight.unaware:
            alert(battle, battle.fight.unaware)
        return
    if reason := why_not_unaware(battle, side):
        raise Refused(reason)
    battle.record(AwarenessRuled(unaware=side))


def _set_pool(game: Game, battle: Battle, pool: int) -> None:
    if not (battle.fight.running and battle.terms.kind is Kind.COMPLICATION):
        raise Refused("Only a complication has a pool, and none is being played.")
    battle.record(PoolRuled(pool=pool))
    if pool >= battle.terms.goal and not empty_sides(battle):
        rout(battle, Side.ENEMY, None)


def _set_holder(game: Game, hotspot: _Holding, holder: Side | None) -> None:
    """A fight for it that is still going on stops."""
    battle = running(game, Battle)
    is_being_fought = battle.fight.running and battle.fight.hotspot == hotspot.id
    if is_being_fought and hotspot.id not in battle.holders:
        end_fight(battle, holder, Ending.HALTED)
        if battle.holders.get(hotspot.id) is holder:
            return
    battle.record(HotspotSettled(hotspot=hotspot.id, holder=holder))


def _set_wave(game: Game, hotspot: _Holding, wave: int) -> None:
    running(game, Battle).record(WaveRuled(hotspot=hotspot.id, wave=wave))


FIGHT: Group[Battle] = Group(
    name="encounter",
    subjects=_the_battle,
    figures=(
        Figure(
            "exchange", parse=number(1), read=lambda battle: battle.exchange, write=set_exchange
        ),
        Figure(
            "round",
            parse=number(1, ROUNDS),
            read=lambda battle: round_of_exchange(battle.fight.round) if battle.fight.round else 0,
            write=set_round,
        ),
        Figure(
            "turn",
            self_telling=True,
            concealed=_has_unseen,
            parse=anyone,
            read=lambda battle: battle.actor,
            write=set_turn,
        ),
        Figure(
            "order",
            self_telling=True,
            concealed=_has_unseen,
            parse=several(anyone),
            read=lambda battle: list(battle.fight.order),
            write=set_order,
        ),
        Figure(
            "advantage",
            words="side with the advantage",
            parse=_any_side,
            read=lambda battle: battle.terms.advantaged,
            write=_set_advantage,
        ),
        Figure(
            "unaware",
            self_telling=True,
            parse=optional(_any_side),
            read=lambda battle: battle.fight.unaware,
            write=_set_unaware,
        ),
        Figure("pool", parse=number(), read=lambda battle: battle.fight.pool, write=_set_pool),
        Figure(
            "map",
            self_telling=True,
            parse=_any_zone,
            read=lambda battle: battle.zone.rows,
            write=lambda game, battle, zone: lay_the_map(battle, zone),
        ),
    ),
)
HOTSPOTS: Group[_Holding] = Group(
    name="encounter.hotspots",
    noun="hotspot",
    subjects=_hotspots,
    figures=(
        Figure("wave", parse=number(1), read=lambda hotspot: hotspot.wave, write=_set_wave),
        Figure(
            "holder",
            self_telling=True,
            parse=optional(_any_side),
            read=lambda hotspot: hotspot.holder,
            write=_set_holder,
        ),
    ),
)
