"""Spells that are cast by themselves, with no check but the backlash."""

from collections.abc import Iterator

from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find, match, new_id
from warlog.domain.core.tally import Tally
from warlog.domain.fate.actions.bases import take_turn, use_action
from warlog.domain.fate.aspects import make_aspect
from warlog.domain.fate.events import Transformed
from warlog.domain.fate.handlers import Use
from warlog.domain.fate.party import thrall_of
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import held_by
from warlog.domain.fate.stunts.paying import pay, why_not_pay
from warlog.domain.fate.tasks import sequel
from warlog.domain.model.characters.character import Character, Form
from warlog.domain.model.characters.hero import Status, ThrallRaised
from warlog.domain.model.characters.stunts import Gift, Grant, Multi, Shape, Special, Stunt, Swap
from warlog.domain.model.fate.aspects import Scope
from warlog.domain.model.fate.terms import Skill

DEVOTED = 5


def is_cast_alone(stunt: Stunt) -> bool:
    return bool(stunt.secret) and not stunt.has(Swap, Multi)


def cast(referee: Referee, use: Use) -> None:
    stunt = use.stunt
    who = use.who if stunt.swift else take_turn(referee, use.who.id)
    forms = [each.name for each in stunt.shaped(Grant) if each.what is Gift.FORM]
    if stunt.id in who.enchantments:
        if not forms:
            raise Refused(f"{stunt.name} is already in force.")
        if not referee.turn.fresh:
            raise Refused(f"{stunt.name} is already in force. Shape changes as a turn begins.")
        _change_shape(referee, who, forms[0])
        return
    if not use.target and not why_not_pay(referee, who, stunt):
        _require_no_target(referee, who, stunt)
    if not stunt.swift:
        use_action(referee)
    mana = pay(referee, who.id, stunt)
    if stunt.lasts:
        referee.record(
            Transformed(character=referee[who.id].but(enchantments=(*who.enchantments, stunt.id)))
        )
    for effect in stunt.effects:
        _work(referee, referee[who.id], effect, " ".join(use.target), stunt)
    referee.then(sequel("backlash", who.id, mana))


def _require_no_target(referee: Referee, who: Character, stunt: Stunt) -> None:
    targets = _targets(referee, who, stunt)
    if not targets:
        raise Refused(f"There is nobody to cast {stunt.name} on.")
    if targets != [""]:
        raise Refused(f"Say whom {stunt.name} is for: {either(targets)}.")


def castable(referee: Referee, who: Character) -> Iterator[tuple[Stunt, tuple[str, ...]]]:
    for stunt in filter(is_cast_alone, held_by(referee, who)):
        for target in _targets(referee, who, stunt)[:1]:
            yield stunt, (target,) if target else ()


def _targets(referee: Referee, who: Character, stunt: Stunt) -> list[str]:
    """An empty name stands for a spell that takes no target."""
    gifts, keys = [g.what for g in stunt.shaped(Grant)], [s.key for s in stunt.shaped(Special)]
    if stunt.id in who.enchantments:
        return [""] if Gift.FORM in gifts and referee.turn.fresh else []
    if why_not_pay(referee, who, stunt):
        return []
    if Gift.PENALTY in gifts:
        return [each.id for each in referee.fight.standing(who.side.other) if not each.penalties]
    if "thrall" in keys:
        return _the_dead(referee, who)
    return _willing(referee, who) if keys else [""]


def _work(referee: Referee, who: Character, effect: object, typed: str, stunt: Stunt) -> None:
    match effect:
        case Grant(what=Gift.ASPECT):
            new_id(name := typed or effect.name)
            make_aspect(referee, name, Scope.MISSION, who.side, effect.n)
        case Grant(what=Gift.FORM):
            _change_shape(referee, who, effect.name)
        case Grant(what=Gift.PENALTY):
            target = referee.find(typed)
            penalties = Tally.of(dict(target.penalties.pairs) | {effect.name: effect.n})
            how = f"falls under {stunt.name}: {effect.name.title()} {effect.n}"
            referee.record(Transformed(character=target.but(penalties=penalties), how=how))
        case Special(key="thrall"):
            dead = match(typed, ((id, id) for id in _the_dead(referee, who)), "dead one to raise")
            referee.game.world.heroes[who.id].record(ThrallRaised(thrall=dead))
            referee.join(thrall_of(referee.game, who, dead), who)
        case Special(key="collective-will"):
            willing = {id: referee.game.world.factions[id] for id in _willing(referee, who)}
            faction = find(typed, willing, "faction at disposition 0 or more")
            faction.shift_disposition(max(0, DEVOTED - faction.disposition), stunt.name)


def _the_dead(referee: Referee, who: Character) -> list[str]:
    """A caster has one thrall at most, and the dead serve one caster."""
    world = referee.game.world
    if who.id not in world.heroes or world.heroes[who.id].thrall:
        return []
    dead = [id for id, hero in world.heroes.items() if hero.status is Status.DEAD]
    dead += [id for faction in world.factions.values() for id in faction.dead_leaders]
    return [id for id in dead if id not in (hero.thrall for hero in world.heroes.values())]


def _willing(referee: Referee, who: Character) -> list[str]:
    return [
        each.id for each in referee.game.world.minor_factions if each.disposition >= 0 and who.ours
    ]


def _change_shape(referee: Referee, who: Character, id: str) -> None:
    shape = referee.game.book.all(Shape)[id]
    if who.form and who.form.name == shape.name:
        referee.record(Transformed(character=who.but(form=None), how="is human again"))
        return
    kept = {
        skill: rank for skill, rank in who.skills if shape.keeps is None or skill in shape.keeps
    }
    skills = kept | {skill: who.skills[Skill.LORE] + more for skill, more in shape.from_lore}
    form = Form(
        name=shape.name,
        skills=Tally.of(skills),
        stunts=shape.stunts,
        aspects=shape.aspects,
        boxes=shape.boxes,
    )
    referee.record(
        Transformed(character=who.but(form=form), how=f"takes the form of a {shape.name.lower()}")
    )
