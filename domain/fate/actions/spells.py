"""Spells that are cast by themselves, with no check but the backlash."""

from collections.abc import Iterator

from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find, match
from warlog.domain.core.tally import Tally
from warlog.domain.fate.actions.bases import take_turn, use_action
from warlog.domain.fate.aspects import make_aspect
from warlog.domain.fate.events import Transformed
from warlog.domain.fate.handlers import Target, Use
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import held_by
from warlog.domain.fate.stunts.paying import pay, why_not_pay
from warlog.domain.fate.tasks import backlash_check
from warlog.domain.fate.thralls import the_dead, thrall_of
from warlog.domain.model.campaign.campaign import Remarked
from warlog.domain.model.characters.character import Character, Form
from warlog.domain.model.characters.hero import ThrallRaised
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH
from warlog.domain.model.characters.stunts import (
    Effect,
    Gift,
    Grant,
    Multi,
    Shape,
    Special,
    Stunt,
    Swap,
)
from warlog.domain.model.fate.aspects import Scope
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.fate.toughness import stress_boxes_for

THRALL = "thrall"
COLLECTIVE_WILL = "collective-will"
DEVOTED = 5
"""The disposition to which Collective Will raises a faction."""
_NO_TARGET_NEEDED: list[Target] = [()]


def is_cast_alone(stunt: Stunt) -> bool:
    """Whether it is a spell that does not ride on a check."""
    return bool(stunt.secret) and not stunt.has(Swap, Multi)


def cast(referee: Referee, use: Use) -> None:
    """Spend the action, unless it is swift, and the mana. The backlash check follows."""
    stunt = use.stunt
    who = use.who if stunt.swift else take_turn(referee, use.who.id)
    if stunt.id in who.enchantments:
        _cast_again(referee, who, stunt)
        return
    # What a foe gains by raising the dead or swaying a faction is for the table to say.
    is_story = stunt.has(Special) and not who.ours
    if not (use.target or is_story or why_not_pay(referee, who, stunt)):
        _require_no_target(referee, who, stunt)
    if not stunt.swift:
        use_action(referee)
    mana = pay(referee, who.id, stunt)
    if stunt.lasts:
        enchanted = referee[who.id].but(enchantments=(*who.enchantments, stunt.id))
        referee.record(Transformed(character=enchanted))
    if is_story:
        referee.game.campaign.record(Remarked(text=f"The table decides what {stunt.name} does."))
    else:
        for effect in stunt.effects:
            _work(referee, referee[who.id], effect, " ".join(use.target), stunt)
    referee.then(backlash_check(who.id, mana))


def _cast_again(referee: Referee, who: Character, stunt: Stunt) -> None:
    """A form that is in force can be put on or off, free. No other spell is cast twice."""
    forms = [each.name for each in stunt.shaped(Grant) if each.what is Gift.FORM]
    if not forms:
        raise Refused(f"{stunt.name} is already in force.")
    if not referee.turn.fresh:
        raise Refused(f"{stunt.name} is already in force. Shape changes as a turn begins.")
    _change_shape(referee, who, forms[0])


def _require_no_target(referee: Referee, who: Character, stunt: Stunt) -> None:
    targets = _targets(referee, who, stunt)
    if not targets:
        raise Refused(f"There is nobody to cast {stunt.name} on.")
    if targets != _NO_TARGET_NEEDED:
        raise Refused(f"Say whom {stunt.name} is for: {either(id for (id,) in targets)}.")


def castable(referee: Referee, who: Character) -> Iterator[tuple[Stunt, Target]]:
    """Each spell that they could cast by itself now, with a target for it."""
    for stunt in filter(is_cast_alone, held_by(referee, who)):
        if targets := _targets(referee, who, stunt):
            yield stunt, targets[0]


def _targets(referee: Referee, who: Character, stunt: Stunt) -> list[Target]:
    gifts = [each.what for each in stunt.shaped(Grant)]
    keys = [each.key for each in stunt.shaped(Special)]
    if stunt.id in who.enchantments:
        return _NO_TARGET_NEEDED if Gift.FORM in gifts and referee.turn.fresh else []
    if why_not_pay(referee, who, stunt):
        return []
    if Gift.PENALTY in gifts:
        enemies = referee.fight.standing(who.side.other)
        return [(each.id,) for each in enemies if not each.penalties]
    if THRALL in keys:
        return [(id,) for id in _raisable(referee, who)]
    if keys:
        return [(id,) for id in _willing(referee, who)]
    return _NO_TARGET_NEEDED


def _work(referee: Referee, who: Character, effect: Effect, typed: str, stunt: Stunt) -> None:
    match effect:
        case Grant(what=Gift.ASPECT):
            make_aspect(referee, typed or effect.name, Scope.MISSION, who.side, effect.n)
        case Grant(what=Gift.FORM):
            _change_shape(referee, who, effect.name)
        case Grant(what=Gift.PENALTY):
            target = referee.find(typed)
            penalties = Tally.of(dict(target.penalties.pairs) | {effect.name: effect.n})
            how = f"falls under {stunt.name}: {effect.name.title()} {effect.n}"
            referee.record(Transformed(character=target.but(penalties=penalties), how=how))
        case Special(key=key) if key == THRALL:
            dead = match(typed, ((id, id) for id in _raisable(referee, who)), "dead one to raise")
            referee.game.world.heroes[who.id].record(ThrallRaised(thrall=dead))
            referee.join(thrall_of(referee.game, who, dead), who)
        case Special(key=key) if key == COLLECTIVE_WILL:
            willing = {id: referee.game.world.factions[id] for id in _willing(referee, who)}
            faction = find(typed, willing, "faction at disposition 0 or more")
            faction.shift_disposition(max(0, DEVOTED - faction.disposition), stunt.name)


def _raisable(referee: Referee, who: Character) -> list[str]:
    """A caster has one thrall at most, and the dead serve one caster."""
    world = referee.game.world
    if who.id not in world.heroes or world.heroes[who.id].thrall:
        return []
    serving = [hero.thrall for hero in world.heroes.values()]
    return [id for id in the_dead(world) if id not in serving]


def _willing(referee: Referee, who: Character) -> list[str]:
    """The factions that a hero's Collective Will can win over."""
    if not who.ours:
        return []
    return [each.id for each in referee.game.world.minor_factions if each.disposition >= 0]


def _change_shape(referee: Referee, who: Character, id: str) -> None:
    shape = referee.game.book.all(Shape)[id]
    if who.form and who.form.name == shape.name:
        referee.record(Transformed(character=who.but(form=None), how="is human again"))
    else:
        how = f"takes the form of a {shape.name.lower()}"
        form = _form_of(who, shape)
        form = form.but(boxes=form.boxes + _big_bad_boxes(who))
        referee.record(Transformed(character=who.but(form=form), how=how))


def _big_bad_boxes(who: Character) -> int:
    """The physical ones, which the Autarch keeps in any shape."""
    if who.block != THE_AUTARCH:
        return 0
    return max(0, who.physical - stress_boxes_for(who.skills[Skill.PHYSIQUE]))


def _form_of(who: Character, shape: Shape) -> Form:
    skills = dict(who.skills.pairs)
    if shape.keeps is not None:
        skills = {skill: rank for skill, rank in skills.items() if skill in shape.keeps}
    for skill, above_lore in shape.from_lore:
        skills[skill] = who.skills[Skill.LORE] + above_lore
    return Form(
        name=shape.name,
        skills=Tally.of(skills),
        stunts=shape.stunts,
        aspects=shape.aspects,
        boxes=shape.boxes,
    )
