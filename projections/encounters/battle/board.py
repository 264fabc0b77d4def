"""The board of a tile battle."""

from collections.abc import Iterator
from typing import Any

from warlog.domain.core.english import either, listed
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Individual, Side
from warlog.domain.encounters.battle.pieces.terms import Kind, Terms
from warlog.domain.encounters.battle.state import ROUNDS, Battle, round_of_exchange
from warlog.domain.encounters.battle.stunts import stunts_left
from warlog.domain.model.world import World
from warlog.projections.encounters.battle.drawing import zone_map
from warlog.projections.encounters.battle.fighter import fighter
from warlog.projections.encounters.battle.outcomes import outcome
from warlog.projections.encounters.battle.phrases import (
    fight_sentences,
    scores,
    weapons,
)
from warlog.projections.encounters.battle.roster import roster_table
from warlog.projections.page import Block, Facts, Paragraph, Strong, Table

__all__ = ["blocks", "fighter", "figures", "outcome"]


def blocks(battle: Battle, world: World) -> Iterator[Block]:
    if battle.engagement:
        yield _hotspots_table(battle)
    if battle.engagement and battle.fight.closed:
        yield roster_table(battle, battle.roster.values())
    else:
        yield from _fight_blocks(battle)


def figures(battle: Battle) -> dict[str, Any]:
    fight = battle.fight
    return {
        "stage": battle.stage.name.lower().replace("_", "-"),
        "type": "infiltration" if fight.infiltration else battle.terms.kind,
        "advantage": battle.terms.advantaged,
        "unaware": fight.unaware,
        "round": round_of_exchange(fight.round) if fight.round else 0,
        "order": fight.order,
        "pool": fight.pool,
        "map": battle.zone.rows,
        "individuals": {id: _individual_figures(battle, who) for id, who in battle.roster.items()},
        "hotspots": {id: _hotspot_figures(battle, id) for id in battle.hotspots if id},
    }


def _hotspots_table(battle: Battle) -> Table:
    hotspots = battle.hotspots.values()
    rows = [(each.name, str(each.wave), holder_of(battle, each.id)) for each in hotspots]
    return Table(("Hotspot", "Wave", "Held by"), rows)


def holder_of(battle: Battle, hotspot: str) -> str:
    """Empty for one that is still to be fought."""
    if hotspot in battle.holders:
        return battle.holders[hotspot] or "nobody"
    return Strong("being fought") if battle.fight.hotspot == hotspot else ""


def _fight_blocks(battle: Battle) -> Iterator[Block]:
    fight = battle.fight
    yield from map(Paragraph, fight_sentences(fight))
    if battle.terms.kind.mapped:
        yield zone_map(battle)
    yield Facts(_facts(battle))
    yield roster_table(battle, battle.members())
    if battle.actor in fight.members and not battle.acting.masked:
        profile = battle.acting.profile
        yield Facts({profile.name: scores(profile), "Weapons": weapons(profile.weapons)})


def _facts(battle: Battle) -> dict[str, str]:
    """Those that are empty are not shown."""
    fight = battle.fight
    is_complication = battle.terms.kind is Kind.COMPLICATION
    return {
        f"Round {round_of_exchange(fight.round)}": _cards_shown(battle),
        "Starting tiles": "" if fight.begun else _starting_tiles(battle.terms),
        "Unaware": f"the {fight.unaware}" if fight.unaware and not fight.ended else "",
        "Stunts": listed(each.name for each in stunts_left(battle)),
        "Pool": f"{fight.pool} of {battle.terms.goal}" if is_complication else "",
    }


def _cards_shown(battle: Battle) -> str:
    """In the order of turns. There are none between a deal and its first round."""
    fight = battle.fight
    earlier_rounds = (fight.exchanges - 1) * ROUNDS
    if fight.ended or fight.round <= earlier_rounds:
        return ""
    in_order = [battle.roster[id] for id in fight.order]
    return ", ".join(f"{who.name} ({who.card or 'late'})" for who in in_order if who.places)


def _starting_tiles(terms: Terms) -> str:
    confined = [side for side in Side if terms.starting_tiles(side)]
    return "; ".join(f"the {side} in {either(terms.starting_tiles(side))}" for side in confined)


def _hotspot_figures(battle: Battle, id: str) -> dict[str, Any]:
    return {
        "wave": battle.hotspots[id].wave,
        "settled": id in battle.holders,
        "holder": battle.holders.get(id),
    }


def _individual_figures(battle: Battle, who: Individual) -> dict[str, Any]:
    return {
        "name": who.name,
        "side": who.side,
        "scores": {score.value: who.profile.score(score) for score in Score},
        "speed": who.profile.speed,
        "sight": who.profile.sight,
        "weapons": [each.id for each in who.profile.weapons],
        "hits": who.hits,
        "markers": who.markers,
        "out": who.out,
        "fate": who.fate,
        "area": str(who.area) if who.area else None,
        "facing": who.facing if who.area else None,
        "decoys": [str(each) for each in who.decoys],
        "hand": who.hand,
        "guard": who.guard,
        "defences": who.defences,
        "fend": who.fend,
        "screening": battle.screening(who),
        "unseen": bool(who.alias),
    }
