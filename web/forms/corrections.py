"""The changes of `set`. A figure that is named in full gets a control that fits its value."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from warlog.domain.core.declarations import Parameter
from warlog.domain.core.errors import WarlogError
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.choices import choices_for
from warlog.domain.rules.figures.parsers import as_list
from warlog.domain.rules.figures.paths import Place
from warlog.domain.rules.figures.running import any_place_at
from warlog.projections import changes
from warlog.web.forms.controls import Control, Entries


class Correction(NamedTuple):
    """One figure, and the value that it is to have."""

    key: str
    values: list[str]
    title: str = ""
    """Empty while the key is still being typed."""
    now: str = ""
    choices: Mapping[str, str] = {}
    is_a_list: bool = False
    is_a_number: bool = False
    is_a_place: bool = False


@dataclass
class Corrections(Control):
    """A key that comes without a value starts at the one that it has."""

    kind = "corrections"

    game: Game | None = None

    @classmethod
    def read(cls, parameter: Parameter, entries: Entries) -> object:
        written = []
        for row, key in enumerate(entries.getlist(f"{parameter.name}-key")):
            name = f"{parameter.name}:{row}"
            value = entries.get(name, "").strip()
            if f"{name}:each" in entries:
                items = [each for each in entries.getlist(f"{name}:each") if each.strip()]
                value = json.dumps(items, ensure_ascii=False)
            if key or value:
                written.append(f"{key.strip()}={value}")
        return written

    @property
    def rows(self) -> list[Correction]:
        """With an empty one for another figure."""
        return [*map(self._row, self.values), Correction("", [""])]

    def _row(self, change: str) -> Correction:
        key, has_a_value, typed = change.partition("=")
        place = _single_figure(self.game, key) if self.game else None
        if self.game is None or place is None:
            return Correction(key, [typed])
        world = self.game.world
        held = place.read(world)
        choices = choices_for(self.game, place)
        is_a_list = isinstance(held, list) and not place.figure.table
        value = typed if has_a_value else held
        values = [_as_typed(value, choices)]
        if is_a_list:
            with suppress(WarlogError):
                values = [_as_typed(each, choices) for each in as_list(value)]
        return Correction(
            key=key,
            values=values,
            title=changes.title(place, world),
            now=changes.written(place, held, world),
            choices=_with_the_unlisted(choices, values),
            is_a_list=is_a_list,
            is_a_number=isinstance(held, int) and not choices,
            is_a_place=place.figure.on_the_board,
        )


def _single_figure(game: Game, key: str) -> Place | None:
    """A shortened key does not count, since it may be the start of a longer one."""
    try:
        place = any_place_at(game, key.split("."))
    except WarlogError:
        return None
    lacks_a_key = place.figure.key and not place.key
    return place if str(place) == key and not lacks_a_key else None


def _with_the_unlisted(choices: Mapping[str, str], values: list[str]) -> Mapping[str, str]:
    """A value that is not among the choices is shown too, so that nothing is given unseen."""
    unlisted = {each: each for each in values if each and each not in choices}
    return {**choices, **unlisted} if choices else {}


def _as_typed(value: Any, choices: Mapping[str, str]) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    if value is None:
        return "none" if "none" in choices else ""
    return str(value)
