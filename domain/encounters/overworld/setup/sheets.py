"""What a hero's sheet gives them as a commander, when they take command and if it changes."""

from collections.abc import Iterator
from typing import TypeVar

from warlog.domain.encounters.overworld.events.rulings import UnitRuled
from warlog.domain.encounters.overworld.pieces.listings import SkillListing, defaults
from warlog.domain.encounters.overworld.pieces.units import Attribute, Commander, Sheet
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.characters.hero import Hero
from warlog.domain.model.game import Game

T = TypeVar("T")


def sheet_of(game: Game, hero: Hero) -> Sheet:
    """Three of the hero's skills are the attributes, and their aspects are story tags."""
    usual = defaults(game.book)
    return Sheet(
        name=hero.name,
        mighty=hero.rank(usual.hero_mighty),
        deft=hero.rank(usual.hero_deft),
        smart=hero.rank(usual.hero_smart),
        skills=tuple(_skills_of(game, hero)),
        tags=tuple(hero.aspects.values()),
    )


def follow_the_sheet(game: Game, war: War, commander: Commander) -> None:
    """Only what has changed on it is taken over, so the rest stays as it was typed or ruled."""
    old = commander.sheet
    new = sheet_of(game, game.world.heroes[commander.id])
    if old is None or old == new:
        return
    changes = {name: value for name, value in new if value != getattr(old, name)}
    changes["skills"] = tuple(dict(_revised(commander.skills, old.skills, new.skills)).items())
    changes["tags"] = _revised(commander.tags, old.tags, new.tags)
    war.record(UnitRuled(unit=commander.but(**changes, sheet=new)))


def _revised(held: tuple[T, ...], old: tuple[T, ...], new: tuple[T, ...]) -> tuple[T, ...]:
    """Without what the sheet has lost, and with what it has gained."""
    kept = [each for each in held if each in new or each not in old]
    gained = [each for each in new if each not in old and each not in held]
    return (*kept, *gained)


def _skills_of(game: Game, hero: Hero) -> Iterator[tuple[str, Attribute]]:
    """Those that are ranked high enough to count, the best first."""
    lowest = defaults(game.book).hero_skill_rank
    counting = [skill for skill in hero.skills if hero.rank(skill) >= lowest]
    for skill in sorted(counting, key=hero.rank, reverse=True):
        listing = game.book.all(SkillListing)[skill]
        if listing.for_heroes:
            yield listing.name, listing.for_heroes
