"""Band Together, Heroic Action, Legendary Champion, Battle Master, Pushback and Aura of Terror."""

from collections.abc import Iterator

from warlog.domain.core.english import either, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare import strikes
from warlog.domain.encounters.warfare.decisions import awaited, decided
from warlog.domain.encounters.warfare.events import ForceMoved, TargetSwapped, UnitsJoined
from warlog.domain.encounters.warfare.forces import Force, Matter, Post
from warlog.domain.encounters.warfare.groups import label, read_some, take
from warlog.domain.encounters.warfare.marching import APPROACH, MARCH
from warlog.domain.encounters.warfare.mustering import stand_in
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.actions.invokes import sway
from warlog.domain.fate.checks.fortune import with_fortune
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.events import OrderSet, TurnBegan, TurnUsed
from warlog.domain.fate.handlers import Settled, Use
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Turn
from warlog.domain.fate.stunts.paying import pay
from warlog.domain.fate.tasks import Sequel
from warlog.domain.fate.zones import find_zone, neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Special, known_stunts
from warlog.domain.model.fate.checks import Action, Effort
from warlog.domain.model.fate.terms import Skill

TERROR = 4

Suggested = Iterator[tuple[str, ...]]


def band_together(referee: Referee[Warfare], use: Use) -> None:
    war = referee.fight
    if awaited(war, Matter.REPLY) != use.who.id or len(use.target) != 2:
        raise Refused(
            f"{use.stunt.name} answers a clash before it is rolled, and names two units: "
            "one that is targeted, and one to take its place."
        )
    assault = strikes.latest(war)
    units, targeted = war.units_of(war.forces[assault.against]), [g.target for g in assault.groups]
    spared = take(use.target[0], units, [u for u in units if u.id in targeted], "targeted")
    exposed = take(use.target[1], units, [u for u in units if u.id not in targeted], "untargeted")
    groups = tuple(g.but(target=exposed.id) if g.target == spared.id else g for g in assault.groups)
    pay(referee, use.who.id, use.stunt)
    war.record(TargetSwapped(spared=spared, exposed=exposed, assault=assault.but(groups=groups)))
    decided(war)
    strikes.roll(referee)


def swaps(referee: Referee[Warfare], use: Use) -> Suggested:
    war = referee.fight
    if awaited(war, Matter.REPLY) == use.who.id:
        units = war.units_of(war.forces[strikes.latest(war).against])
        pairs = strikes.swaps(war, strikes.latest(war))
        yield from dict.fromkeys(tuple(label(unit, units) for unit in pair) for pair in pairs)


def heroic_action(referee: Referee[Warfare], use: Use) -> None:
    war, who = referee.fight, use.who.id
    if not any(True for _ in between_turns(referee, use)):
        raise Refused(
            f"{use.stunt.name} is for a commander who has acted in this exchange, between turns."
        )
    pay(referee, who, use.stunt)
    if war.decisions:
        decided(war)
    war.record(TurnBegan(who=who, ahead_of=war.actor or ""))
    war.record(TurnUsed(turn=Turn(who=who, moved=True)))


def between_turns(referee: Referee[Warfare], use: Use) -> Suggested:
    war, force = referee.fight, referee.fight.led_by(use.who.id)
    between = war.turn and war.turn.fresh and not referee.paused()
    has_acted = force and force.acted_in == war.exchange
    if has_acted and (between or awaited(war, Matter.LAST_WORD) == use.who.id):
        yield ()


def legendary_champion(referee: Referee[Warfare], use: Use) -> None:
    war, effort = referee.fight, _group_to_lead(referee.fight, use.who)
    if effort is None:
        raise Refused(
            f"{use.stunt.name} is for a champion who has yet to act, "
            "while a group of their force is striking in a clash."
        )
    pay(referee, use.who.id, use.stunt)
    war.record(OrderSet(order=tuple(id for id in war.waiting if id != use.who.id), anew=False))
    sway(referee, with_fortune(referee, effort, use.stunt.name), f"has {use.who.name} in the van")


def in_the_van(referee: Referee[Warfare], use: Use) -> Suggested:
    if _group_to_lead(referee.fight, use.who):
        yield ()


def _group_to_lead(war: Warfare, who: Character) -> Effort | None:
    effort = war.check.actor if war.check else None
    if not (effort and "clash" in effort.tags and who.id in war.champions) or effort.hindered:
        return None
    own = war.force_with(who.id) == war.led_by(effort.who)
    return effort if own and who.id in war.waiting else None


def battle_master(referee: Referee[Warfare], use: Use) -> None:
    war, force = referee.fight, _force_to_split(referee.fight, use.who)
    if force is None or not use.target:
        raise Refused(
            f"{use.stunt.name} names one group of the commander's units, such as 2cavalry, "
            "before the first turn."
        )
    units = [unit for unit in war.units_of(force) if not unit.gift]
    group = read_some("+".join(use.target), units)
    if len(group) == len(war.units_of(force)):
        raise Refused(f"{use.who.name} must keep at least one unit.")
    pay(referee, use.who.id, use.stunt)
    leader = stand_in(referee, f"{possessive(use.who.name)} Wing", use.who)
    wing = Force(
        id=leader.id,
        commander=leader.id,
        side=force.side,
        post=Post.DETACHMENT,
        detached_from=force.id,
    )
    moved = tuple(unit.but(force=wing.id) for unit in group)
    war.record(UnitsJoined(force=wing, units=moved, stand_in=leader))
    referee.set_up_changed()


def wings(referee: Referee[Warfare], use: Use) -> Suggested:
    if force := _force_to_split(referee.fight, use.who):
        units = referee.fight.units_of(force)
        yield from [(unit.kind,) for unit in units[1:] if not unit.gift][-1:]


def _force_to_split(war: Warfare, who: Character) -> Force | None:
    split = any(force.detached_from == who.id for force in war.forces.values())
    return war.led_by(who.id) if war.untouched and not split else None


def pushback(referee: Referee[Warfare], use: Use) -> None:
    war, vacant = referee.fight, [zone for (zone,) in vacant_zones(referee, use)]
    typed = " ".join(use.target)
    zone = find_zone(typed, war.zones).id if typed else next(iter(vacant), "")
    if zone not in vacant:
        raise Refused(f"The enemy can be pushed back to {either(vacant) or 'no zone'}.")
    force = war.forces[use.about]
    war.record(
        ForceMoved(force=force.id, commander=force.commander, zone=zone, how="is driven back to")
    )


def vacant_zones(referee: Referee[Warfare], use: Use) -> Suggested:
    war = referee.fight
    force = war.forces.get(use.about)
    if force is None or force not in war.afield():
        return
    for zone in neighbours(war.zones, war.zone_of(force)):
        if not (war.forces_in(zone) or war.shelters(zone, force.side)):
            yield (zone,)


def aura_of_terror(referee: Referee[Warfare], task: Sequel) -> None:
    war, who, zone = referee.fight, referee[task.who], task.about[0]
    there = (unit for force in war.forces_in(zone, who.side.other) for unit in war.units_of(force))
    auras = [
        stunt.name
        for unit in there
        for stunt in known_stunts(referee.game.book, war.kinds[unit.kind].stunts)
        if any(each.key == "terror" for each in stunt.shaped(Special))
    ]
    if auras and not who.out:
        attempt = Attempt(who, Skill.COMMAND)
        open_check(referee, "terror", Action.OVERCOME, f"faces the {auras[0]}", attempt, TERROR)


def resolve_terror(referee: Referee[Warfare], settled: Settled) -> None:
    """The rest of the move is lost."""
    if not settled.succeeded:
        referee.agenda[:] = [
            task
            for task in referee.agenda
            if not (isinstance(task, Sequel) and task.key in (MARCH, APPROACH))
        ]
