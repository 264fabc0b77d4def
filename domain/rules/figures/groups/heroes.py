"""The figures of a hero: their sheet, and then the hurts, stunts, bonds and seasons of play."""

from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Amount, Name, Value
from warlog.domain.model.campaign.calendar import LAST_SEASON
from warlog.domain.model.characters.hero import (
    BondChanged,
    Captivity,
    Hero,
    HeroHurt,
    HeroRetired,
    RecoveryMade,
    SeasonsMarked,
    Status,
    StatusChanged,
    StuntStruck,
    ThrallRaised,
)
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.fate.terms import Slot
from warlog.domain.model.figures import BY_HAND, Figure, Group, as_json
from warlog.domain.model.game import Game
from warlog.domain.rules.characters.consequences import require_out_of_the_encounter
from warlog.domain.rules.characters.relationships import other_character
from warlog.domain.rules.characters.retirement import retire
from warlog.domain.rules.characters.stunt_picks import give_stunt
from warlog.domain.rules.figures.groups.hero_sheet import SHEET_FIGURES, restated_by
from warlog.domain.rules.figures.parsers import (
    any_faction,
    flag,
    held_region,
    listed_in,
    number,
    one_of,
    optional,
    several,
    short_text,
    table_of,
)

UNKNOWN_PRISON = Captivity(difficulty=4)

_season_number = number(0, LAST_SEASON.number)


class WrittenConsequence(Value):
    slot: Slot
    text: Name
    healed: Amount = 0
    claimable: Amount = 0


class WrittenCaptivity(Value):
    captor: str = ""
    difficulty: Amount = 0


def _consequences(hero: Hero) -> list[dict[str, object]]:
    return [{"slot": slot, **dict(each)} for slot, each in hero.consequences.items()]


def _set_consequences(game: Game, hero: Hero, written: list[WrittenConsequence]) -> None:
    require_out_of_the_encounter(game.world, hero)
    for slot, consequence in list(hero.consequences.items()):
        hero.record(RecoveryMade(slot=slot, text=consequence.text, cleared=True))
    for each in written:
        if each.slot in hero.consequences:
            raise Refused(f"Two consequences are in the {each.slot} slot.")
        if each.healed >= each.slot.severity.steps_to_heal:
            raise Refused(f"{each.text} would already be healed.")
        hero.record(HeroHurt(**dict(each)))


def _set_stunts(game: Game, hero: Hero, ids: list[str]) -> None:
    for held in list(hero.stunts):
        if held.id not in ids:
            hero.record(StuntStruck(stunt=held))
    for id in ids:
        give_stunt(game.world, hero, game.book.all(Stunt)[id])


def _set_thrall(game: Game, hero: Hero, typed: str | None) -> None:
    thrall = other_character(game, typed, hero) if typed else ""
    hero.record(ThrallRaised(thrall=thrall))


def _set_status(game: Game, hero: Hero, status: Status) -> None:
    captivity = None
    if status is Status.CAPTIVE:
        captivity = hero.captivity or UNKNOWN_PRISON
    hero.record(StatusChanged(status=status, cause=BY_HAND, captivity=captivity))


def _set_captivity(game: Game, hero: Hero, written: WrittenCaptivity) -> None:
    captor = any_faction(game, written.captor) if written.captor else ""
    captivity = Captivity(captor=captor, difficulty=written.difficulty)
    hero.record(StatusChanged(status=Status.CAPTIVE, cause=BY_HAND, captivity=captivity))


def _set_retired(game: Game, hero: Hero, retired: bool) -> None:
    if retired and not hero.retired:
        retire(game.world, hero)
    elif hero.retired and not retired:
        hero.record(HeroRetired(retired=False))


def _set_bound_to(game: Game, hero: Hero, region: str | None) -> None:
    hero.record(BondChanged(region=region or ""))


HEROES: Group[Hero] = Group(
    name="heroes",
    noun="hero",
    subjects=lambda world: world.heroes,
    figures=(
        *SHEET_FIGURES,
        Figure(
            "consequences",
            table=WrittenConsequence,
            parse=several(table_of(WrittenConsequence)),
            read=_consequences,
            write=_set_consequences,
        ),
        Figure(
            "stunts",
            parse=several(listed_in(Stunt)),
            read=lambda hero: [stunt.id for stunt in hero.stunts],
            write=_set_stunts,
        ),
        Figure(
            "thrall",
            parse=optional(short_text),
            read=lambda hero: hero.thrall or None,
            write=_set_thrall,
        ),
        Figure(
            "status",
            parse=one_of(Status, "status"),
            read=lambda hero: hero.status,
            write=_set_status,
        ),
        Figure(
            "captivity",
            table=WrittenCaptivity,
            parse=table_of(WrittenCaptivity),
            read=lambda hero: as_json(hero.captivity),
            write=_set_captivity,
        ),
        Figure(
            "retired",
            parse=flag,
            read=lambda hero: hero.retired,
            write=_set_retired,
        ),
        Figure(
            "bound_to",
            parse=optional(held_region),
            read=lambda hero: hero.bound_to or None,
            write=_set_bound_to,
        ),
        restated_by(SeasonsMarked, "last_mission", _season_number),
        restated_by(SeasonsMarked, "lost_seasons", several(_season_number)),
        restated_by(SeasonsMarked, "busy_in", _season_number),
    ),
)
