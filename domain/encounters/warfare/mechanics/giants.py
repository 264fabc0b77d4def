"""A giant: a foe with Armor, who is its own commander and its own unit."""

from warlog.domain.encounters.warfare.pieces import ARMOR, Post
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.mechanics.attacks import ATTACK, WEAPONS
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import Check, Effort
from warlog.domain.model.fate.terms import Skill, Track
from warlog.domain.model.stronghold.units import Ranged, RangedSkill, UnitType

MAJOR_FORTUNE = ("giant size",) * 2
"""What a giant has against a hero alone. It is two sources of fortune."""


def is_giant(war: Warfare, id: str) -> bool:
    """Pelakhar is none, being a unit first and a character second."""
    force = war.led_by(id)
    if force is None or force.post is not Post.BEAST:
        return False
    return war.kinds[war.body_of(force).kind].body is None


def as_a_unit(giant: Character, id: str) -> UnitType:
    """Its figures as a unit are its skills."""
    marksmanship = giant.rank(Skill.MARKSMANSHIP)
    weapon = Ranged(skill=RangedSkill.MARKSMANSHIP, rank=marksmanship) if marksmanship > 0 else None
    return UnitType(
        id=id,
        name=giant.name,
        fighting=max(0, giant.rank(Skill.FIGHTING)),
        armor=max(0, giant.rank(ARMOR)),
        movement=max(0, giant.rank("movement")),
        ranged=weapon,
    )


def towers_over_a_hero(war: Warfare, check: Check, effort: Effort) -> bool:
    """Whether it is a giant's blow at a hero alone, or its defence against a hero's own."""
    if check.purpose != ATTACK or check.track is not Track.PHYSICAL:
        return False
    if not is_giant(war, effort.who):
        return False
    if effort.who == check.opposition.who:
        return war.characters[check.actor.who].is_hero
    target = war.characters[check.opposition.who]
    return effort.skill in WEAPONS and target.is_hero and not war.led_by(target.id)
