"""The figures that an army, a commander or an attaché fights with."""

from dataclasses import dataclass, field
from typing import Any

from warlog.domain.core import limits
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose, spelling
from warlog.domain.encounters.overworld.events.combat import HpChanged
from warlog.domain.encounters.overworld.events.rulings import SkillsRuled, UnitRuled
from warlog.domain.encounters.overworld.mechanics.damage import deal_damage
from warlog.domain.encounters.overworld.pieces.units import (
    AnyUnit,
    Army,
    Attache,
    Attribute,
    Commander,
    Stance,
)
from warlog.domain.encounters.overworld.rulings.subjects import of_units, war_of
from warlog.domain.encounters.overworld.setup.commanders import read_skill
from warlog.domain.model.figures import Figure, Parser
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.parsers import flag, number, one_of, optional, several, short_text

_any_number = number(-limits.NUMBER)

_OF_AN_ABILITY: dict[str, Parser] = {
    "bonus": _any_number,
    "advantage": flag,
    "only": optional(one_of(Stance, "roll")),
    "extra_range": number(),
    "extra_movement": number(),
    "note": optional(short_text),
}


def _restate(game: Game, unit: AnyUnit, **changes: object) -> None:
    war_of(game).record(UnitRuled(unit=unit.but(**changes)))


def _plain(name: str, parse: Parser, words: str = "") -> Figure[Any]:
    def write(game: Game, unit: AnyUnit, value: object) -> None:
        _restate(game, unit, **{name: value})

    return Figure(
        name, words=words, parse=parse, read=lambda unit: getattr(unit, name), write=write
    )


def _set_hp(game: Game, army: Army, hp: int) -> None:
    """At 0 it is destroyed. More than its full HP raises those too."""
    war = war_of(game)
    if hp == army.hp:
        return
    if army.at is None:
        raise Refused(f"{army.absence} Set {army.id}.at=HEX first, to bring them back.")
    if hp < army.hp:
        deal_damage(war, army, army.hp - hp)
        return
    if hp > army.full_hp:
        _restate(game, army, full_hp=hp)
    war.record(HpChanged(army=army.id, by=hp - army.hp, hp=hp))


def _set_full_hp(game: Game, army: Army, full_hp: int) -> None:
    _restate(game, army, full_hp=full_hp, hp=min(army.hp, full_hp))


@dataclass(frozen=True)
class _TypedSkill:
    """Two are alike if their names are, so that `-=` needs no attribute."""

    spelt: str
    typed: str = field(compare=False)


def _any_skill(game: Game, typed: object) -> _TypedSkill:
    """As `--skills` takes it, or as a pair of a name and an attribute."""
    text = ":".join(map(str, typed)) if isinstance(typed, list) else str(typed)
    name, _, _ = text.partition(":")
    return _TypedSkill(spelling(name), text)


def _set_skills(game: Game, commander: Commander, wanted: list[_TypedSkill]) -> None:
    """A skill that is given twice has its last attribute."""
    skills = dict(read_skill(game, each.typed, for_hero=commander.hero) for each in wanted)
    war_of(game).record(SkillsRuled(commander=commander.id, skills=tuple(skills.items())))


def _set_ability(game: Game, attache: Attache, part: str, typed: object) -> None:
    value = _OF_AN_ABILITY[part](game, typed)
    _restate(game, attache, ability=attache.ability.but(**{part: value}))


_OF_ANY_UNIT = (_plain("name", short_text), _plain("movement", number()))

ARMIES = of_units(
    Army,
    *_OF_ANY_UNIT,
    _plain("attribute", one_of(Attribute, "attribute")),
    _plain("value", number()),
    _plain("range", number(1)),
    Figure(
        "hp",
        words="HP",
        self_telling=True,
        parse=number(),
        read=lambda army: army.hp,
        write=_set_hp,
    ),
    Figure(
        "full_hp",
        words="full HP",
        parse=number(1),
        read=lambda army: army.full_hp,
        write=_set_full_hp,
    ),
)
COMMANDERS = of_units(
    Commander,
    *_OF_ANY_UNIT,
    *(_plain(attribute.value, _any_number, attribute.label) for attribute in Attribute),
    Figure(
        "skills",
        self_telling=True,
        parse=several(_any_skill, repeats=True),
        read=lambda commander: [list(pair) for pair in commander.skills],
        write=_set_skills,
    ),
    Figure(
        "tags",
        words="story tags",
        parse=several(short_text),
        read=lambda commander: list(commander.tags),
        write=lambda game, commander, tags: _restate(game, commander, tags=tuple(tags)),
    ),
    Figure(
        "class",
        parse=optional(short_text),
        read=lambda commander: commander.class_,
        write=lambda game, commander, name: _restate(game, commander, class_=name or ""),
    ),
    Figure(
        "kit",
        parse=optional(short_text),
        read=lambda commander: commander.kit,
        write=lambda game, commander, name: _restate(game, commander, kit=name or ""),
    ),
)
ATTACHES = of_units(
    Attache,
    *_OF_ANY_UNIT,
    Figure(
        "ability",
        words="{key}",
        key=lambda game, typed: choose(str(typed), _OF_AN_ABILITY, "part of an ability"),
        parse=lambda game, typed: typed,  # Each part is read in its own way, when it is written.
        read=lambda attache: attache.ability.model_dump(mode="json"),
        write=_set_ability,
    ),
)
