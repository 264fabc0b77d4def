"""A lasting figure: how it is read, typed and written.

The tables of figures are the one description of a campaign's state. `show --json`, `set`, set-up
files, `why` and `diff` are all made from them.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from warlog.domain.core import limits
from warlog.domain.core.documents import plain_keys
from warlog.domain.core.errors import Refused, Unreadable, complaints
from warlog.domain.core.names import match, member
from warlog.domain.core.rulebook import Listing
from warlog.domain.core.values import tidy_name, whole_number, yes_or_no
from warlog.domain.model.game import Game
from warlog.domain.model.world import World

S = TypeVar("S")

BY_HAND = "Set by hand"

Parse = Callable[[Game, Any], Any]


@dataclass(frozen=True)
class Figure(Generic[S]):
    name: str
    parse: Parse
    read: Callable[[S], Any]
    """Its value as JSON would hold it. For one with keys, a mapping of them."""
    write: Callable[..., object]
    """Takes the game, the subject, the key if it has keys, and the parsed value."""
    key: Parse | None = None
    absent: object = 0
    """The value of a key that is not there."""
    table: type[BaseModel] | None = None
    """Its fields, if it is a table or a list of tables. A path can lead to each."""


@dataclass(frozen=True)
class Group(Generic[S]):
    """The figures under one key of the state. With a `noun`, that key holds many subjects."""

    name: str
    subjects: Callable[[World], Mapping[str, S]]
    figures: tuple[Figure[S], ...]
    noun: str = ""


def number(lowest: int = 0, highest: int = limits.NUMBER) -> Parse:
    def parse(_: Game, typed: object) -> int:
        if not lowest <= (value := whole_number(typed)) <= highest:
            raise Refused(f"It runs from {lowest} to {highest}, and cannot be {value}.")
        return value

    return parse


def flag(_: Game, typed: object) -> bool:
    return yes_or_no(typed)


def name(_: Game, typed: object) -> str:
    typed = _unescaped(typed)
    if isinstance(typed, list | dict | bool):
        raise Unreadable("This takes one piece of text.")
    return tidy_name(str(typed))


def one_of(choices: type[StrEnum], what: str) -> Parse:
    return lambda _, typed: member(str(typed), choices, what)


def listed_in(kind: type[Listing]) -> Parse:
    return lambda game, typed: game.book.find(kind, str(typed)).id


def among(things: Callable[[World], Mapping[str, Any]], what: str, *also: str) -> Parse:
    def parse(game: Game, typed: object) -> str:
        spellings = [(id, game.world.name_of(id)) for id in (*things(game.world), *also)]
        return match(str(typed), spellings, what)

    return parse


def optional(parse: Parse) -> Parse:
    return lambda game, typed: None if is_nothing(typed) else parse(game, _unescaped(typed))


def several(parse: Parse, *, repeats: bool = False) -> Parse:
    def parse_all(game: Game, typed: Any) -> list[Any]:
        values = [parse(game, each) for each in as_list(typed)]
        limits.at_most(limits.COUNT, len(values), "the length of a list")
        return values if repeats else list(dict.fromkeys(values))

    return parse_all


def record(model: type[BaseModel]) -> Parse:
    """A table in a file, or JSON on a command line."""

    def parse(_: Game, typed: object) -> BaseModel:
        try:
            return model.model_validate(plain_keys(_decoded(typed)))
        except ValidationError as error:
            raise Unreadable("; ".join(complaints(error))) from None

    return parse


def as_list(typed: Any) -> list[Any]:
    if isinstance(typed, str) and typed.lstrip()[:1] in ("[", "{"):
        typed = _decoded(typed)
    if isinstance(typed, str):
        return [] if is_nothing(typed) else [p.strip() for p in typed.split(",") if p.strip()]
    return typed if isinstance(typed, list) else [typed]


def as_json(model: BaseModel | None) -> Any:
    return model and model.model_dump(mode="json")


def escaped(value: object) -> object:
    """As a set-up file holds it. There `none` erases, so the word itself is { text = "none" }."""
    if value is None:
        return "none"
    return {"text": value} if is_nothing(value) else value


def _unescaped(typed: object) -> object:
    return typed["text"] if isinstance(typed, dict) and list(typed) == ["text"] else typed


def _decoded(typed: object) -> Any:
    try:
        return json.loads(typed) if isinstance(typed, str) else typed
    except (ValueError, RecursionError):
        raise Unreadable(f"This takes a table, written as JSON here, and not {typed!r}.") from None


def is_nothing(typed: object) -> bool:
    return typed is None or (isinstance(typed, str) and typed.strip().casefold() in ("", "none"))
