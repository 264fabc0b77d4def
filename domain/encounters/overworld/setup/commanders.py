"""Placing commanders, whether typed in or drawn from the campaign's heroes."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import AliasChoices, Field

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import called, find, member, new_id, numbered
from warlog.domain.core.values import Name, Number, tidy_name
from warlog.domain.encounters.overworld.pieces.listings import SkillListing, defaults
from warlog.domain.encounters.overworld.pieces.sides import GM, Side
from warlog.domain.encounters.overworld.pieces.units import Army, Attribute, Commander
from warlog.domain.encounters.overworld.setup.bases import Placing
from warlog.domain.encounters.overworld.setup.people import admit
from warlog.domain.encounters.overworld.setup.placing import (
    At,
    Controller,
    Movement,
    StartsApart,
    controller_at,
    first_given,
    place_unit,
)
from warlog.domain.encounters.overworld.setup.sheets import follow_the_tables_aspects, sheet_of
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.characters.hero import Hero
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.fielding import heroes_at_hand, why_not_fight
from warlog.domain.rules.missions.latecomers import seat_latecomer
from warlog.domain.rules.story.fighters import person_called


class PlaceCommander(
    Placing,
    words="overworld commander",
    example="overworld commander Maren --at 0305 --mighty 4 --deft 3 --skills influence,nature "
    '--tag "Never yields" --class Warden',
):
    """Place a commander, at any time, who goes aboard a friendly army in that hex.

    A hero's whole name, with no attributes given, means that hero. The start of a person's name
    means that person.
    """

    is_stock: ClassVar[bool] = False
    """Whether warlog chose the name, which then never means a person."""

    name: Annotated[Name, Argument(Takes.NAME, "What they are called.")]
    at: At
    controller: Controller = None
    hero: Annotated[bool, Switch("It is one of the campaign's heroes, with their figures.")] = False
    mighty: Annotated[
        Number | None,
        Option(Takes.NUMBER, "Default 0, or a hero's Physique."),
    ] = None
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
    apart: StartsApart = False

    def run(self, game: Game, war: War) -> Self:
        is_hero = self.hero or self._names_a_hero(game, war)
        commander = self._from_hero(game, war) if is_hero else self._newcomer(game, war)
        place_unit(war, self._with_typed_figures(game, commander), apart=self.apart)
        if not is_hero:
            follow_the_tables_aspects(game, war, war.unit(commander.id, Commander))
        resolved = self.but(name=commander.person or self.name, controller=commander.controller)
        return resolved.but(name=commander.id, hero=True) if is_hero else resolved

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if field == "skills":
            return {id: each.name for id, each in game.book.all(SkillListing).items()}
        return super().choices(field, game, given)

    @property
    def _has_attributes(self) -> bool:
        return any(each is not None for each in (self.mighty, self.deft, self.smart))

    def _names_a_hero(self, game: Game, war: War) -> bool:
        if self._has_attributes:
            return False
        if self.controller is not None and war.find_controller(self.controller) == GM:
            return False
        return called(self.name, game.world.heroes) is not None

    def _newcomer(self, game: Game, war: War) -> Commander:
        controller = controller_at(war, self.controller, self.at)
        require_no_other_commander(war, controller)
        by_its_start = not self._has_attributes
        person = (
            None if self.is_stock else person_called(game, self.name, by_its_start=by_its_start)
        )
        if person:
            id, name = admit(game, war, person)
            sheet = sheet_of(game, person)
            commander = self._without_figures(game, id, name, controller)
            return commander.but(**dict(sheet), person=person.id, sheet=sheet)
        id, name = numbered(self.name, game.world.names())
        return self._without_figures(game, id, name, controller)

    def _from_hero(self, game: Game, war: War) -> Commander:
        """By a ruling any free hero may come, and joins the mission's party if there is one."""
        hero = find(self.name, game.world.heroes, "hero")
        held = war.units.get(hero.id)
        if held and not (held.dismissed and isinstance(held, Commander) and held.hero):
            raise Refused(f"{hero.name} is already in this war.")
        is_ruling = bool(war.exchange or self.why)
        if not is_ruling and (reason := why_not_fight(game.world, hero)):
            raise Refused(reason)
        controller = controller_at(war, self.controller or seated_player(game, hero), self.at)
        if controller == GM:
            raise Refused(f"{hero.name} is a hero, and commands for a player.")
        require_no_other_commander(war, controller)
        seat_latecomer(game, hero, war.name_of(controller))
        sheet = sheet_of(game, hero)
        commander = self._without_figures(game, hero.id, hero.name, controller)
        return commander.but(**dict(sheet), hero=True, sheet=sheet)

    def _without_figures(self, game: Game, id: str, name: str, controller: str) -> Commander:
        return Commander(
            kind="commander",
            id=id,
            name=name,
            controller=controller,
            at=self.at,
            movement=first_given(self.movement, defaults(game.book).movement),
        )

    def _with_typed_figures(self, game: Game, commander: Commander) -> Commander:
        """Attributes replace a hero's own. Skills and story tags are added to theirs."""
        skills = dict(commander.skills)
        skills.update(read_skill(game, typed, for_hero=commander.hero) for typed in self.skills)
        return commander.but(
            mighty=first_given(self.mighty, commander.mighty),
            deft=first_given(self.deft, commander.deft),
            smart=first_given(self.smart, commander.smart),
            skills=tuple(skills.items()),
            tags=commander.tags + self.tags,
            class_=self.class_ or "",
            kit=self.kit or "",
        )

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        for army in _armies_to_lead(war):
            leader = cls(name="Captain", at=army.hex, controller=army.controller)
            if heroes := spare_heroes(game, war, army.side):
                leader = leader.but(name=heroes[0].id, hero=True)
            yield Offer(leader, f"Lead {army.name} in person", asks=True)


def spare_heroes(game: Game, war: War, side: Side) -> list[Hero]:
    """Those who could still take command for a side. None would for the GM."""
    if side is Side.GM:
        return []
    return [hero for hero in heroes_at_hand(game.world) if hero.id not in war.units]


def seated_player(game: Game, hero: Hero) -> str | None:
    """Who runs the hero in the mission, if there is one."""
    mission = game.world.mission
    seat = mission.seats.get(hero.id) if mission else None
    return seat.player if seat else None


def _armies_to_lead(war: War) -> list[Army]:
    """The last army with no commander, for each controller who could place one."""
    with_commander = {each.controller for each in war.on_map(Commander, Side.PLAYERS)}
    by_controller = {}
    for army in war.on_map(Army):
        if army.controller not in with_commander and not war.aboard(army, Commander):
            by_controller[army.controller] = army
    return list(by_controller.values())


def require_no_other_commander(war: War, controller: str) -> None:
    """A player has one commander, even while that one is a captive. The GM has any number."""
    if controller == GM:
        return
    for other in war.every(Commander):
        if other.controller == controller and not other.dismissed:
            raise Refused(
                f"A player has one commander, and {war.name_of(controller)} already has "
                f"{other.name}. `overworld dismiss {other.id}` would make room."
            )


def read_skill(game: Game, typed: str, *, for_hero: bool) -> tuple[str, Attribute]:
    """A listed skill by its name, or a new one as `Falconry:deft`."""
    name, colon, attribute = typed.partition(":")
    if colon:
        new_id(name)  # Refuses a name that could never be typed to find the skill.
        return tidy_name(name), member(attribute.strip(), Attribute, "attribute")
    listing = game.book.find(SkillListing, name)
    if for_hero:
        return listing.name, first_given(listing.for_heroes, listing.attribute)
    return listing.name, first_given(listing.attribute, listing.for_heroes)
