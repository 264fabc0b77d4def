"""A war's figures as short phrases, the same wherever they are told or shown."""

from warlog.domain.core.english import counted, listed
from warlog.domain.encounters.overworld.events.strategy import StrategyTried
from warlog.domain.encounters.overworld.pieces.advantages import Advantage
from warlog.domain.encounters.overworld.pieces.effects import Effect
from warlog.domain.encounters.overworld.pieces.throws import EXPLODES, Modifier, Throw
from warlog.domain.encounters.overworld.pieces.turns import MilitaryActions
from warlog.domain.encounters.overworld.pieces.units import Ability, Army, Attribute, Commander
from warlog.domain.encounters.overworld.state import War
from warlog.projections.narration import Narrator, Sentence, detail


def attributes(commander: Commander) -> str:
    """`Mighty 4, Deft 3, Smart 0`."""
    return ", ".join(f"{each.label} {commander.rating(each)}" for each in Attribute)


def ability(ability: Ability) -> str:
    """`+1 on attack and defence, +1 range`."""
    parts = []
    if on_rolls := str(Effect(ability.bonus, ability.edge)):
        rolls = ability.only or "attack and defence"
        parts.append(f"{on_rolls} on {rolls}")
    if ability.extra_range:
        parts.append(f"+{ability.extra_range} range")
    if ability.extra_movement:
        parts.append(f"+{ability.extra_movement} movement")
    if ability.note:
        parts.append(ability.note)
    return ", ".join(parts) or "no ability"


def advantage(war: War, advantage: Advantage) -> str:
    """`-2 on an enemy roll in 0305, 2 uses`."""
    effect = advantage.effect
    whose = "an enemy roll" if effect.hostile else "a roll"
    army = f" by {war.units[advantage.army].name}" if advantage.army else ""
    hex = f" in {advantage.hex}" if advantage.hex else ""
    uses = f", {counted(advantage.uses, 'use')}" if advantage.uses > 1 else ""
    return f"{effect} on {whose}{army}{hex}{uses}"


def military_actions(rule: MilitaryActions) -> str:
    """`Each unit has one military action a round.`"""
    each = "player" if rule is MilitaryActions.PER_PLAYER else "unit"
    return f"Each {each} has one military action a round."


def strategic_outcome(event: StrategyTried) -> str:
    """`modest success`, or `failure`."""
    return event.outcome.lower() or "failure"


def name_and_verb(narrator: Narrator[War], id: str, verb: str) -> str:
    """`Ash Pikes move`, but `Maren moves`."""
    ending = "" if isinstance(narrator.subject.units[id], Army) else "s"
    return f"{narrator.name(id)} {verb}{ending}"


def rolled(narrator: Narrator[War], throw: Throw) -> Sentence:
    """`Maren rolls 4, Deft +3 = 7.`"""
    rolls = name_and_verb(narrator, throw.who, "roll")
    return detail(f"{rolls} {working(throw)}.")


def working(throw: Throw) -> str:
    """`6 and 2, keeping 6, exploding with 3, Mighty +3, Odo (advantage) = 12`."""
    parts = [listed(throw.faces)]
    if len(throw.faces) > 1:
        parts.append(f"keeping {throw.kept}")
    if throw.further:
        how = "exploding with" if throw.kept == EXPLODES else "checked with"
        parts.append(f"{how} {listed(throw.further)}")
    if throw.total is None:
        return f"{', '.join(parts)}: a critical failure"
    parts += [_modifier(each) for each in throw.modifiers]
    if len(parts) == 1:
        return parts[0]
    return f"{', '.join(parts)} = {throw.total}"


def _modifier(modifier: Modifier) -> str:
    if modifier.edge:
        return f"{modifier.source} ({Effect(modifier.bonus, modifier.edge)})"
    return f"{modifier.source} {modifier.bonus:+d}"
