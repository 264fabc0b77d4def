"""What a hero's sheet or a person's page gives a commander, at first and if it changes."""

from collections.abc import Iterator

from warlog.domain.core.edits import revised
from warlog.domain.encounters.overworld.events.rulings import UnitRuled
from warlog.domain.encounters.overworld.pieces.listings import SkillListing, defaults
from warlog.domain.encounters.overworld.pieces.units import Attribute, Commander, Sheet
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.characters.hero import Hero
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.game import Game
from warlog.domain.model.story.person import Person


def sheet_of(game: Game, who: Hero | Person) -> Sheet:
    """Three of their skills are the attributes, and their aspects are story tags."""
    usual = defaults(game.book)
    return Sheet(
        name=who.name,
        mighty=who.rank(usual.hero_mighty),
        deft=who.rank(usual.hero_deft),
        smart=who.rank(usual.hero_smart),
        skills=tuple(_skills_of(game, who)),
        tags=tuple(_story_tags(who)),
    )


def follow_the_sheet(game: Game, war: War, commander: Commander, who: Hero | Person) -> None:
    """Only what has changed on it is taken over, so the rest stays as it was typed or ruled."""
    old = commander.sheet
    new = sheet_of(game, who)
    if old is None or old == new:
        return
    changes = {name: value for name, value in new if value != getattr(old, name)}
    changes["skills"] = tuple(dict(revised(commander.skills, old.skills, new.skills)).items())
    changes["tags"] = revised(commander.tags, old.tags, new.tags)
    war.record(UnitRuled(unit=commander.but(**changes, sheet=new)))


def follow_the_tables_aspects(game: Game, war: War, commander: Commander) -> None:
    """Those that it has given a leader or a named foe are story tags of a commander so called."""
    person = game.world.people.get(commander.id)
    if not (person and person.listed):
        return
    sheet = sheet_of(game, person)
    if sheet != commander.sheet:
        tags = revised(commander.tags, commander.sheet.tags if commander.sheet else (), sheet.tags)
        war.record(UnitRuled(unit=commander.but(tags=tags, sheet=sheet)))


def _story_tags(who: Hero | Person) -> list[str]:
    """A person's consequences are among them."""
    if isinstance(who, Hero):
        return list(who.aspects.values())
    return [*who.profile.aspects, *(text for _, text in who.profile.consequences)]


def _skills_of(game: Game, who: Hero | Person) -> Iterator[tuple[str, Attribute]]:
    """Those that are ranked high enough to count, the best first."""
    lowest = defaults(game.book).hero_skill_rank
    skills = (
        list(who.skills) if isinstance(who, Hero) else [Skill(id) for id, _ in who.profile.skills]
    )
    counting = [skill for skill in skills if who.rank(skill) >= lowest]
    for skill in sorted(counting, key=who.rank, reverse=True):
        listing = game.book.all(SkillListing)[skill]
        if listing.for_heroes:
            yield listing.name, listing.for_heroes
