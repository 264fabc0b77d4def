"""What a ruling can leave hanging in a fight on the map, and how each thing is put right."""

from warlog.domain.core.dice.cup import Dice
from warlog.domain.encounters.battle.events.rulings import (
    AttackLapsed,
    CardsDrawn,
    RoundJoined,
    SightingsLeft,
)
from warlog.domain.encounters.battle.mechanics.cards import cards_needed, draw_hand
from warlog.domain.encounters.battle.mechanics.decoys import alert
from warlog.domain.encounters.battle.mechanics.presence import (
    put_in_hiding,
    put_in_the_open,
    way_onto_the_map,
)
from warlog.domain.encounters.battle.pieces.individual import Individual, Side
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.stunts import keep_openings


def tie_up_loose_ends(battle: Battle, dice: Dice) -> None:
    """Drop what can no longer be settled, and see that everyone has a place, cards and a turn."""
    fight = battle.fight
    if not fight.on_the_map:
        return
    if fight.blow and not _can_go_on(battle):
        battle.record(AttackLapsed(attacker=battle.attacker.id, target=battle.defender.id))
    keep_openings(battle, fight.openings)
    _forget_moved_decoys(battle)
    for who in battle.fighting():
        if not who.places:
            _put_back(battle, who)
        _deal_in(battle, dice, who)
    if fight.unaware and not fight.sprung and why_not_unaware(battle, fight.unaware):
        alert(battle, fight.unaware)


def why_not_unaware(battle: Battle, side: Side) -> str | None:
    """The unaware stand in the open, and all their opponents are hidden."""
    for who in battle.present():
        if who.side is side and who.decoys:
            return f"{who.name} is hiding, and so suspects something."
        if who.side is not side and who.area:
            return f"{who.name} stands in the open. Set {who.id}.decoys first."
    return None


def _can_go_on(battle: Battle) -> bool:
    """It needs two opponents in the open, and the weapons with which they struck."""
    attacker = battle.attacker
    defender = battle.defender
    if not (attacker.area and defender.area) or attacker.side is defender.side:
        return False
    counter = battle.blow.counter
    if counter and not _carries(defender, counter.weapon):
        return False
    return _carries(attacker, battle.blow.attack.weapon)


def _carries(who: Individual, weapon: str) -> bool:
    return any(each.id == weapon for each in who.profile.weapons)


def _forget_moved_decoys(battle: Battle) -> None:
    spotted = battle.fight.spotted
    still_there = [each for each in spotted if each.area in battle.roster[each.who].decoys]
    if still_there != spotted:
        battle.record(SightingsLeft(sightings=tuple(still_there)))


def _put_back(battle: Battle, who: Individual) -> None:
    """An enemy whom the players have yet to see comes back hidden."""
    if who.alias:
        areas = way_onto_the_map(battle, who, hidden=True)
        put_in_hiding(battle, who, areas[: who.profile.decoys])
    else:
        put_in_the_open(battle, who, way_onto_the_map(battle, who)[0])


def _deal_in(battle: Battle, dice: Dice, who: Individual) -> None:
    needed = cards_needed(battle, who)
    if len(who.hand) < needed:
        battle.record(CardsDrawn(who=who.id, hand=draw_hand(dice, who, needed)))
    if battle.in_a_round and who.id not in battle.fight.order:
        battle.record(RoundJoined(who=who.id))
