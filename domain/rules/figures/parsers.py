"""The ways to read a figure's value, whether it was typed as text or a file holds it."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from pydantic import BaseModel, ValidationError

from warlog.domain.core import limits
from warlog.domain.core.documents import plain_keys
from warlog.domain.core.english import capital, spaced
from warlog.domain.core.errors import Refused, Unreadable, complaints
from warlog.domain.core.names import match, member
from warlog.domain.core.rulebook import Listing
from warlog.domain.core.values import tidy_name, whole_number, yes_or_no
from warlog.domain.model.figures import Parser
from warlog.domain.model.game import Game
from warlog.domain.model.world import World


@dataclass(frozen=True)
class FromAList:
    """A parser that can also list what it accepts."""

    parse: Parser
    names: Callable[[Game], Mapping[str, str]]
    """Each value as it is typed, with its name."""

    def __call__(self, game: Game, typed: object) -> Any:
        return self.parse(game, typed)


def names_of(choices: type[StrEnum]) -> dict[str, str]:
    """Each member's value, with its name."""
    return {each.value: capital(spaced(each.value)) for each in choices}


def number(lowest: int = 0, highest: int = limits.NUMBER) -> Parser:
    def parse(game: Game, typed: object) -> int:
        value = whole_number(typed)
        if not lowest <= value <= highest:
            raise Refused(f"It runs from {lowest} to {highest}, and cannot be {value}.")
        return value

    return parse


def flag(game: Game, typed: object) -> bool:
    """Yes or no."""
    return yes_or_no(typed)


def short_text(game: Game, typed: object) -> str:
    """A name or a wording, in which nothing is looked up."""
    typed = _unescaped(typed)
    if isinstance(typed, list | dict | bool):
        raise Unreadable("This takes one piece of text.")
    return tidy_name(str(typed))


def one_of(choices: type[StrEnum], what: str) -> Parser:
    """A member of an enum."""
    return FromAList(
        lambda game, typed: member(str(typed), choices, what), lambda game: names_of(choices)
    )


def listed_in(kind: type[Listing]) -> Parser:
    """The id of something in the rulebook."""
    return FromAList(
        lambda game, typed: game.book.find(kind, str(typed)).id,
        lambda game: {id: each.name for id, each in game.book.all(kind).items()},
    )


def among(ids: Callable[[World], Iterable[str]], what: str) -> Parser:
    """The id of something in the world."""

    def names(game: Game) -> dict[str, str]:
        return {id: game.world.name_of(id) for id in ids(game.world)}

    return FromAList(lambda game, typed: match(str(typed), names(game).items(), what), names)


any_faction = among(lambda world: world.factions, "faction")
any_region = among(lambda world: world.regions, "region")
held_region = among(lambda world: [region.id for region in world.held], "held region")


def table_of(model: type[BaseModel]) -> Parser:
    """A table in a file, or JSON on a command line."""

    def parse(game: Game, typed: object) -> BaseModel:
        try:
            return model.model_validate(plain_keys(_decoded(typed)))
        except ValidationError as error:
            raise Unreadable("; ".join(complaints(error))) from None

    return parse


def optional(parser: Parser) -> Parser:
    """The same, or None for `none`."""

    def parse(game: Game, typed: object) -> Any:
        if is_nothing(typed):
            return None
        return parser(game, _unescaped(typed))

    if isinstance(parser, FromAList):
        return FromAList(parse, lambda game: {"none": "None", **parser.names(game)})
    return parse


def several(parser: Parser, *, repeats: bool = False) -> Parser:
    """A list of them. One that is given twice counts once, unless it `repeats`."""

    def parse(game: Game, typed: object) -> list[Any]:
        values = [parser(game, each) for each in as_list(typed)]
        limits.at_most(limits.COUNT, len(values), "the length of a list")
        return values if repeats else list(dict.fromkeys(values))

    if isinstance(parser, FromAList) and not repeats:
        return FromAList(parse, parser.names)
    return parse


def as_list(typed: object) -> list[Any]:
    """The items of a list, of JSON, or of text with commas. Anything else is one item."""
    if isinstance(typed, str) and typed.lstrip().startswith(("[", "{")):
        typed = _decoded(typed)
    if isinstance(typed, list):
        return typed
    if not isinstance(typed, str):
        return [typed]
    if is_nothing(typed):
        return []
    return [item.strip() for item in typed.split(",") if item.strip()]


def is_nothing(typed: object) -> bool:
    """Whether it erases: it is empty, or the word `none`."""
    if isinstance(typed, str):
        return typed.strip().casefold() in ("", "none")
    return typed is None


def _unescaped(typed: object) -> object:
    if isinstance(typed, dict) and list(typed) == ["text"]:
        return typed["text"]
    return typed


def _decoded(typed: object) -> object:
    if not isinstance(typed, str):
        return typed
    try:
        return json.loads(typed)
    except (ValueError, RecursionError):
        raise Unreadable(f"This takes a table, written as JSON here, and not {typed!r}.") from None


def escaped(value: object) -> object:
    """As a set-up file holds it. There `none` erases, so the word itself is { text = "none" }."""
    if value is None:
        return "none"
    return {"text": value} if is_nothing(value) else value
