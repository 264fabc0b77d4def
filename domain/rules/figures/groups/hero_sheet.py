"""The figures of who a hero is: name, skills, aspects, relationships and asset."""

from typing import Any, Literal

from warlog.domain.core.events import Event
from warlog.domain.core.values import Amount, Name, Value
from warlog.domain.model.characters.hero import (
    HIGHEST_RANK,
    MOST_ADVANCES,
    AdvancesMarked,
    AdvancesWaiting,
    Asset,
    AssetChanged,
    Hero,
    HeroDescribed,
    MasteryChanged,
    Pull,
    RelationshipFormed,
    SkillsPlaced,
    Tie,
    Trait,
    TraitWorded,
)
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.figures import BY_HAND, Figure, Parser, as_json
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.stronghold import Theme
from warlog.domain.rules.characters.creation import peak_of
from warlog.domain.rules.characters.relationships import other_character
from warlog.domain.rules.figures.parsers import (
    flag,
    number,
    one_of,
    optional,
    several,
    short_text,
    table_of,
)

_skill = one_of(Skill, "skill")


class WrittenTie(Value):
    other: str
    skill: Skill
    text: Name


class WrittenAssetTie(Value):
    pull: Pull
    skill: Skill
    text: Name
    other: Literal[""] = ""


class WrittenAsset(Value):
    name: Name
    ties: tuple[WrittenAssetTie, ...] = ()


class Mastery(Value):
    skill: Skill
    rank: Amount


def restated_by(event: type[Event[Hero]], field: str, parse: Parser) -> Figure[Hero]:
    """A field of a hero that is written by an event which repeats its neighbours too."""

    def read(hero: Hero) -> Any:
        value = getattr(hero, field)
        if isinstance(value, list):
            return list(value)
        return None if value == "" else value

    def write(game: Game, hero: Hero, value: object) -> None:
        fields = {name: getattr(hero, name) for name in event.model_fields}
        fields[field] = value
        given = {name: each for name, each in fields.items() if each is not None}
        hero.record(event.model_validate(given))

    return Figure(field, parse=parse, read=read, write=write)


def _set_skill(game: Game, hero: Hero, skill: Skill, rank: int) -> None:
    peak = hero.peak or peak_of(hero.skills | {skill: rank})
    hero.record(SkillsPlaced(ranks=((skill, rank),), peak=peak))


def _set_advances(game: Game, hero: Hero, skill: Skill, advances: int) -> None:
    hero.record(AdvancesMarked(skill=skill, advances=advances, cause=BY_HAND))


def _set_waiting_advances(game: Game, hero: Hero, waiting: int) -> None:
    hero.record(AdvancesWaiting(waiting=waiting))


def _set_aspect(game: Game, hero: Hero, trait: Trait, text: str | None) -> None:
    hero.record(TraitWorded(trait=trait, text=text or ""))


def _relationships(hero: Hero) -> dict[Pull, dict[str, Any]]:
    ties = hero.relationships.items()
    return {pull: tie.model_dump(mode="json", exclude={"pull"}) for pull, tie in ties}


def _set_relationship(game: Game, hero: Hero, pull: Pull, written: WrittenTie) -> None:
    other = other_character(game, written.other, hero)
    tie = Tie(pull=pull, skill=written.skill, text=written.text, other=other)
    hero.record(RelationshipFormed(tie=tie))


def _set_asset(game: Game, hero: Hero, written: WrittenAsset | None) -> None:
    asset = Asset.model_validate(written.model_dump()) if written else None
    hero.record(AssetChanged(asset=asset))


def _set_mastered(game: Game, hero: Hero, written: list[Mastery]) -> None:
    hero.record(MasteryChanged(mastered=tuple((each.skill, each.rank) for each in written)))


SHEET_FIGURES: tuple[Figure[Hero], ...] = (
    restated_by(HeroDescribed, "name", short_text),
    restated_by(HeroDescribed, "veteran", flag),
    restated_by(HeroDescribed, "link", optional(one_of(Theme, "Stronghold aspect"))),
    Figure(
        "skills",
        key=_skill,
        parse=number(-HIGHEST_RANK, HIGHEST_RANK),
        read=lambda hero: dict(hero.skills),
        write=_set_skill,
    ),
    restated_by(HeroDescribed, "peak", optional(_skill)),
    Figure(
        "advances",
        key=_skill,
        parse=number(0, MOST_ADVANCES),
        read=lambda hero: dict(hero.advances),
        write=_set_advances,
    ),
    Figure(
        "waiting_advances",
        parse=number(),
        read=lambda hero: hero.waiting_advances,
        write=_set_waiting_advances,
    ),
    Figure(
        "aspects",
        key=one_of(Trait, "hero aspect"),
        absent=None,
        parse=optional(short_text),
        read=lambda hero: dict(hero.aspects),
        write=_set_aspect,
    ),
    Figure(
        "relationships",
        key=one_of(Pull, "relationship"),
        absent=None,
        table=WrittenTie,
        parse=table_of(WrittenTie),
        read=_relationships,
        write=_set_relationship,
    ),
    Figure(
        "asset",
        table=WrittenAsset,
        parse=optional(table_of(WrittenAsset)),
        read=lambda hero: as_json(hero.asset),
        write=_set_asset,
    ),
    Figure(
        "mastered",
        table=Mastery,
        parse=several(table_of(Mastery)),
        read=lambda hero: [{"skill": skill, "rank": rank} for skill, rank in hero.mastered],
        write=_set_mastered,
    ),
)
