"""Rolling an assault, group by group, and what follows it."""

from collections import Counter
from dataclasses import replace

from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.assaults import ARMOR, target_of, zone_of_target
from warlog.domain.encounters.warfare.decisions import ask
from warlog.domain.encounters.warfare.events import AssaultDeclared
from warlog.domain.encounters.warfare.figures import CHARGE, has, protection, strength, weapon_of
from warlog.domain.encounters.warfare.forces import (
    Assault,
    Group,
    Manner,
    Matter,
    Post,
    Unit,
    roll_call,
)
from warlog.domain.encounters.warfare.losses import lose_unit
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.actions.attack import deal_stress
from warlog.domain.fate.aspects import award_advantage, set_invokes
from warlog.domain.fate.checks.rolling import Attempt, Declared, open_check
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import special
from warlog.domain.fate.stunts.triggers import fire
from warlog.domain.fate.tasks import Sequel, sequel
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import On
from warlog.domain.model.fate.checks import STYLE, Action, Outcome
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.stronghold.developments import Drawn
from warlog.domain.model.stronghold.units import Trait

STRIKE, SIEGE = "unit-strike", "siege"


def declare(referee: Referee[Warfare], assault: Assault, how: Declared | None = None) -> None:
    """The stunts and bonus of `how` go on the first group."""
    war, target = referee.fight, target_of(referee.fight, assault)
    commander = war.forces[assault.force].commander
    war.record(AssaultDeclared(assault=assault, commander=commander, target=target))
    may_reply = assault.manner is not Manner.VOLLEY and special(
        referee, referee[target], "band-together"
    )
    if not (may_reply and any(swaps(war, assault))):
        roll(referee, how)
    elif how and (how.stunt or how.bonus):
        raise Refused(
            f"{referee[target].name} may answer before anything is rolled, "
            "so stunts and bonuses go on `warfare continue`."
        )
    else:
        ask(war, Matter.REPLY, target)


def swaps(war: Warfare, assault: Assault) -> list[tuple[Unit, Unit]]:
    """Each targeted unit with each untargeted one that is any different."""
    units, targeted = war.units_of(war.forces[assault.against]), [g.target for g in assault.groups]
    return [
        (spared, exposed)
        for spared in units
        for exposed in units
        if spared.id in targeted and exposed.id not in targeted
        if (spared.kind, spared.owner) != (exposed.kind, exposed.owner)
    ]


def roll(referee: Referee[Warfare], how: Declared | None = None) -> None:
    war, assault = referee.fight, latest(referee.fight)
    who = war.forces[assault.force].commander
    _open(referee, assault.groups[0], how)
    later = (sequel("next-group", who, number) for number in range(1, len(assault.groups)))
    referee.then(*later, sequel("assault-over", who))


def latest(war: Warfare) -> Assault:
    assert war.assault is not None
    return war.assault


def gain_advantage(referee: Referee[Warfare], who: Character, what: str) -> None:
    """One of the same name that is spent is renewed, so that the board does not fill with them."""
    name = f"{possessive(who.name)} {what}"
    spent = (a for a in referee.fight.aspects.values() if a.name == name and not a.invokes)
    if old := next(spent, None):
        set_invokes(referee, old, 1)
    elif not who.out:
        award_advantage(referee, who, name)


def press_advantage(referee: Referee[Warfare]) -> None:
    """A clash and its outflanking are over. Whoever lost fewer units has won it."""
    war, assault = referee.fight, latest(referee.fight)
    forces = war.forces[assault.force], war.forces[assault.against]
    winner, loser = sorted(forces, key=lambda force: war.toll.count(force.id))
    decisive = war.toll.count(winner.id) < war.toll.count(loser.id)
    if decisive and all(force in war.afield() for force in forces):
        fire(referee, On.CLASH_WON, war.leader(winner), loser.id)


def next_group(referee: Referee[Warfare], task: Sequel) -> None:
    war = referee.fight
    group = latest(war).groups[int(task.about[0])]
    left = tuple(id for id in group.strikers if not war.units[id].lost)
    if left and (war.rampart if group.target == war.rampart_id else _stands(war, group.target)):
        _open(referee, group.but(strikers=left))


def assault_over(referee: Referee[Warfare], _: Sequel) -> None:
    war, assault = referee.fight, latest(referee.fight)
    striker, target = war.forces[assault.force], war.forces.get(assault.against)
    if target is None or target not in war.afield():
        return
    if assault.manner is Manner.OUTFLANK:
        press_advantage(referee)
    elif assault.manner is Manner.CLASH and striker in war.afield():
        ask(war, Matter.OUTFLANK, target.commander)
    elif assault.manner is Manner.VOLLEY and war.forces_in(war.zone_of(target), striker.side):
        gain_advantage(referee, war.leader(target), "Human Shield")


def resolve_strike(referee: Referee[Warfare], settled: Settled) -> None:
    check = settled.check
    if settled.outcome is not Outcome.FAIL:
        lose_unit(referee, referee.fight.units[check.about[0]])
    if check.margin >= STYLE:
        gain_advantage(referee, referee[check.actor.who], "Momentum")
    elif check.margin <= -STYLE:
        gain_advantage(referee, referee[check.opposition.who], "Firm Line")


def resolve_siege(referee: Referee[Warfare], settled: Settled) -> None:
    deal_stress(referee, settled)


def resolve_beast_strike(referee: Referee[Warfare], settled: Settled) -> None:
    """A unit that is a character takes every shift as stress."""
    check = settled.check
    uncapped = check.but(actor=check.actor.but(cap_lifted=max(0, check.margin)))
    deal_stress(referee, replace(settled, check=uncapped))


def sweep_zone(referee: Referee[Warfare], task: Sequel) -> None:
    """A unit that is a character has been struck as one already."""
    war = referee.fight
    for force in (each for each in war.forces_in(task.about[0]) if each.post is not Post.BEAST):
        units = war.units_of(force)
        referee.then(*(sequel("sweep-unit", task.who, u.id, check=task.check) for u in units))


def sweep_unit(referee: Referee[Warfare], task: Sequel) -> None:
    if task.check and _stands(referee.fight, task.about[0]):
        unit = referee.fight.units[task.about[0]]
        effort = task.check.actor.but(fixed=True, cards=0, pushed=0, castings=(), may_redraw=False)
        defence = _defence(referee, unit, [], charged=False)
        distance = [("distance", int(task.check.about[2]))]
        defence = replace(defence, modifiers=[*defence.modifiers, *distance])
        doing = f"sweeps {possessive(defence.who.name)} {unit.name.lower()}"
        open_check(referee, "unit-swept", Action.ATTACK, doing, effort, defence, about=(unit.id,))


def resolve_sweep(referee: Referee[Warfare], settled: Settled) -> None:
    if settled.succeeded:
        lose_unit(referee, referee.fight.units[settled.check.about[0]])


def _stands(war: Warfare, unit: str) -> bool:
    return not war.units[unit].lost


def _open(referee: Referee[Warfare], group: Group, how: Declared | None = None) -> None:
    war, assault = referee.fight, latest(referee.fight)
    strikers = [war.units[id] for id in group.strikers]
    attempt = _attempt(referee, assault, strikers, group.target)
    charged = CHARGE in dict(attempt.modifiers)
    verb = "shoots at" if assault.manner is Manner.VOLLEY else "charges" if charged else "strikes"
    if group.target == war.rampart_id:
        # Aim is part of the summed Siege that caps the stress.
        terms = dict(attempt.modifiers)
        aim = terms.pop("Aim", 0)
        attempt = replace(attempt, rank=(attempt.rank or 0) + aim, modifiers=list(terms.items()))
        defence, purpose = Attempt(referee[group.target], ARMOR), SIEGE
        doing = f"{'takes aim at' if aim else verb} the {defence.who.name}"
    else:
        unit = war.units[group.target]
        defence = _defence(referee, unit, strikers, charged=charged)
        purpose = STRIKE if defence.by else "beast-strike"
        whom = f"{possessive(defence.who.name)} {unit.name.lower()}" if defence.by else unit.name
        doing = f"{verb} {whom}"
    about = (group.target,)
    open_check(referee, purpose, Action.ATTACK, doing, attempt, defence, how, about=about)


def _attempt(
    referee: Referee[Warfare], assault: Assault, strikers: list[Unit], target: str
) -> Attempt:
    war, volley = referee.fight, assault.manner is Manner.VOLLEY
    force, kinds = war.forces[assault.force], {unit.kind for unit in strikers}
    rank, terms = 0, Counter[str]()
    for unit in strikers:
        own, more = strength(referee, unit, assault)
        rank += own
        terms.update(dict(more))
    terms["distance"] = -war.distance(war.zone_of(force), zone_of_target(war, target))
    skills = {weapon.skill.value for unit in strikers if (weapon := weapon_of(referee, unit))}
    riding = assault.moved and any(has(war, unit, Trait.MOUNTED_ARCHERS) for unit in strikers)
    drilled = not volley and not any(has(war, unit, Trait.SUMMONED) for unit in strikers)
    tags = ["physical", *(kinds if len(kinds) == 1 else ())]
    return Attempt(
        war.leader(force),
        (skills.pop() if len(skills) == 1 else "ranged") if volley else Skill.FIGHTING,
        list(terms.items()),
        tags=tags if volley else [*tags, "clash"],
        by="" if force.post is Post.BEAST else roll_call(strikers),
        rank=rank,
        drawn=Drawn.CLASH if drilled else None,
        fortune=["riding"] if riding else [],
    )


def _defence(
    referee: Referee[Warfare], unit: Unit, strikers: list[Unit], *, charged: bool
) -> Attempt:
    war = referee.fight
    force = war.forces[unit.force]
    return Attempt(
        war.leader(force),
        ARMOR,
        protection(referee, unit, strikers, charged),
        by="" if force.post is Post.BEAST else unit.name,
        rank=war.kinds[unit.kind].armor,
    )
