"""Ruling whose turn it is, the order of turns, the round and the exchange."""

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.events.rulings import ClockRuled, OrderRuled, TurnGiven
from warlog.domain.encounters.battle.mechanics.blows import (
    call_off,
    defend_unasked,
    is_stopped,
    settle_blow,
)
from warlog.domain.encounters.battle.mechanics.cards import card_to_play, deal_hands
from warlog.domain.encounters.battle.mechanics.decoys import raise_the_alarm
from warlog.domain.encounters.battle.mechanics.loose_ends import tie_up_loose_ends
from warlog.domain.encounters.battle.referee import begin_round, begin_turn
from warlog.domain.encounters.battle.state import ROUNDS, Battle, Stage
from warlog.domain.encounters.battle.stunts import keep_openings
from warlog.domain.model.game import Game
from warlog.domain.rules.missions.manifest import running


def anyone(game: Game, typed: object) -> str:
    """The id of an individual."""
    return running(game, Battle).find(str(typed)).id


def require_turns(battle: Battle) -> None:
    if battle.stage is Stage.SET_UP and battle.terms.kind.mapped:
        raise Refused("Play has not begun. `battle begin` deals the first cards.")
    if not battle.fight.on_the_map:
        raise Refused("No fight is being played in turns now.")


def set_turn(game: Game, battle: Battle, id: str) -> None:
    """It has a whole turn, even a second. One who is cut short before its action comes next."""
    require_turns(battle)
    tie_up_loose_ends(battle, game.dice)
    _finish_the_attack(game, battle)
    who = battle.roster[id]
    if not who.places:
        raise Refused(f"{who.name} is not in the zone, and takes no turn.")
    if not battle.in_a_round:
        _open_a_round(game, battle)
    fight = battle.fight
    cut_short = [fight.turn.who] if fight.turn and fight.turn.action else []
    then = tuple(each for each in (*cut_short, *fight.waiting) if each != id)
    battle.record(TurnGiven(who=id, then=then))
    raise_the_alarm(battle)
    begin_turn(battle, who)


def set_order(game: Game, battle: Battle, ids: list[str]) -> None:
    """Those who are not named follow as they were. Nobody gains or loses a turn."""
    require_turns(battle)
    if not battle.in_a_round:
        raise Refused("No round is under way. `battle round` settles the order of the next.")
    tie_up_loose_ends(battle, game.dice)
    order = battle.fight.order
    for id in ids:
        if id not in order:
            raise Refused(f"{battle.roster[id].name} has no turn in this round.")
    battle.record(OrderRuled(order=tuple(dict.fromkeys([*ids, *order]))))


def set_round(game: Game, battle: Battle, round: int) -> None:
    require_turns(battle)
    exchanges = battle.fight.exchanges
    counted_through = (exchanges - 1) * ROUNDS + round
    battle.record(ClockRuled(exchange=battle.exchange, exchanges=exchanges, round=counted_through))


def set_exchange(game: Game, battle: Battle, exchange: int) -> None:
    """The fight's own count moves with it, since a massacre's limit goes by that."""
    if not battle.exchange:
        raise Refused("The first exchange begins when the set-up is complete.")
    fight = battle.fight
    exchanges = fight.exchanges
    if fight.on_the_map:
        exchanges = max(1, exchanges + exchange - battle.exchange)
    round = fight.round + (exchanges - fight.exchanges) * ROUNDS
    battle.record(ClockRuled(exchange=exchange, exchanges=exchanges, round=round))


def _finish_the_attack(game: Game, battle: Battle) -> None:
    """Settle it with each choice made as `next` would make it, and with no stunt."""
    if battle.stage is Stage.DEFENCE:
        defend_unasked(battle, game.dice)
    if battle.stage is Stage.COUNTERED and is_stopped(battle):
        call_off(battle)
    elif battle.stage is Stage.COUNTERED:
        settle_blow(battle, game.dice)
    keep_openings(battle, [])


def _open_a_round(game: Game, battle: Battle) -> None:
    """Everyone plays their highest card."""
    if battle.fight.hands_spent:
        deal_hands(battle, game.dice)
    begin_round(battle, {who.id: card_to_play(who, None) for who in battle.present()})
