"""The board of a tile battle."""

from collections.abc import Iterator, Sequence
from typing import Any

from warlog.domain.core.english import counted, either, listed
from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.contest import Attacked, AttackSettled, Contested, stunts_left
from warlog.domain.encounters.battle.figures import Score
from warlog.domain.encounters.battle.harm import Harmed
from warlog.domain.encounters.battle.individual import Individual, Side
from warlog.domain.encounters.battle.lopsided import Struggled
from warlog.domain.encounters.battle.move import Tried
from warlog.domain.encounters.battle.plan import Kind
from warlog.domain.encounters.battle.pursue import ChaseRun
from warlog.domain.encounters.battle.state import ROUNDS, Battle
from warlog.domain.encounters.battle.victory import FightEnded
from warlog.domain.model.world import World
from warlog.projections.encounters.battle import phrases
from warlog.projections.encounters.battle.drawing import ARROWS, labels, zone_map
from warlog.projections.page import Bad, Block, Facts, Paragraph, Strong, Table


def blocks(battle: Battle, world: World) -> Iterator[Block]:
    fight = battle.fight
    if battle.engagement:
        rows = [(e.name, str(e.wave), _holder(battle, e.id)) for e in battle.hotspots.values()]
        yield Table(("Hotspot", "Wave", "Held by"), rows)
    between = battle.engagement and fight.closed
    if not between:
        hunt = f"It is an infiltration, and the {fight.quarry} must get out of the zone."
        yield from map(Paragraph, [hunt] if fight.infiltration else phrases.terms(fight.plan))
        if fight.plan.kind.mapped:
            yield zone_map(battle)
        yield Facts(_facts(battle))
    label, shown = labels(battle), battle.roster.values() if between else battle.members()
    rows_shown = [_row(battle, who, label[who.id]) for who in shown]
    yield Table(("", "Name", "At", "Hits", "Hand", "State"), rows_shown)
    acting = battle.acting if fight.turn else None
    if acting:
        armed = listed(map(phrases.weapon, acting.profile.weapons))
        yield Facts({acting.name: phrases.scores(acting.profile), "Weapons": armed})


def figures(battle: Battle) -> dict[str, Any]:
    fight = battle.fight
    return {
        "stage": battle.stage.name.lower().replace("_", "-"),
        "type": "infiltration" if fight.infiltration else fight.plan.kind,
        "advantage": fight.plan.advantaged,
        "unaware": fight.unaware,
        "round": fight.round and fight.round_of_exchange,
        "order": fight.order,
        "pool": fight.pool,
        "map": str(battle.zone).split("/"),
        "individuals": {id: _figures(battle, who) for id, who in battle.roster.items()},
        "hotspots": {
            id: {
                "wave": each.wave,
                "settled": id in battle.holders,
                "holder": battle.holders.get(id),
            }
            for id, each in battle.hotspots.items()
            if id
        },
    }


def outcome(events: Sequence[Event[Any]]) -> dict[str, int | str]:
    """An attack that the target may still contest is `open`, and has done no damage yet."""
    counted_so_far: dict[str, int | str] = {}
    target = ""
    for event in events:
        match event:
            case Attacked():
                counted_so_far = {"result": "open" if event.check.success else "miss", "damage": 0}
            case Contested():
                counted_so_far = {"result": "open", "damage": 0}
            case AttackSettled():
                counted_so_far, target = {"result": event.upshot.value, "damage": 0}, event.target
            case Harmed() if event.who == target:
                counted_so_far["damage"] = sum(event.damage)
            case Tried() | Struggled():
                counted_so_far = {"result": "success" if event.check.success else "failure"}
            case ChaseRun():
                counted_so_far = {"result": "escaped" if event.winner == event.fleer else "caught"}
            case FightEnded() if event.winner and "damage" not in counted_so_far:
                counted_so_far["winner"] = event.winner.value
    return counted_so_far


def _holder(battle: Battle, id: str) -> str:
    if id in battle.holders:
        return battle.holders[id] or "nobody"
    return Strong("being fought") if battle.fight.hotspot == id else ""


def _facts(battle: Battle) -> dict[str, str]:
    fight, plan = battle.fight, battle.fight.plan
    order = (battle.roster[id] for id in fight.order if battle.roster[id].places)
    confined = [f"the {s} in {either(plan.confines(s))}" for s in Side if plan.confines(s)]
    playing = fight.round and not fight.ended and fight.round > (fight.exchanges - 1) * ROUNDS
    return {
        f"Round {fight.round_of_exchange}": ", ".join(
            f"{e.name} ({e.card})" for e in order if playing
        ),
        "Starting tiles": "" if fight.begun else "; ".join(confined),
        "Unaware": f"the {fight.unaware}" if fight.unaware and not fight.ended else "",
        "Stunts": listed(each.name for each in stunts_left(battle)),
        "Pool": f"{fight.pool} of {plan.goal}" if plan.kind is Kind.COMPLICATION else "",
    }


def _row(battle: Battle, who: Individual, label: str) -> tuple[str, ...]:
    at = f"{who.area} {ARROWS[who.facing]}" if who.area else " ".join(f"{a}?" for a in who.decoys)
    hand = " ".join(map(str, who.hand)) if who.places else ""
    name = Strong(who.name) if who.id == battle.actor else who.name
    state = ", ".join(_state(battle, who))
    return (
        label,
        name,
        at,
        f"{who.hits}/{who.profile.strength}",
        hand,
        state if who.able else Bad(state),
    )


def _state(battle: Battle, who: Individual) -> Iterator[str]:
    if who.markers:
        yield "out" if who.out else "injured"
    if who.fate:
        yield who.fate
    elif exit := who.exit:
        after = listed(battle.roster[id].name for id in exit.following)
        fled = f"{'slipped away' if exit.hidden else 'fled'} in exchange {exit.exchange}"
        if exit.misled:
            yield "after a decoy"
        else:
            yield f"after {after}" if after else fled
    if who.places and not battle.fight.ended:
        held = {
            "guard": who.guard,
            "fend": who.fend,
            counted(who.defences, "defence"): who.defences,
            "screening": battle.screening(who),
            f"{who.early_card} tilted": who.early_card,
            "crouching": who.crouched,
            f"{counted(len(who.slipped), 'decoy')} off the map": who.slipped,
        }
        yield from (word for word, has in held.items() if has)


def _figures(battle: Battle, who: Individual) -> dict[str, Any]:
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
    }
