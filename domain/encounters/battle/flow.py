"""What follows by itself after a command, up to the table's next choice."""

from warlog.domain.encounters.battle.contest import defence_is_spent, end_defence
from warlog.domain.encounters.battle.decoys import look_about
from warlog.domain.encounters.battle.flight import SequelsQueued, befall, fleers, let_escape
from warlog.domain.encounters.battle.individual import Fate
from warlog.domain.encounters.battle.plan import Kind, Plan, Sequel
from warlog.domain.encounters.battle.quick import made_up_zone
from warlog.domain.encounters.battle.result import fallen, finish
from warlog.domain.encounters.battle.rounds import TurnEnded, alert, begin_turn, turn_is_spent
from warlog.domain.encounters.battle.state import Battle, FightOpened, Stage
from warlog.domain.encounters.battle.victory import FightClosed, judge
from warlog.domain.model.game import Game


def proceed(game: Game, battle: Battle) -> None:
    if battle.stage is Stage.DEFENCE and defence_is_spent(battle):
        end_defence(battle, game.dice)
    if battle.stage in (Stage.DEAL, Stage.CARDS, Stage.TURN, Stage.WATCH, Stage.SPOTTED):
        _play_on(battle)
    if battle.stage is Stage.PURSUIT:
        let_escape(battle)
        if not fleers(battle):
            _close(game, battle)
    # While a character is out, the table may still want to record a death.
    if battle.stage is Stage.AFTERMATH and not fallen(battle):
        finish(game, battle)


def _play_on(battle: Battle) -> None:
    """Through every turn that leaves nothing to choose."""
    fight = battle.fight
    let_escape(battle)
    while not judge(battle):
        look_about(battle)
        if fight.spotted or (fight.turn and not turn_is_spent(battle)):
            return
        if fight.turn:
            battle.record(TurnEnded(who=fight.turn.who))
            continue
        alert(battle)
        waiting = [battle.roster[id] for id in fight.waiting if battle.roster[id].places]
        if not waiting:
            return
        begin_turn(battle, waiting[0])


def _close(game: Game, battle: Battle) -> None:
    battle.record(FightClosed())
    while battle.sequels and battle.fight.closed:
        sequel = battle.sequels[0]
        battle.record(SequelsQueued(sequels=tuple(battle.sequels[1:])))
        # After a reversal one pursuer has several fleers, and an earlier sequel may have felled it.
        if any(battle.roster[id].able for id in sequel.pursuers):
            _open(game, battle, sequel)
        else:
            befall(battle, (battle.roster[id] for id in sequel.fleers), Fate.ESCAPED)


def _open(game: Game, battle: Battle, sequel: Sequel) -> None:
    quarry = battle.roster[sequel.fleers[0]].side
    plan = Plan(
        kind=sequel.kind,
        aggressor=quarry if sequel.kind is Kind.AMBUSH else quarry.other,
        map=made_up_zone(game.dice.shuffle()),
    )
    wanted = (*sequel.fleers, *sequel.pursuers)
    members = tuple(id for id, each in battle.roster.items() if id in wanted and each.able)
    battle.record(
        FightOpened(hotspot=battle.fight.hotspot, plan=plan, members=members, quarry=quarry)
    )
