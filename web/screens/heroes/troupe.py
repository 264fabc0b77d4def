"""All the heroes side by side, for choosing who goes, and the ways to add to them."""

from typing import NamedTuple

from warlog.domain.model.characters.hero import Hero, Trait
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.world import World
from warlog.domain.rules.characters.availability import heroes_for_next_mission, next_mission_date
from warlog.domain.rules.characters.creation import AddHero, open_ranks
from warlog.domain.rules.characters.importing.import_heroes import ImportHeroes
from warlog.domain.rules.characters.roster import active_heroes
from warlog.projections.sheets.heroes import status_of, waiting_for
from warlog.web.files.example_files import example_text
from warlog.web.screens.heroes.edits import is_the_time_for
from warlog.web.tasks.heroes import MakeHero
from warlog.web.view import View

_BEST_SKILLS = 3
_BEST_HEROES = 3
_TINCTURES = 6


class Glance(NamedTuple):
    """What matters of a hero in choosing a party."""

    hero: Hero
    link: str
    tincture: int
    """Which colour their crest has."""
    concept: str
    best: list[tuple[Skill, int]]
    absence: str
    """Why they cannot be picked, if they cannot."""
    downtime: int
    """The seasons of rest that they would be credited with on the next mission."""
    waiting: list[str]
    unplaced: int


def context(view: View) -> dict[str, object]:
    heroes = [glance(view, hero) for hero in view.world.heroes.values()]
    can_add = is_the_time_for(view, AddHero)
    example = ImportHeroes(file=(example_text("roster.csv"),))
    return {
        "troupe": [each for each in heroes if each.hero.is_active],
        "gone": [each for each in heroes if not each.hero.is_active],
        "best_at": _best_at(view.world),
        "make": view.form(MakeHero, "Make a hero") if can_add else None,
        "copy_in": view.form(AddHero, "Copy in a paper sheet"),
        "bring_in": view.form(ImportHeroes, "Import from a file"),
        "example": view.act(example, "Use the example heroes") if can_add else None,
    }


def glance(view: View, hero: Hero) -> Glance:
    world = view.world
    return Glance(
        hero=hero,
        link=view.link("hero", {"id": hero.id}) + "#who",
        tincture=list(world.heroes).index(hero.id) % _TINCTURES,
        concept=hero.aspects.get(Trait.CONCEPT, ""),
        best=sorted(hero.skills.items(), key=lambda ranked: -ranked[1])[:_BEST_SKILLS],
        absence=_absence(world, hero),
        downtime=hero.downtime_before(next_mission_date(world).number) if hero.is_active else 0,
        waiting=waiting_for(world, hero) if hero.is_active else [],
        unplaced=len(open_ranks(hero)),
    )


def _absence(world: World, hero: Hero) -> str:
    if status := status_of(world, hero):
        return status
    if world.mission and hero.id in world.mission.seats:
        return f"on the mission with {world.mission.seats[hero.id].player}"
    return "" if hero in heroes_for_next_mission(world) else "busy this season"


def _best_at(world: World) -> dict[Skill, list[Hero]]:
    """Among those who could go. It is empty until there are two heroes to compare."""
    if len(active_heroes(world)) <= 1:
        return {}
    free = heroes_for_next_mission(world)
    return {skill: _best_of(free, skill) for skill in Skill}


def _best_of(heroes: list[Hero], skill: Skill) -> list[Hero]:
    skilled = (hero for hero in heroes if hero.rank(skill) > 0)
    return sorted(skilled, key=lambda hero: -hero.rank(skill))[:_BEST_HEROES]
