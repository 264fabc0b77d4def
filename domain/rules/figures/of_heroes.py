"""The figures of a hero's sheet."""

from typing import Any, Literal

from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.values import Amount, Name, Value
from warlog.domain.model.campaign.calendar import LAST_SEASON
from warlog.domain.model.characters.hero import (
    HIGHEST_RANK,
    MOST_ADVANCES,
    AdvancesMarked,
    AdvancesWaiting,
    Asset,
    AssetChanged,
    BondChanged,
    Captivity,
    Hero,
    HeroDescribed,
    HeroHurt,
    MasteryChanged,
    Pull,
    RecoveryMade,
    RelationshipFormed,
    SeasonsMarked,
    SkillsPlaced,
    Status,
    StatusChanged,
    StuntStruck,
    ThrallRaised,
    Tie,
    Trait,
    TraitWorded,
)
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.fate.terms import Skill, Slot
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.stronghold import Theme
from warlog.domain.rules.characters.creation import other_character, peak_of
from warlog.domain.rules.characters.recovery import require_out_of_the_encounter
from warlog.domain.rules.characters.stunt_picks import give_stunt
from warlog.domain.rules.figures.figure import (
    BY_HAND,
    Figure,
    Group,
    Parse,
    among,
    as_json,
    flag,
    listed_in,
    name,
    number,
    one_of,
    optional,
    record,
    several,
)

UNKNOWN_PRISON = Captivity(difficulty=4)

_skill = one_of(Skill, "skill")
_season = number(0, LAST_SEASON.number)


class WrittenConsequence(Value):
    slot: Slot
    text: Name
    healed: Amount = 0
    claimable: Amount = 0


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


class WrittenCaptivity(Value):
    captor: str = ""
    difficulty: Amount = 0


class Mastery(Value):
    skill: Skill
    rank: Amount


def _restated(event: type[Event[Hero]], field: str, parse: Parse) -> Figure[Hero]:
    """A figure that an event restates along with its neighbours."""

    def write(_: Game, hero: Hero, value: object) -> None:
        figures = {each: getattr(hero, each) for each in event.model_fields} | {field: value}
        hero.record(event.model_validate({k: v for k, v in figures.items() if v is not None}))

    def read(hero: Hero) -> Any:
        value = getattr(hero, field)
        if isinstance(value, list):
            return list(value)
        return None if value == "" else value

    return Figure(field, parse, read, write)


def _rank(_: Game, hero: Hero, skill: Skill, rank: int) -> None:
    hero.record(
        SkillsPlaced(ranks=((skill, rank),), peak=hero.peak or peak_of(hero.skills | {skill: rank}))
    )


def _stunts(game: Game, hero: Hero, ids: list[str]) -> None:

    for held in [each for each in hero.stunts if each.id not in ids]:
        hero.record(StuntStruck(stunt=held))
    for id in ids:
        give_stunt(game.world, hero, game.book.all(Stunt)[id])


def _status(_: Game, hero: Hero, status: Status) -> None:
    captivity = (hero.captivity or UNKNOWN_PRISON) if status is Status.CAPTIVE else None
    hero.record(StatusChanged(status=status, cause=BY_HAND, captivity=captivity))


def _captivity(game: Game, hero: Hero, captivity: WrittenCaptivity) -> None:
    captor = captivity.captor and among(lambda w: w.factions, "faction")(game, captivity.captor)
    held = Captivity(captor=captor, difficulty=captivity.difficulty)
    hero.record(StatusChanged(status=Status.CAPTIVE, cause=BY_HAND, captivity=held))


def _relate(game: Game, hero: Hero, pull: Pull, tie: WrittenTie) -> None:
    other = other_character(game, tie.other, hero)
    hero.record(RelationshipFormed(tie=Tie(pull=pull, skill=tie.skill, text=tie.text, other=other)))


def _asset(_: Game, hero: Hero, written: WrittenAsset | None) -> None:
    asset = Asset.model_validate(written.model_dump()) if written else None
    hero.record(AssetChanged(asset=asset))


def _consequences(game: Game, hero: Hero, consequences: list[WrittenConsequence]) -> None:
    require_out_of_the_encounter(game.world, hero)
    for slot, hurt in list(hero.consequences.items()):
        hero.record(RecoveryMade(slot=slot, text=hurt.text, cleared=True))
    for each in consequences:
        if each.slot in hero.consequences:
            raise Refused(f"Two consequences are in the {each.slot} slot.")
        if each.healed >= each.slot.severity.steps_to_heal:
            raise Refused(f"{each.text} would already be healed.")
        hero.record(HeroHurt(**dict(each)))


HEROES: Group[Hero] = Group(
    "heroes",
    lambda world: world.heroes,
    (
        _restated(HeroDescribed, "name", name),
        _restated(HeroDescribed, "veteran", flag),
        _restated(HeroDescribed, "link", optional(one_of(Theme, "Stronghold aspect"))),
        Figure(
            "skills", number(-HIGHEST_RANK, HIGHEST_RANK), lambda h: dict(h.skills), _rank, _skill
        ),
        _restated(HeroDescribed, "peak", optional(_skill)),
        Figure(
            "advances",
            number(0, MOST_ADVANCES),
            lambda hero: dict(hero.advances),
            lambda _, h, skill, n: h.record(AdvancesMarked(skill=skill, advances=n, cause=BY_HAND)),
            key=_skill,
        ),
        Figure(
            "waiting_advances",
            number(),
            lambda hero: hero.waiting_advances,
            lambda _, hero, waiting: hero.record(AdvancesWaiting(waiting=waiting)),
        ),
        Figure(
            "aspects",
            optional(name),
            lambda hero: dict(hero.aspects),
            lambda _, hero, trait, text: hero.record(TraitWorded(trait=trait, text=text or "")),
            key=one_of(Trait, "hero aspect"),
            absent=None,
        ),
        Figure(
            "relationships",
            record(WrittenTie),
            lambda hero: {
                pull: tie.model_dump(mode="json", exclude={"pull"})
                for pull, tie in hero.relationships.items()
            },
            _relate,
            key=one_of(Pull, "relationship"),
            absent=None,
            table=WrittenTie,
        ),
        Figure(
            "asset",
            optional(record(WrittenAsset)),
            lambda hero: as_json(hero.asset),
            _asset,
            table=WrittenAsset,
        ),
        Figure(
            "mastered",
            several(record(Mastery)),
            lambda hero: [{"skill": skill, "rank": rank} for skill, rank in hero.mastered],
            lambda _, hero, raises: hero.record(
                MasteryChanged(mastered=tuple((each.skill, each.rank) for each in raises))
            ),
            table=Mastery,
        ),
        Figure(
            "consequences",
            several(record(WrittenConsequence)),
            lambda hero: [{"slot": slot, **dict(each)} for slot, each in hero.consequences.items()],
            _consequences,
            table=WrittenConsequence,
        ),
        Figure("stunts", several(listed_in(Stunt)), lambda h: [s.id for s in h.stunts], _stunts),
        Figure(
            "thrall",
            optional(name),
            lambda hero: hero.thrall or None,
            lambda g, h, dead: h.record(
                ThrallRaised(thrall=(dead and other_character(g, dead, h)) or "")
            ),
        ),
        Figure("status", one_of(Status, "status"), lambda hero: hero.status, _status),
        Figure(
            "captivity",
            record(WrittenCaptivity),
            lambda hero: as_json(hero.captivity),
            _captivity,
            table=WrittenCaptivity,
        ),
        Figure(
            "bound_to",
            optional(among(lambda w: {each.id: each for each in w.held}, "held region")),
            lambda hero: hero.bound_to or None,
            lambda _, hero, region: hero.record(BondChanged(region=region or "")),
        ),
        _restated(SeasonsMarked, "last_mission", _season),
        _restated(SeasonsMarked, "lost_seasons", several(_season)),
        _restated(SeasonsMarked, "busy_in", _season),
    ),
    noun="hero",
)
