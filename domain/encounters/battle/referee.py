"""The order of turns, what follows by itself after a command, and when a fight is over."""

from collections.abc import Mapping
from typing import Any, Self

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.events.endings import FightClosed, FightEnded, HotspotSettled
from warlog.domain.encounters.battle.events.turns import (
    ActionSpent,
    CardsShown,
    SnapSpent,
    TurnBegan,
    TurnEnded,
)
from warlog.domain.encounters.battle.mechanics.aliases import unveil_those_in_view
from warlog.domain.encounters.battle.mechanics.blows import defence_is_over, end_defence
from warlog.domain.encounters.battle.mechanics.decoys import raise_the_alarm, spot_decoys
from warlog.domain.encounters.battle.mechanics.flight import fleers, let_escape, meet_fate
from warlog.domain.encounters.battle.mechanics.loose_ends import tie_up_loose_ends
from warlog.domain.encounters.battle.mechanics.people import reveal_people_in_view
from warlog.domain.encounters.battle.mechanics.sequels import open_next_sequel
from warlog.domain.encounters.battle.pieces.individual import Fate, Individual, Side
from warlog.domain.encounters.battle.pieces.outcomes import Ending
from warlog.domain.encounters.battle.result import fallen, finish
from warlog.domain.encounters.battle.state import Battle, Stage
from warlog.domain.model.game import Game
from warlog.domain.rules.campaign.rulings import Reason, give_reason
from warlog.domain.rules.commands import Rolling
from warlog.domain.rules.missions.encounter_command import EncounterCommand

_BETWEEN_ACTIONS = (Stage.DEAL, Stage.CARDS, Stage.TURN, Stage.WATCH, Stage.SPOTTED)


class BattleCommand(Rolling, EncounterCommand[Battle]):
    """A command after which the battle plays on to the table's next choice."""

    @classmethod
    def fitting(
        cls, game: Game, battle: Battle, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        return {id: who.name for id, who in battle.roster.items()} if field == "who" else None

    def perform(self, game: Game, battle: Battle) -> Self:
        resolved = super().perform(game, battle)
        proceed(game, battle)
        return resolved


class Recasting(BattleCommand):
    """A change to the sides or the ground, which the table may make at any time."""

    why: Reason = None

    def perform(self, game: Game, battle: Battle) -> Self:
        give_reason(game.campaign, self.why)
        resolved = self.run(game, battle) or self
        proceed_from_a_ruling(game, battle)
        return resolved


def proceed_from_a_ruling(game: Game, battle: Battle) -> None:
    """Put right what it has left hanging, judge the fight afresh, and play on."""
    tie_up_loose_ends(battle, game.dice)
    if battle.stage in (Stage.SET_UP, Stage.STRUGGLE):
        _judge_by_the_roster(battle)
    proceed(game, battle)


def proceed(game: Game, battle: Battle) -> None:
    """Play on through everything that leaves the table no choice."""
    unveil_those_in_view(battle)
    if battle.stage is Stage.DEFENCE and defence_is_over(battle):
        end_defence(battle, game.dice)
    if battle.stage in _BETWEEN_ACTIONS:
        _play_turns(battle)
    if battle.stage is Stage.PURSUIT:
        let_escape(battle)
        if not fleers(battle):
            battle.record(FightClosed())
            open_next_sequel(game, battle)
    unveil_those_in_view(battle)
    reveal_people_in_view(game, battle)
    # While a character is out, the table may still want to record a death.
    if battle.stage is Stage.AFTERMATH and not fallen(battle):
        finish(game, battle)


def begin_round(battle: Battle, cards: Mapping[str, int]) -> None:
    """Turns run from the highest card down. Equal cards go by advantage, and then by roster."""

    def precedence(who: Individual) -> tuple[int, bool]:
        return cards[who.id], who.side is battle.terms.advantaged

    order = sorted(battle.present(), key=precedence, reverse=True)
    shown = tuple((who.id, cards[who.id]) for who in order)
    battle.record(CardsShown(round=battle.fight.round + 1, cards=shown))


def begin_turn(battle: Battle, who: Individual) -> None:
    """The unaware have only their watch, and the turn of a tilted card has no action."""
    aware = who.side is not battle.fight.unaware
    battle.record(
        TurnBegan(
            who=who.id,
            guard=aware,
            defences=who.profile.defences if aware else 0,
            snap=aware,
            action=who.tilted != battle.fight.round,
        )
    )


def spend_snap(battle: Battle) -> None:
    """Use up the turn's one snap, or refuse."""
    if not battle.turn.snap:
        raise Refused(f"{battle.acting.name} has already taken this turn's snap.")
    battle.record(SnapSpent())


def spend_action(battle: Battle) -> None:
    """Use up the turn's one action, or refuse."""
    who = battle.acting
    if who.tilted == battle.fight.round:
        raise Refused(f"{who.name} is screening, and the turn of a tilted card has no action.")
    if not battle.turn.action:
        raise Refused(f"{who.name} has already taken this turn's action.")
    battle.record(ActionSpent())


def end_fight(battle: Battle, winner: Side | None, how: Ending) -> None:
    """However a massacre ends, its winner was fixed beforehand. A sequel settles no hotspot."""
    fight = battle.fight
    victims = battle.terms.victims
    battle.record(FightEnded(winner=victims.other if victims else winner, how=how))
    if victims:
        left_behind = [each for each in battle.members(victims) if not each.exit]
        doomed = [each for each in left_behind if each.fate not in (Fate.KILLED, Fate.ESCAPED)]
        meet_fate(battle, doomed, Fate(battle.terms.doom))
    if fight.infiltration:
        meet_fate(battle, battle.present(fight.quarry), Fate.ESCAPED)
    if not fight.quarry:
        battle.record(HotspotSettled(hotspot=fight.hotspot, holder=fight.winner))


def _play_turns(battle: Battle) -> None:
    """End each turn that has nothing left in it, and begin the next."""
    fight = battle.fight
    let_escape(battle)
    while True:
        _judge(battle)
        if fight.ended:
            return
        spot_decoys(battle)
        if fight.spotted:
            return
        if fight.turn:
            if not _turn_is_spent(battle):
                return
            battle.record(TurnEnded(who=fight.turn.who))
        else:
            raise_the_alarm(battle)
            who = _next_to_act(battle)
            if who is None:
                return
            begin_turn(battle, who)


def _next_to_act(battle: Battle) -> Individual | None:
    """Those who are out or gone take no turns."""
    waiting = (battle.roster[id] for id in battle.fight.waiting)
    return next((who for who in waiting if who.places), None)


def _turn_is_spent(battle: Battle) -> bool:
    who = battle.acting
    if not who.places:
        return True
    if who.side is battle.fight.unaware:
        return not battle.turn.action
    if who.decoys:
        # It may always still reveal itself, so its turn waits to be ended.
        return False
    return not (battle.turn.snap or battle.turn.action)


def _judge(battle: Battle) -> None:
    """End the fight once a side has nobody left in the zone. A massacre waits for its victims."""
    holding = [side for side in Side if battle.present(side)]
    victims = battle.terms.victims
    if not victims:
        if len(holding) < len(Side):
            end_fight(battle, holding[0] if holding else None, Ending.CLEARED)
    elif victims not in holding:
        end_fight(battle, victims.other, Ending.CLEARED)
    elif _time_is_up(battle):
        end_fight(battle, victims.other, Ending.TIME)


def _judge_by_the_roster(battle: Battle) -> None:
    """With nobody on a map yet. In the set-up, a side with no members is waiting for some."""
    if battle.stage is Stage.SET_UP and not all(battle.members(side) for side in Side):
        return
    holding = [side for side in Side if battle.fighting(side)]
    if len(holding) < len(Side):
        end_fight(battle, holding[0] if holding else None, Ending.CLEARED)


def _time_is_up(battle: Battle) -> bool:
    fight = battle.fight
    return not battle.in_a_round and fight.hands_spent and fight.exchanges >= battle.terms.limit
