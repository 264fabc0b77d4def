"""One-off stunts that belong to no single conflict."""

from collections.abc import Iterator

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.fate import tags
from warlog.domain.fate.actions.bases import take_turn
from warlog.domain.fate.actions.invokes import INVOKE
from warlog.domain.fate.checks.changes import change_effort
from warlog.domain.fate.events import Left, TurnUsed
from warlog.domain.fate.handlers import Target, Use
from warlog.domain.fate.harm import Absorption, absorb, strike
from warlog.domain.fate.mechanics.movement import read_path, walk, walk_unopposed
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.paying import pay
from warlog.domain.fate.tasks import Scorch
from warlog.domain.fate.thralls import the_dead
from warlog.domain.fate.zones import neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.hero import HeroHurt, Pull, Status, StatusChanged
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.factions.faction import LeaderDied
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.checks import Action, Effort
from warlog.domain.model.fate.terms import Skill, Slot, Track

SPARED = 4
"""How much of a backlash Hurt the Ones You Love takes off the region."""
SACRIFICE = "Burned by Another's Magic"


def savagery(_: Referee, who: Character, effort: Effort, mana: int) -> Effort:
    """Command lifts the cap on stress, and the target may mark a box on each track."""
    return effort.but(cap_lifted=who.rank(Skill.COMMAND), tags=(*effort.tags, tags.SAVAGE))


def chaotic_reserves(referee: Referee, who: Character, effort: Effort, mana: int) -> Effort:
    """Each mana that is drawn this way is a point of physical stress."""
    strike(referee, who.id, mana, Track.PHYSICAL, "Chaotic Reserves")
    return effort


def slip_away(referee: Referee, use: Use) -> None:
    """A step that no enemy can hinder."""
    walk_unopposed(referee, use.who, _short_path(referee, use))


def zones_next_door(referee: Referee, use: Use) -> Iterator[Target]:
    """Any will do to slip away to, so one is suggested."""
    if referee.fight.zones and use.who.zone:
        for zone in neighbours(referee.fight.zones, use.who.zone)[:1]:
            yield (zone,)


def quick_step(referee: Referee, use: Use) -> None:
    """A step that is no move, for one who then attacks."""
    who = take_turn(referee, use.who.id)
    if reason := referee.why_not_attack(who):
        raise Refused(reason)
    path = _short_path(referee, use)
    pay(referee, who.id, use.stunt)
    referee.record(TurnUsed(turn=referee.turn.but(must_attack=True)))
    walk(referee, use.who, path)


def enemies_next_door(referee: Referee, use: Use) -> Iterator[Target]:
    """The zones that a quick step could reach, with someone in them to attack."""
    fight = referee.fight
    who = use.who
    if (
        fight.actor != who.id
        or not fight.zones
        or referee.is_paused()
        or referee.why_not_attack(who)
    ):
        return
    for zone in neighbours(fight.zones, who.zone):
        if fight.in_zone(zone, who.side.other) and not referee.why_not_enter(who, zone):
            yield (zone,)


def _short_path(referee: Referee, use: Use) -> tuple[str, ...]:
    if not (referee.fight.zones and use.target):
        raise Refused(f"{use.stunt.name} needs a zone of the map to step to.")
    path = read_path(referee, use.who, use.target)
    if len(path) > use.n:
        raise Refused(f"{use.stunt.name} reaches {use.n} away, and {path[-1]} is {len(path)}.")
    return path


def weak_point(referee: Referee, use: Use) -> None:
    """Invoke one of the target's consequences on an open shot, with no fate point."""
    wounds = _wounds(referee, use.who)
    if not wounds:
        raise Refused(f"{use.stunt.name} needs an open shot at someone who has a consequence.")
    if use.target:
        wound = find(" ".join(use.target), wounds, "consequence")
    else:
        wound = next(iter(wounds.values()))
    pay(referee, use.who.id, use.stunt)
    effort = referee.check.actor.plus(wound.name, INVOKE)
    change_effort(
        referee, effort.but(paid_for=(*effort.paid_for, wound.id)), f'invokes "{wound.name}"'
    )


def weak_points(referee: Referee, use: Use) -> list[Target]:
    return [(id,) for id in _wounds(referee, use.who)]


def _wounds(referee: Referee, who: Character) -> dict[str, Aspect]:
    """The consequences of whoever they are shooting at, that are not yet invoked."""
    check = referee.fight.check
    if check is None:
        return {}
    shot = check.actor
    is_a_shot = shot.action is Action.ATTACK and shot.skill == Skill.MARKSMANSHIP
    if shot.who != who.id or not is_a_shot or shot.fixed or shot.by:
        return {}
    on_target = [each for each in referee.fight.aspects.values() if each.on == check.opposition.who]
    wounds = [each for each in on_target if each.scope is Scope.CONSEQUENCE]
    return {each.id: each for each in wounds if each.id not in shot.paid_for}


def hurt_the_ones_you_love(referee: Referee, use: Use) -> None:
    """Pass part of a backlash to someone dear. The opposition chooses whom."""
    victims = _loved_ones(referee, use.who)
    if not victims:
        raise Refused(f"{use.stunt.name} needs a backlash of their own, and someone dear to them.")
    victim = victims[0]
    if use.target and not use.who.ours:
        victim = referee.find(" ".join(use.target)).id
    if victim not in victims:
        raise Refused(f"{use.who.name} can pass the backlash only to one of their own.")
    task = referee.take_task()
    assert isinstance(task, Scorch)
    pay(referee, use.who.id, use.stunt)
    _sacrifice(referee, victim, use.stunt.name)
    if task.deficit > SPARED:
        referee.then(task.but(deficit=task.deficit - SPARED))


def someone_dear(referee: Referee, use: Use) -> list[Target]:
    return [(id,) for id in _loved_ones(referee, use.who)[:1]]


def _loved_ones(referee: Referee, who: Character) -> list[str]:
    """A hero's helpful relationships, or a foe's companions. Nobody, unless a backlash waits."""
    task = next(iter(referee.agenda), None)
    if referee.fight.check or not (isinstance(task, Scorch) and task.who == who.id):
        return []
    if not who.ours:
        return [each.id for each in referee.fight.standing(who.side) if each.id != who.id]
    world = referee.game.world
    dead_people = [id for id, each in world.people.items() if each.profile.dead]
    dead = (*referee.fight.killed, *the_dead(world), *dead_people)
    friends = [tie.other for tie in who.ties if tie.pull is Pull.HELPFUL and tie.other]
    return [id for id in friends if id not in dead]


def _sacrifice(referee: Referee, id: str, cause: str) -> None:
    """They fill their severe slot, or die if it is not free."""
    world = referee.game.world
    if id in referee.fight.characters:
        _sacrifice_in_the_fight(referee, referee[id])
    elif id not in world.heroes and id not in referee.game.book.all(StatBlock):
        world.people[id].restate(cause, dead=True)
    elif id not in world.heroes:
        leader = referee.game.book.all(StatBlock)[id]
        world.factions[leader.faction].record(LeaderDied(leader=id, name=leader.name))
    elif Slot.SEVERE in world.heroes[id].consequences:
        world.heroes[id].record(StatusChanged(status=Status.DEAD, cause=cause))
    else:
        world.heroes[id].record(HeroHurt(slot=Slot.SEVERE, text=SACRIFICE))


def _sacrifice_in_the_fight(referee: Referee, who: Character) -> None:
    if Slot.SEVERE in who.free_slots:
        severe = Absorption(Track.PHYSICAL, boxes=(), slots=(Slot.SEVERE,))
        absorb(referee, who.id, severe, {Slot.SEVERE: SACRIFICE})
        return
    referee.record(Left(who=who.id, how="dies of it", killed=True))
    if not who.out:
        referee.taken_out(who, None)
