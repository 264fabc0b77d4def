"""One group's strike on a unit or the rampart: the check that it opens, and its outcome."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from warlog.domain.core.english import possessive
from warlog.domain.encounters.warfare.mechanics.losses import lose_unit
from warlog.domain.encounters.warfare.mechanics.targeting import distance_to
from warlog.domain.encounters.warfare.mechanics.unit_figures import (
    AIM,
    CHARGE,
    armor_modifiers,
    own_rank,
    strength_of,
    weapon_of,
)
from warlog.domain.encounters.warfare.pieces import (
    ARMOR,
    Assault,
    Group,
    Manner,
    Post,
    Unit,
    roll_call,
)
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.aspects import award_advantage, set_invokes
from warlog.domain.fate.checks.rolling import Attempt, Declared, open_check
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.mechanics.attacks import deal_stress
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import STYLE, Action, Outcome
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.stronghold.developments import Drawn
from warlog.domain.model.stronghold.units import Trait

STRIKE = "unit-strike"
BEAST_STRIKE = "beast-strike"
SIEGE = "siege"

CLASH_TAG = "clash"
"""On the effort of a group that fights hand to hand."""


def open_strike(referee: Referee[Warfare], group: Group, how: Declared | None = None) -> None:
    """Open the check of one group of the latest assault."""
    war = referee.fight
    strikers = [war.units[id] for id in group.strikers]
    attempt = _attempt(referee, strikers, group.target)
    if group.target == war.rampart_id:
        _strike_rampart(referee, attempt, how)
    else:
        _strike_unit(referee, attempt, strikers, war.units[group.target], how)


def _strike_rampart(referee: Referee[Warfare], attempt: Attempt, how: Declared | None) -> None:
    """Aim is part of the summed Siege that caps the stress, so it moves into the rank."""
    rampart = referee[referee.fight.rampart_id]
    modifiers = dict(attempt.modifiers)
    aim = modifiers.pop(AIM, 0)
    attempt = replace(attempt, rank=(attempt.rank or 0) + aim, modifiers=list(modifiers.items()))
    verb = "takes aim at" if aim else "shoots at"
    doing = f"{verb} the {rampart.name}"
    defence = Attempt(rampart, referee.fight.latest_assault.defence)
    open_check(referee, SIEGE, Action.ATTACK, doing, attempt, defence, how, about=(rampart.id,))


def _strike_unit(
    referee: Referee[Warfare],
    attempt: Attempt,
    strikers: Sequence[Unit],
    target: Unit,
    how: Declared | None,
) -> None:
    war = referee.fight
    assault = war.latest_assault
    charged = CHARGE in dict(attempt.modifiers)
    defence = unit_defence(referee, target, strikers, charged=charged)
    if assault.defence != ARMOR:
        defence = _ruled_defence(referee, target, defence, assault.defence)
    verb = _verb(assault, charged=charged)
    if war.forces[target.force].post is Post.BEAST:
        purpose = BEAST_STRIKE
        doing = f"{verb} {target.name}"
    else:
        purpose = STRIKE
        doing = f"{verb} {possessive(defence.who.name)} {target.name.lower()}"
    open_check(
        referee,
        purpose,
        Action.ATTACK,
        doing,
        attempt,
        defence,
        how,
        about=(target.id,),
        track=assault.track,
    )


def _ruled_defence(referee: Referee[Warfare], unit: Unit, usual: Attempt, skill: str) -> Attempt:
    """A skill that the unit lacks is its commander's. What adds to Armor does not count."""
    rank = own_rank(referee, unit, skill)
    if rank is None:
        return Attempt(usual.who, skill)
    return replace(usual, skill=skill, rank=rank, modifiers=())


def _verb(assault: Assault, *, charged: bool) -> str:
    if assault.manner is Manner.VOLLEY:
        return "shoots at"
    return "charges" if charged else "strikes"


def _attempt(referee: Referee[Warfare], strikers: Sequence[Unit], target: str) -> Attempt:
    """A group sums its units' strengths, and loses the distance once.

    A ruled skill that none of them has is their commander's.
    """
    war = referee.fight
    assault = war.latest_assault
    force = war.forces[assault.force]
    strengths = [strength_of(referee, unit, assault) for unit in strikers]
    modifiers = Counter[str]()
    for strength in strengths:
        modifiers.update(dict(strength.modifiers))
    modifiers["distance"] = -distance_to(war, assault, target)
    is_clash = assault.manner is not Manner.VOLLEY
    has_riders = any(war.has_trait(unit, Trait.MOUNTED_ARCHERS) for unit in strikers)
    has_summoned = any(war.has_trait(unit, Trait.SUMMONED) for unit in strikers)
    commander = war.commander_of(force)
    skill = assault.skill or (Skill.FIGHTING if is_clash else _ranged_skill(referee, strikers))
    tags = _tags(strikers, assault)
    if assault.skill and all(own_rank(referee, unit, skill) is None for unit in strikers):
        return Attempt(commander, skill, list(modifiers.items()), tags=tags)
    return Attempt(
        commander,
        skill,
        list(modifiers.items()),
        tags=tags,
        by="" if force.post is Post.BEAST else roll_call(strikers),
        rank=sum(strength.rank for strength in strengths),
        drawn=Drawn.CLASH if is_clash and not has_summoned else None,
        fortune=["riding"] if has_riders and assault.moved else [],
    )


def _ranged_skill(referee: Referee[Warfare], strikers: Sequence[Unit]) -> str:
    """Different skills may be summed, and then go by a general name."""
    weapons = [weapon_of(referee, unit) for unit in strikers]
    skills = {weapon.skill.value for weapon in weapons if weapon}
    return skills.pop() if len(skills) == 1 else "ranged"


def _tags(strikers: Sequence[Unit], assault: Assault) -> list[str]:
    """A stunt for one kind of unit serves only a group of that kind alone."""
    tags = [assault.track.value]
    kinds = {unit.kind for unit in strikers}
    if len(kinds) == 1:
        tags += kinds
    if assault.manner is not Manner.VOLLEY:
        tags.append(CLASH_TAG)
    return tags


def unit_defence(
    referee: Referee[Warfare], unit: Unit, strikers: Sequence[Unit] = (), *, charged: bool = False
) -> Attempt:
    """A unit defends with its Armor, under its commander."""
    war = referee.fight
    force = war.forces[unit.force]
    return Attempt(
        war.commander_of(force),
        ARMOR,
        armor_modifiers(referee, unit, strikers, charged=charged),
        by="" if force.post is Post.BEAST else unit.name,
        rank=war.kinds[unit.kind].armor,
    )


def resolve_strike(referee: Referee[Warfare], settled: Settled) -> None:
    """Unless it fails, it removes the unit. Style on either side earns an advantage."""
    check = settled.check
    [target] = check.about
    if settled.outcome is not Outcome.FAIL:
        lose_unit(referee, referee.fight.units[target])
    if check.margin >= STYLE:
        gain_advantage(referee, referee[check.actor.who], "Momentum")
    elif check.margin <= -STYLE:
        gain_advantage(referee, referee[check.opposition.who], "Firm Line")


def resolve_siege(referee: Referee[Warfare], settled: Settled) -> None:
    """A rampart takes stress as a character does."""
    deal_stress(referee, settled)


def resolve_beast_strike(referee: Referee[Warfare], settled: Settled) -> None:
    """A unit that is a character takes every shift as stress."""
    check = settled.check
    uncapped = check.but(actor=check.actor.but(cap_lifted=max(0, check.margin)))
    deal_stress(referee, replace(settled, check=uncapped))


def gain_advantage(referee: Referee[Warfare], who: Character, what: str) -> None:
    """One of the same name that is spent is renewed, so that the board does not fill with them."""
    name = f"{possessive(who.name)} {what}"
    aspects = referee.fight.aspects.values()
    spent = [aspect for aspect in aspects if aspect.name == name and not aspect.invokes]
    if spent:
        set_invokes(referee, spent[0], 1)
    elif not who.out:
        award_advantage(referee, who, name)
