"""Making a hero, and placing their ten starting skills."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.english import counted, signed
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import member, new_id, slug, spelling
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Name
from warlog.domain.model.campaign.campaign import Remarked
from warlog.domain.model.characters.hero import (
    Hero,
    HeroDescribed,
    HeroJoined,
    SkillsPlaced,
    Trait,
    TraitWorded,
)
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.stronghold import Theme
from warlog.domain.rules.characters.availability import why_not_active
from warlog.domain.rules.characters.roster import (
    HeroCommand,
    HeroName,
    active_hero,
    heroes_called,
)
from warlog.domain.rules.commands import GameCommand

STARTING_RANKS = {4: 1, 3: 2, 2: 3, 1: 4}
"""How many skills a new hero has at each rank."""


def is_finished(hero: Hero) -> bool:
    """Whether they have no starting skill left to place."""
    return hero.veteran or len(hero.skills) >= sum(STARTING_RANKS.values())


def open_ranks(hero: Hero) -> list[int]:
    """A rank for each starting skill that is still to be placed, the highest first."""
    if is_finished(hero):
        return []
    return list((Counter(STARTING_RANKS) - Counter(hero.skills.values())).elements())


def read_ranks(typed: Tally) -> dict[Skill, int]:
    """Typed skills with their ranks, each skill once."""
    ranks: dict[Skill, int] = {}
    for name, rank in typed:
        skill = member(name, Skill, "skill")
        if skill in ranks:
            raise Refused(f"{skill.label} is given twice.")
        ranks[skill] = rank
    return ranks


def enlist(game: Game, name: str, *, veteran: bool) -> Hero:
    """Add a hero under a name that nobody and nothing else has."""
    names = game.world.names()
    id = new_id(name, names)
    holder = names.get(slug(name), "")
    namesakes = heroes_called(game.world, name)
    if namesakes and namesakes[0].retired:
        raise Refused(f"The name {name} is taken. {why_not_active(namesakes[0])}")
    if namesakes or spelling(holder) == spelling(name):
        raise Refused(f"The name {name} is taken. Give this hero another.")
    return game.world.create(id, HeroJoined(name=name, veteran=veteran))


def remark_on_a_numbered_id(game: Game, hero: Hero) -> None:
    """Tell the table when a new hero's id is not the one that they would guess."""
    if hero.id != slug(hero.name):
        holder = game.world.name_of(slug(hero.name))
        text = f"This hero's id is {hero.id}, since {holder} has the usual one."
        game.campaign.record(Remarked(text=text))


def fits_a_new_hero(ranks: Mapping[Skill, int]) -> bool:
    """Whether no rank has more skills than a new hero may put there."""
    skills_at = Counter(ranks.values())
    return all(count <= STARTING_RANKS.get(rank, 0) for rank, count in skills_at.items())


def place_skills(hero: Hero, ranks: Mapping[Skill, int]) -> None:
    """Add to a hero's skills, within a new hero's limits unless they are a veteran."""
    combined = hero.skills | dict(ranks)
    after = {skill: rank for skill, rank in combined.items() if rank}
    if not hero.veteran:
        _require_starting_ranks(hero, after)
    hero.record(SkillsPlaced(ranks=tuple(ranks.items()), peak=hero.peak or peak_of(after)))


def _require_starting_ranks(hero: Hero, ranks: Mapping[Skill, int]) -> None:
    for rank, count in Counter(ranks.values()).items():
        allowed = STARTING_RANKS.get(rank, 0)
        if count > allowed:
            raise Refused(
                f"A new hero has {counted(allowed, 'skill')} at {signed(rank)}, "
                f"and {hero.name} would have {count}. `hero add --veteran` lifts the limits, "
                f"and so does `set heroes.{hero.id}.veteran=yes`."
            )


def peak_of(ranks: Mapping[Skill, int]) -> Skill | None:
    """The best skill, once it is as high as a new hero's best."""
    best = max(ranks, key=lambda skill: ranks[skill], default=None)
    if best and ranks[best] >= max(STARTING_RANKS):
        return best
    return None


class AddHero(
    GameCommand,
    words="hero add",
    example='hero add Mira --skills fighting=4,athletics=3 --concept "Last of the Tower Guard"',
):
    """Add a hero to the roster. Only the name is needed; the rest can follow."""

    open_to = Opening(Giver.ANY_PLAYER, "name skills concept link")

    name: Annotated[Name, Argument(Takes.NAME, "What they are called.")]
    skills: Annotated[Tally, Option(Takes.RANKS, "The skills placed so far.")] = Tally()
    concept: Annotated[Name | None, Option(Takes.TEXT, "The core concept.")] = None
    link: Annotated[
        Theme | None, Option(Takes.VALUE, "The Stronghold aspect they stand for.", metavar="THEME")
    ] = None
    veteran: Annotated[bool, Switch("Lift the limits on a new hero's skills.")] = False

    def run(self, game: Game) -> "AddHero":
        ranks = read_ranks(self.skills)
        hero = enlist(game, self.name, veteran=self.veteran)
        remark_on_a_numbered_id(game, hero)
        if self.link:
            hero.record(HeroDescribed(name=hero.name, veteran=hero.veteran, link=self.link))
        if ranks:
            place_skills(hero, ranks)
        if self.concept:
            hero.record(TraitWorded(trait=Trait.CONCEPT, text=self.concept))
        return self.but(skills=Tally.of(ranks))

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        """No name is suggested, since those that the campaign knows are taken."""
        return {} if field == "name" else None


class PlaceSkills(HeroCommand, words="hero skills", example="hero skills mira physique=3,wits=2"):
    """Place more of an unfinished hero's starting skills, even in mid-mission."""

    open_to = Opening(Giver.THE_HEROS_PLAYER, "hero skills")

    hero: HeroName
    skills: Annotated[Tally, Argument(Takes.RANKS, "The skills to place.")]

    def run(self, game: Game) -> "PlaceSkills":
        hero = active_hero(game, self.hero)
        ranks = read_ranks(self.skills)
        if placed := [skill.label for skill in ranks if skill in hero.skills]:
            raise Refused(f"{hero.name} has already placed {placed[0]}. It rises by training.")
        if is_finished(hero) and not hero.veteran:
            raise Refused(f"{hero.name} has placed all ten starting skills.")
        place_skills(hero, ranks)
        return self.but(hero=hero.id, skills=Tally.of(ranks))
