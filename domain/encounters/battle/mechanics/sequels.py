"""The fights that pursuits lead to, which are played on new ground once every chase is settled."""

from warlog.domain.encounters.battle.events.pursuit import SequelsQueued
from warlog.domain.encounters.battle.events.setup import FightOpened
from warlog.domain.encounters.battle.mechanics.flight import followers, meet_fate
from warlog.domain.encounters.battle.mechanics.terrain import make_up_a_zone
from warlog.domain.encounters.battle.pieces.individual import Fate, Individual, Side
from warlog.domain.encounters.battle.pieces.outcomes import Sequel
from warlog.domain.encounters.battle.pieces.terms import Kind, Terms
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game


def queue_sequel(battle: Battle, kind: Kind, fleer: Individual) -> None:
    """All of one side who slipped away are hunted in the same infiltration."""
    sequels = list(battle.sequels)
    hunted: tuple[str, ...] = (fleer.id,)
    pursuers = tuple(each.id for each in followers(battle, fleer))
    infiltration = _infiltration_of(battle, fleer.side)
    if kind is Kind.AMBUSH and infiltration:
        sequels.remove(infiltration)
        hunted = infiltration.fleers + hunted
        pursuers = infiltration.pursuers + pursuers
    sequels.append(Sequel(kind=kind, fleers=hunted, pursuers=pursuers))
    battle.record(SequelsQueued(sequels=tuple(sequels)))


def open_next_sequel(game: Game, battle: Battle) -> None:
    """Open the first that still has a pursuer, if any has. The fleers of those before it escape."""
    while battle.sequels:
        sequel, *later = battle.sequels
        battle.record(SequelsQueued(sequels=tuple(later)))
        # After a reversal one pursuer has several fleers, and an earlier sequel may have felled it.
        hunted = [battle.roster[id] for id in sequel.fleers if battle.roster[id].able]
        if hunted and any(battle.roster[id].able for id in sequel.pursuers):
            _open(game, battle, sequel)
            return
        meet_fate(battle, hunted, Fate.ESCAPED)


def _open(game: Game, battle: Battle, sequel: Sequel) -> None:
    """The fleers lie hidden in an infiltration, and the pursuers press a clash."""
    quarry = _quarry_of(battle, sequel)
    aggressor = quarry if sequel.kind is Kind.AMBUSH else quarry.other
    terms = Terms(kind=sequel.kind, aggressor=aggressor, map=make_up_a_zone(game.dice.shuffle()))
    involved = (*sequel.fleers, *sequel.pursuers)
    members = tuple(id for id, each in battle.roster.items() if id in involved and each.able)
    battle.record(
        FightOpened(hotspot=battle.fight.hotspot, plan=terms, members=members, quarry=quarry)
    )


def _infiltration_of(battle: Battle, side: Side) -> Sequel | None:
    """The one that is waiting to be played, in which that side is hunted."""
    for sequel in battle.sequels:
        if sequel.kind is Kind.AMBUSH and _quarry_of(battle, sequel) is side:
            return sequel
    return None


def _quarry_of(battle: Battle, sequel: Sequel) -> Side:
    return battle.roster[sequel.fleers[0]].side
