"""A hero's helpful and hindering relationships."""

from collections.abc import Mapping
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.errors import Refused, UnknownName
from warlog.domain.core.names import called, match
from warlog.domain.core.values import Name
from warlog.domain.model.characters.hero import (
    Hero,
    Pull,
    RelationshipFormed,
    Tie,
)
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.game import Game
from warlog.domain.rules.characters.roster import (
    HeroCommand,
    HeroName,
    active_hero,
    names_of,
)


class Relate(
    HeroCommand,
    words="hero relate",
    example='hero relate mira helpful tam fighting "He Guards My Left"',
):
    """Give a hero their helpful or hindering relationship.

    Only the spotlight player's hero on this season's mission may rewrite one, unless it is with a
    hero who has retired.
    """

    open_to = Opening(Giver.THE_HEROS_PLAYER, "hero pull other skill text")

    hero: HeroName
    pull: Annotated[Pull, Argument(Takes.VALUE, "Which of the two.", metavar="WHICH")]
    other: Annotated[str, Argument(Takes.WHO, "Another hero, a faction's leader, or a person.")]
    skill: Annotated[Skill, Argument(Takes.SKILL, "The skill it bears on.")]
    text: Annotated[Name, Argument(Takes.TEXT, "A line about it.")]

    def run(self, game: Game) -> "Relate":
        hero = active_hero(game, self.hero)
        if not can_relate(game, hero, self.pull):
            who = "the hero whom the spotlight player took"
            raise Refused(f"Only {who} may rewrite a relationship.")
        other = other_character(game, self.other, hero)
        tie = Tie(pull=self.pull, skill=self.skill, text=self.text, other=other)
        hero.record(RelationshipFormed(tie=tie))
        return self.but(hero=hero.id, other=other)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if field == "other":
            return _heroes_but(game, given.get("hero")) | _known_people(game) | _leaders(game)
        return super().choices(field, game, given)


def other_character(game: Game, typed: str, hero: Hero) -> str:
    """The id of the leader, the person, or the hero other than this one, who was typed."""
    heroes = _heroes_but(game, hero.id)
    leaders = _leaders(game)
    people = {id: each for id, each in game.world.people.items() if not each.listed}
    known = _known_people(game)
    person = called(typed, people)
    if person and person.secret:
        raise Refused(f"{person.name} is a secret. `warlog reveal {person.id}` comes first.")
    if person:
        return person.id
    try:
        return match(typed, (leaders | heroes).items(), "other hero or leader")
    except UnknownName:
        if not known:
            raise
    return match(typed, (leaders | heroes | known).items(), "other hero, leader or person")


def _heroes_but(game: Game, own_id: str | None) -> dict[str, str]:
    return names_of(hero for hero in game.world.heroes.values() if hero.id != own_id)


def _leaders(game: Game) -> dict[str, str]:
    return {id: each.name for id, each in game.book.all(StatBlock).items() if each.faction}


def _known_people(game: Game) -> dict[str, str]:
    people = game.world.people.items()
    return {id: each.name for id, each in people if not (each.listed or each.secret)}


def can_relate(game: Game, hero: Hero, pull: Pull) -> bool:
    """Whether that relationship is yet to be written, or may be rewritten now."""
    return not _is_fixed(game, hero, pull) or _is_in_the_spotlight(game, hero)


def _is_fixed(game: Game, hero: Hero, pull: Pull) -> bool:
    """One with a retired hero can never be used, so it need not wait for the spotlight."""
    tie = hero.relationships.get(pull)
    if tie is None:
        return False
    other = game.world.heroes.get(tie.other)
    return not (other and other.retired)


def _is_in_the_spotlight(game: Game, hero: Hero) -> bool:
    mission = game.world.mission
    if mission and hero.id in mission.seats:
        return mission.seats[hero.id].player == game.campaign.spotlight
    # A mission that has ended no longer says who took whom, so the table is trusted.
    return hero.last_mission == game.campaign.date.number
