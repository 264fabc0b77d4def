"""The values that fit a field now, each with the name that people know it by."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from warlog.application.input.suggestions import values_for
from warlog.application.requests import Request
from warlog.domain.core.declarations import Declaration, Parameter, Takes
from warlog.domain.core.english import capital, spaced
from warlog.domain.core.rulebook import Listing
from warlog.domain.fate.aspects import all_aspects
from warlog.domain.fate.manifest import referee_of
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.resources import Resource
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.commands import Command
from warlog.domain.rules.story.subjects import every_subject
from warlog.projections.boards import board_of
from warlog.projections.maps import Map
from warlog.web.forms.moments import named_moments, named_sessions
from warlog.web.forms.names import NAMES
from warlog.web.view import View

_OF_THE_RULEBOOK: dict[Takes, type[Listing]] = {
    Takes.STUNT: Stunt,
    Takes.UNIT: UnitType,
    Takes.DEVELOPMENT: Development,
}
_WITH_PAGES = (Takes.ABOUT, Takes.SUBJECT, Takes.PERSON, Takes.THREAD, Takes.SECRET)
_ON_THE_MAP = (Takes.ZONE, Takes.SCENE)
_AS_WRITTEN = (Takes.FIGURE, Takes.ASSIGNMENT, Takes.PLAYER, Takes.TILE, Takes.HEX)


class Choices:
    """For one command, as far as it has been filled in. With no campaign there is no view."""

    def __init__(
        self, declaration: type[Declaration], given: Mapping[str, Any], view: View | None
    ) -> None:
        self._declaration = declaration
        self._given = given
        self._view = view
        self.game = view.game if view else None
        self._own: dict[str, Mapping[str, str] | None] = {}

    def own(self, parameter: Parameter) -> Mapping[str, str] | None:
        """Those that the command lists itself."""
        if parameter.name not in self._own:
            self._own[parameter.name] = self._ask_the_command(parameter)
        return self._own[parameter.name]

    def _ask_the_command(self, parameter: Parameter) -> Mapping[str, str] | None:
        view = self._view
        if view is None:
            return None
        if issubclass(self._declaration, Command):
            return self._declaration.choices(parameter.name, view.game, self._given)
        own = None
        if issubclass(self._declaration, Request):
            own = self._declaration.choices(parameter.name, view.game, self._given, view.history)
        if parameter.takes is Takes.WHEN:
            return {**(own or {}), **named_moments(view)}
        if own is None and parameter.name == "session":
            return named_sessions(view)
        return own

    def applies(self, parameter: Parameter) -> bool:
        """An optional field does not, if the command says that nothing fits it."""
        return parameter.required or self.own(parameter) != {}

    def of(self, parameter: Parameter) -> Mapping[str, str]:
        """The command's own, or else all of the kind that the field takes."""
        own = self.own(parameter)
        if own is not None:
            return own
        ids = self._ids(parameter)
        if ids and not parameter.choices:
            names = self._names(parameter.takes)
        else:
            names = NAMES.get(parameter.type, {})
        is_as_written = parameter.takes in _AS_WRITTEN
        return {id: names.get(id) or (id if is_as_written else capital(spaced(id))) for id in ids}

    def _ids(self, parameter: Parameter) -> list[str]:
        if parameter.takes in (Takes.RANKS, Takes.SKILL_AND_TEXT, Takes.SKILL):
            return parameter.choices or list(Skill)
        if parameter.takes is Takes.AMOUNTS:
            return list(Resource)
        if self.game is None:
            return parameter.choices
        if parameter.takes is Takes.TROOPS:
            return list(self.game.book.all(UnitType))
        return values_for(parameter, self.game, self._given)

    def _names(self, takes: Takes) -> Mapping[str, str]:
        game = self.game
        if game is None or takes in _AS_WRITTEN:
            return {}
        if kind := _OF_THE_RULEBOOK.get(Takes.UNIT if takes is Takes.TROOPS else takes):
            return {id: each.name for id, each in game.book.all(kind).items()}
        if takes in _WITH_PAGES:
            subjects = list(every_subject(game))[::-1]
            return {key: each.name for each in subjects for key in (each.id, each.key)}
        if takes in _ON_THE_MAP:
            return self._places
        if takes is Takes.ASPECT:
            return dict(_aspects(game))
        return game.world.names()

    @cached_property
    def _places(self) -> dict[str, str]:
        world = self.game.world if self.game else None
        if world is None or world.encounter is None:
            return {}
        blocks = board_of(world.encounter.kind).blocks(world.encounter, world)
        cells = [cell for block in blocks if isinstance(block, Map) for cell in block.cells]
        return {cell.id: cell.title or cell.id for cell in cells}


def _aspects(game: Game) -> Iterator[tuple[str, str]]:
    aspects = game.world.aspects.aspects
    if hasattr(game.world.encounter, "aspects"):
        aspects = all_aspects(referee_of(game))
    return ((id, aspect.name) for id, aspect in aspects.items())
