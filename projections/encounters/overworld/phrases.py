"""A war's figures as short phrases, the same in the log and on the board."""

from warlog.domain.core.english import counted, listed
from warlog.domain.encounters.overworld.effects import Effect
from warlog.domain.encounters.overworld.rolling import EXPLODES, Modifier, Throw
from warlog.domain.encounters.overworld.state import Advantage, War
from warlog.domain.encounters.overworld.units import Ability, Army, Attribute, Commander


def strength(army: Army) -> str:
    return f"{army.attribute.label} {army.value}"


def attributes(commander: Commander) -> str:
    return ", ".join(f"{each.label} {commander.rating(each)}" for each in Attribute)


def ability(ability: Ability) -> str:
    on_rolls = str(Effect(ability.bonus, int(ability.advantage)))
    parts = (
        on_rolls and f"{on_rolls} on {ability.only or 'attack and defence'}",
        ability.extra_range and f"+{ability.extra_range} range",
        ability.extra_movement and f"+{ability.extra_movement} movement",
        ability.note,
    )
    return ", ".join(str(part) for part in parts if part) or "no ability"


def advantage(war: War, advantage: Advantage) -> str:
    effect = advantage.effect
    whose = "an enemy roll" if effect.hostile else "a roll"
    army = f" by {war.units[advantage.army].name}" if advantage.army else ""
    hex = f" in {advantage.hex}" if advantage.hex else ""
    uses = f", {counted(advantage.uses, 'use')}" if advantage.uses > 1 else ""
    return f"{effect} on {whose}{army}{hex}{uses}"


def working(throw: Throw) -> str:
    """`6 and 2, keeping 6, exploding with 3, Mighty +3, Odo advantage = 12`."""
    parts = [listed(throw.faces)]
    if len(throw.faces) > 1:
        parts.append(f"keeping {throw.kept}")
    if throw.further:
        how = "exploding with" if throw.kept == EXPLODES else "checked with"
        parts.append(f"{how} {listed(throw.further)}")
    if throw.total is None:
        return f"{', '.join(parts)}: a critical failure"
    parts += map(_modifier, throw.modifiers)
    return f"{', '.join(parts)} = {throw.total}" if len(parts) > 1 else parts[0]


def total(throw: Throw) -> str:
    return "a critical failure" if throw.total is None else str(throw.total)


def _modifier(modifier: Modifier) -> str:
    effect = str(Effect(modifier.bonus, modifier.edge)) or "+0"
    return f"{modifier.source} ({effect})" if modifier.edge else f"{modifier.source} {effect}"
