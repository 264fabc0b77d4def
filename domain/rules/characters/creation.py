"""Making a hero, a piece at a time."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import counted, signed
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find, match, member, new_id, slug, spelling
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Name
from warlog.domain.model.campaign.campaign import Remarked
from warlog.domain.model.characters.hero import (
    Hero,
    HeroDescribed,
    HeroJoined,
    Pull,
    RelationshipFormed,
    SkillsPlaced,
    Status,
    Tie,
    Trait,
    TraitWorded,
)
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.stronghold import Theme
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand

STARTING_RANKS = {4: 1, 3: 2, 2: 3, 1: 4}

HeroName = Annotated[str, Argument(Takes.HERO, "The hero.")]


def living_hero(game: Game, typed: str) -> Hero:
    hero = find(typed, game.world.heroes, "hero")
    if hero.status is Status.DEAD:
        raise Refused(f"{hero.name} is dead.")
    return hero


def is_finished(hero: Hero) -> bool:
    return hero.veteran or len(hero.skills) >= sum(STARTING_RANKS.values())


def read_ranks(typed: Tally) -> dict[Skill, int]:
    ranks: dict[Skill, int] = {}
    for name, rank in typed:
        skill = member(name, Skill, "skill")
        if skill in ranks:
            raise Refused(f"{skill.label} is given twice.")
        ranks[skill] = rank
    return ranks


def enlist(game: Game, name: str, *, veteran: bool) -> Hero:
    names = game.world.names()
    id = new_id(name, names)
    holder = names.get(slug(name), "")
    if heroes_called(game.world, name) or spelling(holder) == spelling(name):
        raise Refused(f"The name {name} is taken. Give this hero another.")
    return game.world.create(id, HeroJoined(name=name, veteran=veteran))


def heroes_called(world: World, name: str) -> list[Hero]:
    return [hero for hero in world.heroes.values() if spelling(hero.name) == spelling(name)]


def remark_on_a_numbered_id(game: Game, hero: Hero) -> None:
    if hero.id != slug(hero.name):
        holder = game.world.name_of(slug(hero.name))
        text = f"This hero's id is {hero.id}, since {holder} has the usual one."
        game.campaign.record(Remarked(text=text))


def fits_a_new_hero(ranks: Mapping[Skill, int]) -> bool:
    return all(
        count <= STARTING_RANKS.get(rank, 0) for rank, count in Counter(ranks.values()).items()
    )


def place_skills(hero: Hero, ranks: Mapping[Skill, int]) -> None:
    after = {skill: rank for skill, rank in (hero.skills | dict(ranks)).items() if rank}
    if not hero.veteran:
        for rank, count in Counter(after.values()).items():
            if count > (allowed := STARTING_RANKS.get(rank, 0)):
                raise Refused(
                    f"A new hero has {counted(allowed, 'skill')} at {signed(rank)}, "
                    f"and {hero.name} would have {count}. `hero add --veteran` lifts the limits, "
                    f"and so does `set heroes.{hero.id}.veteran=yes`."
                )
    hero.record(SkillsPlaced(ranks=tuple(ranks.items()), peak=hero.peak or peak_of(after)))


def peak_of(ranks: Mapping[Skill, int]) -> Skill | None:
    best = max(ranks, key=ranks.__getitem__, default=None)
    return best if best and ranks[best] >= max(STARTING_RANKS) else None


class AddHero(
    GameCommand,
    words="hero add",
    example='hero add Mira --skills fighting=4,athletics=3 --concept "Last of the Tower Guard"',
):
    """Add a hero to the roster. Only the name is needed; the rest can follow."""

    name: Annotated[Name, Argument(Takes.NAME, "What they are called.")]
    skills: Annotated[
        Tally, Option(Takes.VALUE, "The skills placed so far.", metavar="SKILL=RANK,...")
    ] = Tally()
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


class PlaceSkills(GameCommand, words="hero skills", example="hero skills mira physique=3,wits=2"):
    """Place more of an unfinished hero's starting skills, even in mid-mission."""

    hero: HeroName
    skills: Annotated[
        Tally, Argument(Takes.VALUE, "The skills to place.", metavar="SKILL=RANK,...")
    ]

    def run(self, game: Game) -> "PlaceSkills":
        hero, ranks = living_hero(game, self.hero), read_ranks(self.skills)
        for skill in ranks.keys() & hero.skills.keys():
            raise Refused(f"{hero.name} has already placed {skill.label}. It rises by training.")
        if is_finished(hero) and not hero.veteran:
            raise Refused(f"{hero.name} has placed all ten starting skills.")
        place_skills(hero, ranks)
        return self.but(hero=hero.id, skills=Tally.of(ranks))


class WordTrait(
    GameCommand, words="hero aspect", example='hero aspect mira trouble "Never Steps Back"'
):
    """Write or rewrite one of a hero's five aspects."""

    hero: HeroName
    trait: Annotated[Trait, Argument(Takes.VALUE, "Which of the five.", metavar="WHICH")]
    text: Annotated[Name, Argument(Takes.TEXT, "The wording.")]

    def run(self, game: Game) -> "WordTrait":
        hero = living_hero(game, self.hero)
        hero.record(TraitWorded(trait=self.trait, text=self.text))
        return self.but(hero=hero.id)


class Relate(
    GameCommand,
    words="hero relate",
    example='hero relate mira helpful tam fighting "He Guards My Left"',
):
    """Give a hero their helpful or hindering relationship.

    Only the spotlight player's hero on this season's mission may rewrite one.
    """

    hero: HeroName
    pull: Annotated[Pull, Argument(Takes.VALUE, "Which of the two.", metavar="WHICH")]
    other: Annotated[str, Argument(Takes.WHO, "Another hero, or a faction's leader.")]
    skill: Annotated[Skill, Argument(Takes.SKILL, "The skill it bears on.")]
    text: Annotated[Name, Argument(Takes.TEXT, "A line about it.")]

    def run(self, game: Game) -> "Relate":
        hero = living_hero(game, self.hero)
        mission = game.world.mission
        seat = mission.seats.get(hero.id) if mission else None
        # A mission that has ended no longer says who took whom, so the table is trusted.
        went = hero.last_mission == game.campaign.date.number
        in_spotlight = seat.player == game.campaign.spotlight if seat else went
        if self.pull in hero.relationships and not in_spotlight:
            raise Refused(
                "Only the hero whom the spotlight player took may rewrite a relationship."
            )
        other = other_character(game, self.other, hero)
        tie = Tie(pull=self.pull, skill=self.skill, text=self.text, other=other)
        hero.record(RelationshipFormed(tie=tie))
        return self.but(hero=hero.id, other=other)


def other_character(game: Game, typed: str, hero: Hero) -> str:
    heroes = {id: each.name for id, each in game.world.heroes.items() if id != hero.id}
    leaders = {id: each.name for id, each in game.book.all(StatBlock).items() if each.faction}
    return match(typed, (leaders | heroes).items(), "other hero or leader")
