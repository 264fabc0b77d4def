"""Placing commanders, whether typed in or drawn from the campaign's heroes."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import AliasChoices, Field

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import called, find, member, new_id, numbered
from warlog.domain.core.values import Name, Number, tidy_name
from warlog.domain.encounters.overworld.deployment import (
    At,
    Movement,
    deploy,
    first_given,
)
from warlog.domain.encounters.overworld.figures import SkillListing, defaults
from warlog.domain.encounters.overworld.hexes import Hex
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import GM, Army, Attribute, Commander
from warlog.domain.model.characters.hero import Hero
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.missions.fielding import heroes_at_hand, why_not_fighting
from warlog.domain.rules.missions.manifest import running

Controller = Annotated[
    str | None,
    Option(Takes.PLAYER, "A player, or gm. Default: whoever has the army there.", flag="for"),
]
Aloof = Annotated[bool, Switch("Do not go aboard the army there.")]


def controller_at(war: War, typed: str | None, hex: Hex) -> str:
    if typed:
        return war.find_controller(typed)
    if army := war.army_at(hex):
        return army.controller
    raise Refused(f"No army stands in {hex}, so say who controls this one: a player, or gm.")


def spare_heroes(game: Game, war: War) -> list[Hero]:
    return [hero for hero in heroes_at_hand(game.world) if hero.id not in war.units]


def seated_player(game: Game, hero: Hero) -> str | None:
    mission = game.world.mission
    return mission.seats[hero.id].player if mission else None


class PlaceCommander(
    GameCommand,
    words="overworld commander",
    example="overworld commander Maren --at 0305 --mighty 4 --deft 3 --skills influence,nature "
    '--tag "Never yields" --class Warden',
):
    """Place a commander, who goes aboard a friendly army in that hex.

    A hero's whole name, with no attributes given, means that hero.
    """

    name: Annotated[Name, Argument(Takes.NAME, "What they are called.")]
    at: At
    controller: Controller = None
    hero: Annotated[bool, Switch("It is one of the campaign's heroes, with their figures.")] = False
    mighty: Annotated[Number | None, Option(Takes.NUMBER, "Default 0, or a hero's Physique.")] = (
        None
    )
    deft: Annotated[Number | None, Option(Takes.NUMBER, "Default 0, or a hero's Athletics.")] = None
    smart: Annotated[Number | None, Option(Takes.NUMBER, "Default 0, or a hero's Lore.")] = None
    skills: Annotated[
        tuple[Name, ...],
        Option(
            Takes.VALUE, "A new skill needs its attribute.", metavar="NAME[:ATTRIBUTE]", commas=True
        ),
    ] = ()
    tags: Annotated[tuple[Name, ...], Option(Takes.TEXT, "A story tag.", flag="tag")] = ()
    class_: Annotated[
        Name | None,
        Option(Takes.NAME, "Their class.", flag="class"),
        Field(validation_alias=AliasChoices("class", "class_")),
    ] = None
    kit: Annotated[Name | None, Option(Takes.NAME, "Their kit.")] = None
    movement: Movement = None
    apart: Aloof = False

    def run(self, game: Game) -> "PlaceCommander":
        war, usual = running(game, War), defaults(game.book)
        hero = self._hero(game, war) if self.hero or self._names_a_hero(game, war) else None
        seated = seated_player(game, hero) if hero else None
        controller = controller_at(war, self.controller or seated, self.at)
        _require_a_place(war, controller, hero)
        id, name = (hero.id, hero.name) if hero else numbered(self.name, game.world.names())
        sources = (usual.hero_mighty, usual.hero_deft, usual.hero_smart)
        mighty, deft, smart = (hero.rank(skill) if hero else 0 for skill in sources)
        skills = dict(_skills_of(game, hero) if hero else ())
        skills |= dict(_read_skill(game, typed, hero) for typed in self.skills)
        commander = Commander(
            kind="commander",
            id=id,
            name=name,
            controller=controller,
            at=self.at,
            movement=first_given(self.movement, usual.movement),
            mighty=first_given(self.mighty, mighty),
            deft=first_given(self.deft, deft),
            smart=first_given(self.smart, smart),
            skills=tuple(skills.items()),
            tags=(*(hero.aspects.values() if hero else ()), *self.tags),
            class_=self.class_ or "",
            kit=self.kit or "",
            hero=hero is not None,
        )
        deploy(war, commander, apart=self.apart)
        resolved = self.but(controller=controller)
        return resolved.but(name=hero.id, hero=True) if hero else resolved

    def _names_a_hero(self, game: Game, war: War) -> bool:
        if (self.mighty, self.deft, self.smart) != (None, None, None):
            return False
        for_the_gm = self.controller is not None and war.find_controller(self.controller) == GM
        return called(self.name, game.world.heroes) is not None and not for_the_gm

    def _hero(self, game: Game, war: War) -> Hero:
        hero = find(self.name, game.world.heroes, "hero")
        if hero.id in war.units:
            raise Refused(f"{hero.name} is already in this war.")
        if reason := why_not_fighting(game.world, hero):
            raise Refused(reason)
        return hero

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        war = running(game, War)
        led = {each.controller for each in war.on_map(Commander)} - {GM}
        unled = (a for a in war.on_map(Army) if not war.aboard(a, Commander))
        for army in {a.controller: a for a in unled if a.controller not in led}.values():
            heroes = [] if army.controller == GM else spare_heroes(game, war)
            name = heroes[0].id if heroes else "Captain"
            leader = cls(name=name, at=army.hex, controller=army.controller, hero=bool(heroes))
            yield Offer(leader, f"Lead {army.name} in person")


def _require_a_place(war: War, controller: str, hero: Hero | None) -> None:
    if controller == GM and hero:
        raise Refused(f"{hero.name} is a hero, and commands for a player.")
    for other in war.on_map(Commander):
        if other.controller == controller != GM:
            player = war.name_of(controller)
            raise Refused(f"A player has one commander, and {player} already has {other.name}.")


def _skills_of(game: Game, hero: Hero) -> Iterator[tuple[str, Attribute]]:
    """The hero's best come first."""
    listings, lowest = game.book.all(SkillListing), defaults(game.book).hero_skill_rank
    for skill in sorted(hero.skills, key=hero.rank, reverse=True):
        if hero.rank(skill) >= lowest and (attribute := listings[skill].for_heroes):
            yield listings[skill].name, attribute


def _read_skill(game: Game, typed: str, hero: Hero | None) -> tuple[str, Attribute]:
    name, own, attribute = typed.partition(":")
    if own:
        new_id(name)
        return tidy_name(name), member(attribute.strip(), Attribute, "attribute")
    listing = game.book.find(SkillListing, name)
    listed = (listing.for_heroes if hero else None, listing.attribute, listing.for_heroes)
    return listing.name, first_given(*listed)
