"""What a new campaign has yet to be given: the Stronghold's aspects, and finished heroes."""

from collections.abc import Iterator

from warlog.domain.core.english import counted, listed
from warlog.domain.model.characters.hero import Hero, Trait
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.stronghold import Theme
from warlog.domain.rules.characters.creation import STARTING_RANKS, is_finished, open_ranks
from warlog.domain.rules.characters.roster import active_heroes

_NAMED_TRAITS = (Trait.CONCEPT, Trait.TROUBLE, Trait.LEGACY)
"""A hero may do without the two free aspects."""
_MOST_NAMES = 3


def what_is_missing(game: Game) -> list[str]:
    """At most four sentences, each with a line to type. None once the campaign has ended."""
    if game.campaign.outcome:
        return []
    heroes = active_heroes(game.world)
    return [*_themes(game), *_heroes(game), *_skills(heroes), *_traits(heroes)]


def _themes(game: Game) -> Iterator[str]:
    if unworded := [theme for theme in Theme if theme not in game.stronghold.aspects]:
        line = f'aspect stronghold {unworded[0]} "TEXT"'
        aspects = counted(len(unworded), "aspect")
        yield f"{game.stronghold.name} lacks {aspects} ({listed(unworded)}): `{line}`."


def _heroes(game: Game) -> Iterator[str]:
    """Those who have died or retired count, since it is the founding that is being finished."""
    heroes = len(game.world.heroes)
    players = len(game.campaign.players)
    if heroes < players:
        roster = f"The roster has {counted(heroes, 'hero', 'heroes')}"
        lines = "`hero add NAME --skills fighting=4`, or `hero import FILE`"
        yield f"{roster} for {counted(players, 'player')}: {lines}."


def _skills(heroes: list[Hero]) -> Iterator[str]:
    if unfinished := [hero for hero in heroes if not (hero.skills and is_finished(hero))]:
        hero = unfinished[0]
        skill = next(each for each in Skill if each not in hero.skills)
        line = f"hero skills {hero.id} {skill}={max(open_ranks(hero), default=max(STARTING_RANKS))}"
        yield f"{_they_have(unfinished)} skills to place, as in `{line}`."


def _traits(heroes: list[Hero]) -> Iterator[str]:
    if unfinished := [hero for hero in heroes if unworded_traits(hero)]:
        hero = unfinished[0]
        unworded = {trait for each in unfinished for trait in unworded_traits(each)}
        lacking = [trait for trait in _NAMED_TRAITS if trait in unworded]
        line = f'hero aspect {hero.id} {unworded_traits(hero)[0]} "TEXT"'
        yield f"{_they_have(unfinished)} aspects to word ({listed(lacking)}): `{line}`."


def unworded_traits(hero: Hero) -> list[Trait]:
    """Those that a hero should not go without."""
    return [trait for trait in _NAMED_TRAITS if trait not in hero.aspects]


def _they_have(heroes: list[Hero]) -> str:
    names = [hero.name for hero in heroes]
    if len(names) == 1:
        return f"{names[0]} has"
    if len(names) > _MOST_NAMES:
        names = [*names[: _MOST_NAMES - 1], f"{len(names) - _MOST_NAMES + 1} more"]
    return f"{listed(names)} have"
