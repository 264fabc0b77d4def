"""One-off stunts that belong to no single conflict."""

from collections.abc import Iterator
from typing import Any

from warlog.domain.characters.hero import HeroHurt, Pull, Status, StatusChanged
from warlog.domain.characters.opposition import StatBlock
from warlog.domain.errors import Refused
from warlog.domain.factions.faction import LeaderDied
from warlog.domain.fate.aspects import Aspect, Scope
from warlog.domain.fate.character import Character
from warlog.domain.fate.checks import Action, Effort
from warlog.domain.fate.commands import take_turn
from warlog.domain.fate.events import Left, TurnUsed
from warlog.domain.fate.harm import Way, absorb, strike
from warlog.domain.fate.moving import read_path, walk
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.swaying import INVOKE, sway
from warlog.domain.fate.tasks import Scorch, sequel
from warlog.domain.fate.terms import Skill, Slot, Track
from warlog.domain.fate.zones import neighbours
from warlog.domain.names import find
from warlog.domain.stunts.on_checks import RIDERS
from warlog.domain.stunts.one_offs.declaring import one_off, suggests
from warlog.domain.stunts.paying import pay
from warlog.domain.stunts.triggers import Use, does

SPARED = 4
SACRIFICE = "Burned by Another's Magic"


def _savagery(_: Referee[Any], who: Character, effort: Effort, mana: int) -> Effort:
    return effort.but(cap_lifted=who.rank(Skill.COMMAND), tags=(*effort.tags, "savage"))


def _chaotic_reserves(referee: Referee[Any], who: Character, effort: Effort, mana: int) -> Effort:
    strike(referee, who.id, mana, Track.PHYSICAL, "Chaotic Reserves")
    return effort


RIDERS.update({"savagery": _savagery, "chaotic-reserves": _chaotic_reserves})


@does("step")
def _slip_away(referee: Referee[Any], use: Use) -> None:
    path = _short_path(referee, use)
    referee.then(
        *(sequel("step", use.who.id, zone, int(n < len(path))) for n, zone in enumerate(path, 1))
    )


@suggests("step")
def _next_door(referee: Referee[Any], use: Use) -> Iterator[tuple[str, ...]]:
    if referee.fight.zones and use.who.zone:
        yield from ((zone,) for zone in neighbours(referee.fight.zones, use.who.zone)[:1])


@one_off("quick")
def _quick(referee: Referee[Any], use: Use) -> None:
    if reason := referee.bar_to_attacking(take_turn(referee, use.who.id)):
        raise Refused(reason)
    path = _short_path(referee, use)
    pay(referee, use.who.id, use.stunt)
    referee.record(TurnUsed(turn=referee.fight.turn.but(must_attack=True)))
    walk(referee, use.who, path)


@suggests("quick")
def _enemies_next_door(referee: Referee[Any], use: Use) -> Iterator[tuple[str, ...]]:
    fight, who = referee.fight, use.who
    barred = referee.paused() or referee.bar_to_attacking(who)
    if fight.actor == who.id and fight.zones and not barred:
        for zone in neighbours(fight.zones, who.zone):
            if fight.in_zone(zone, who.side.other) and not referee.bar_to_entering(who, zone):
                yield (zone,)


def _short_path(referee: Referee[Any], use: Use) -> tuple[str, ...]:
    if not (referee.fight.zones and use.target):
        raise Refused(f"{use.stunt.name} needs a zone of the map to step to.")
    if len(path := read_path(referee, use.who, use.target)) > use.n:
        raise Refused(f"{use.stunt.name} reaches {use.n} away, and {path[-1]} is {len(path)}.")
    return path


@one_off("weak-point", while_busy=True)
def _weak_point(referee: Referee[Any], use: Use) -> None:
    wounds = _wounds(referee, use.who)
    if not wounds:
        raise Refused(f"{use.stunt.name} needs an open shot at someone who has a consequence.")
    wound = (
        find(" ".join(use.target), wounds, "consequence")
        if use.target
        else next(iter(wounds.values()))
    )
    pay(referee, use.who.id, use.stunt)
    effort = referee.fight.check.actor.plus(wound.name, INVOKE)
    sway(referee, effort.but(paid_for=(*effort.paid_for, wound.id)), f'invokes "{wound.name}"')


@suggests("weak-point")
def _weak_points(referee: Referee[Any], use: Use) -> Iterator[tuple[str, ...]]:
    yield from ((id,) for id in _wounds(referee, use.who))


def _wounds(referee: Referee[Any], who: Character) -> dict[str, Aspect]:
    check = referee.fight.check
    shot = check and (check.actor.who, check.actor.action, check.actor.skill) == (
        who.id,
        Action.ATTACK,
        Skill.MARKSMANSHIP,
    )
    if not shot or check.actor.fixed or check.actor.by:
        return {}
    on_target = (a for a in referee.fight.aspects.values() if a.on == check.opposition.who)
    return {
        a.id: a
        for a in on_target
        if a.scope is Scope.CONSEQUENCE and a.id not in check.actor.paid_for
    }


@one_off("sacrifice", while_busy=True)
def _hurt_the_ones_you_love(referee: Referee[Any], use: Use) -> None:
    victims = _loved_ones(referee, use.who)
    if not victims:
        raise Refused(f"{use.stunt.name} needs a backlash of their own, and someone dear to them.")
    victim = (
        referee.find(" ".join(use.target)).id if use.target and not use.who.ours else victims[0]
    )
    if victim not in victims:
        raise Refused(f"{use.who.name} can pass the backlash only to one of their own.")
    task = referee.take_task()
    assert isinstance(task, Scorch)
    pay(referee, use.who.id, use.stunt)
    _sacrifice(referee, victim, use.stunt.name)
    if task.deficit > SPARED:
        referee.then(task.but(deficit=task.deficit - SPARED))


@suggests("sacrifice")
def _someone_dear(referee: Referee[Any], use: Use) -> Iterator[tuple[str, ...]]:
    yield from ((id,) for id in _loved_ones(referee, use.who)[:1])


def _loved_ones(referee: Referee[Any], who: Character) -> list[str]:
    task, world = next(iter(referee.agenda), None), referee.game.world
    if referee.fight.check or not (isinstance(task, Scorch) and task.who == who.id):
        return []
    if not who.ours:
        return [each.id for each in referee.fight.standing(who.side) if each.id != who.id]
    dead = {
        *referee.fight.killed,
        *(id for id, h in world.heroes.items() if h.status is Status.DEAD),
    }
    dead |= {id for faction in world.factions.values() for id in faction.dead_leaders}
    return [t.other for t in who.ties if t.pull is Pull.HELPFUL and t.other and t.other not in dead]


def _sacrifice(referee: Referee[Any], id: str, cause: str) -> None:
    """They fill their severe slot, or die if it is not free."""
    world = referee.game.world
    if who := referee.fight.characters.get(id):
        if Slot.SEVERE in who.free_slots:
            absorb(referee, id, Way(Track.PHYSICAL, (), (Slot.SEVERE,)), {Slot.SEVERE: SACRIFICE})
        else:
            referee.record(Left(who=id, how="dies of it", killed=True))
            if not who.out:
                referee.taken_out(who, None)
    elif (hero := world.heroes.get(id)) and Slot.SEVERE not in hero.consequences:
        hero.record(HeroHurt(slot=Slot.SEVERE, text=SACRIFICE))
    elif hero:
        hero.record(StatusChanged(status=Status.DEAD, cause=cause))
    else:
        leader = referee.game.book.all(StatBlock)[id]
        world.factions[leader.faction].record(LeaderDied(leader=id, name=leader.name))
