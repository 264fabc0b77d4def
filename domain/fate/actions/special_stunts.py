"""One-off stunts that belong to no single conflict."""

from collections.abc import Iterator

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.fate.actions.bases import take_turn
from warlog.domain.fate.actions.invokes import INVOKE, sway
from warlog.domain.fate.actions.move import read_path, walk
from warlog.domain.fate.events import Left, TurnUsed
from warlog.domain.fate.handlers import Use
from warlog.domain.fate.harm import Way, absorb, strike
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.paying import pay
from warlog.domain.fate.tasks import Scorch, sequel
from warlog.domain.fate.zones import neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.hero import HeroHurt, Pull, Status, StatusChanged
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.factions.faction import LeaderDied
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.checks import Action, Effort
from warlog.domain.model.fate.terms import Skill, Slot, Track

SPARED = 4
SACRIFICE = "Burned by Another's Magic"


def savagery(_: Referee, who: Character, effort: Effort, mana: int) -> Effort:
    return effort.but(cap_lifted=who.rank(Skill.COMMAND), tags=(*effort.tags, "savage"))


def chaotic_reserves(referee: Referee, who: Character, effort: Effort, mana: int) -> Effort:
    strike(referee, who.id, mana, Track.PHYSICAL, "Chaotic Reserves")
    return effort


def slip_away(referee: Referee, use: Use) -> None:
    path = _short_path(referee, use)
    referee.then(
        *(sequel("step", use.who.id, zone, int(n < len(path))) for n, zone in enumerate(path, 1))
    )


def zones_next_door(referee: Referee, use: Use) -> Iterator[tuple[str, ...]]:
    if referee.fight.zones and use.who.zone:
        yield from ((zone,) for zone in neighbours(referee.fight.zones, use.who.zone)[:1])


def quick_step(referee: Referee, use: Use) -> None:
    if reason := referee.why_not_attack(take_turn(referee, use.who.id)):
        raise Refused(reason)
    path = _short_path(referee, use)
    pay(referee, use.who.id, use.stunt)
    referee.record(TurnUsed(turn=referee.turn.but(must_attack=True)))
    walk(referee, use.who, path)


def enemies_next_door(referee: Referee, use: Use) -> Iterator[tuple[str, ...]]:
    fight, who = referee.fight, use.who
    barred = referee.paused() or referee.why_not_attack(who)
    if fight.actor == who.id and fight.zones and not barred:
        for zone in neighbours(fight.zones, who.zone):
            if fight.in_zone(zone, who.side.other) and not referee.why_not_enter(who, zone):
                yield (zone,)


def _short_path(referee: Referee, use: Use) -> tuple[str, ...]:
    if not (referee.fight.zones and use.target):
        raise Refused(f"{use.stunt.name} needs a zone of the map to step to.")
    if len(path := read_path(referee, use.who, use.target)) > use.n:
        raise Refused(f"{use.stunt.name} reaches {use.n} away, and {path[-1]} is {len(path)}.")
    return path


def weak_point(referee: Referee, use: Use) -> None:
    wounds = _wounds(referee, use.who)
    if not wounds:
        raise Refused(f"{use.stunt.name} needs an open shot at someone who has a consequence.")
    wound = (
        find(" ".join(use.target), wounds, "consequence")
        if use.target
        else next(iter(wounds.values()))
    )
    pay(referee, use.who.id, use.stunt)
    effort = referee.check.actor.plus(wound.name, INVOKE)
    sway(referee, effort.but(paid_for=(*effort.paid_for, wound.id)), f'invokes "{wound.name}"')


def weak_points(referee: Referee, use: Use) -> Iterator[tuple[str, ...]]:
    yield from ((id,) for id in _wounds(referee, use.who))


def _wounds(referee: Referee, who: Character) -> dict[str, Aspect]:
    check = referee.fight.check
    if check is None:
        return {}
    shot = check.actor
    is_a_shot = shot.action is Action.ATTACK and shot.skill == Skill.MARKSMANSHIP
    if shot.who != who.id or not is_a_shot or shot.fixed or shot.by:
        return {}
    on_target = (a for a in referee.fight.aspects.values() if a.on == check.opposition.who)
    return {
        a.id: a
        for a in on_target
        if a.scope is Scope.CONSEQUENCE and a.id not in check.actor.paid_for
    }


def hurt_the_ones_you_love(referee: Referee, use: Use) -> None:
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


def someone_dear(referee: Referee, use: Use) -> Iterator[tuple[str, ...]]:
    yield from ((id,) for id in _loved_ones(referee, use.who)[:1])


def _loved_ones(referee: Referee, who: Character) -> list[str]:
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


def _sacrifice(referee: Referee, id: str, cause: str) -> None:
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
