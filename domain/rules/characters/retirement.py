"""Putting a hero aside, and bringing them back."""

from collections.abc import Iterator, Mapping
from typing import Any

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.campaign.campaign import Remarked
from warlog.domain.model.characters.hero import Hero, HeroRetired, Status
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.characters.roster import (
    HeroCommand,
    HeroName,
    active_hero,
    active_heroes,
    names_of,
)
from warlog.domain.rules.commands import GameCommand


def retire(world: World, hero: Hero) -> None:
    """One who is in a mission or an encounter is refused."""
    if reason := _why_not_retire(world, hero):
        raise Refused(reason)
    hero.record(HeroRetired())


def _why_not_retire(world: World, hero: Hero) -> str | None:
    if world.mission and hero.id in world.mission.seats:
        if world.campaign.step is Step.PARTY:
            advice = "Undo the picking, or retire them once the mission is over."
            return f"{hero.name} has been picked for the mission. {advice}"
        return f"{hero.name} is on the mission. Play it out or give `mission end` its result first."
    if world.encounter and hero.id in world.encounter.names():
        end = f"{world.encounter.kind} end"
        return f"{hero.name} is in the encounter. Play it out or give `{end}` its result first."
    return None


class Retire(HeroCommand, words="hero retire", example="hero retire mira"):
    """Take a hero out of play, and keep their sheet. `hero return` brings them back.

    They are not picked, trained or schemed against, and they earn no downtime.
    """

    hero: HeroName

    def run(self, game: Game) -> "Retire":
        hero = active_hero(game, self.hero)
        retire(game.world, hero)
        for text in _loose_ends(game.world, hero):
            game.campaign.record(Remarked(text=text))
        return self.but(hero=hero.id)


def _loose_ends(world: World, hero: Hero) -> Iterator[str]:
    """What retiring does not settle."""
    if hero.status is Status.CAPTIVE:
        yield f"{hero.name} stays in prison. `hero rescue` still works, but is no longer suggested."
    plot = world.autarch.plot
    if plot and plot.target == hero.id:
        yield f"{plot.scheme.name} is still aimed at {hero.name}."
    if world.quests.host == hero.id:
        yield f"{hero.name} still hosts the Djinn. `set quests.host=HERO` passes it on."
    for other in active_heroes(world):
        for pull, tie in other.relationships.items():
            if tie.other == hero.id:
                bond = f"a {pull} bond with {hero.name}"
                yield f"{other.name} has {bond}, which `hero relate` may now rewrite."


class Return(GameCommand, words="hero return", example="hero return mira"):
    """Bring a retired hero back into play, with the sheet that they left."""

    hero: HeroName

    def run(self, game: Game) -> "Return":
        hero = find(self.hero, game.world.heroes, "hero")
        if hero.status is Status.DEAD:
            raise Refused(f"{hero.name} is dead.")
        if not hero.retired:
            raise Refused(f"{hero.name} has not retired.")
        hero.record(HeroRetired(retired=False))
        if hero.status is Status.CAPTIVE:
            game.campaign.record(Remarked(text=f"{hero.name} is still in prison."))
        return self.but(hero=hero.id)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        heroes = game.world.heroes.values()
        return names_of(each for each in heroes if each.retired and each.status is not Status.DEAD)
