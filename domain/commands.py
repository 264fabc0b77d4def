"""How a command is declared. Its line, help, completion and web form all come from this."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    ClassVar,
    NamedTuple,
    Self,
    Union,
    get_args,
    get_origin,
)

from pydantic import ValidationError, model_validator

from warlog.domain.errors import Unreadable, complaints
from warlog.domain.values import Notation, Value

if TYPE_CHECKING:
    from warlog.domain.game import Game

DECLARED: dict[str, type[Declaration]] = {}


@dataclass(frozen=True)
class Argument:
    """A value given by position. Its `shape`, such as REGION, also says which names fit it."""

    shape: str
    help: str
    file: bool = False
    """Typed as a path, and held as the contents."""


@dataclass(frozen=True)
class Option(Argument):
    """A value given after a flag, which is the field's name unless `flag` says otherwise."""

    flag: str = ""
    short: str = ""
    commas: bool = False
    """Several values may be given at once, as `A,B,C`."""


def Switch(help: str, *, flag: str = "") -> Option:
    return Option("", help, flag=flag)


@dataclass(frozen=True)
class Parameter:
    """One field of a declaration, as a front end needs to know it."""

    name: str
    declared: Argument
    type: type
    """The type of one value."""
    many: bool
    required: bool
    default: object

    @property
    def flag(self) -> str:
        """Empty for an argument."""
        if not isinstance(self.declared, Option):
            return ""
        return f"--{self.declared.flag or self.name.replace('_', '-')}"

    @property
    def is_switch(self) -> bool:
        return self.type is bool

    @property
    def repeats(self) -> bool:
        return self.many or (issubclass(self.type, Notation) and self.type.repeats)

    @property
    def commas(self) -> bool:
        return isinstance(self.declared, Option) and self.declared.commas

    @property
    def choices(self) -> list[str]:
        return [str(each.value) for each in self.type] if issubclass(self.type, Enum) else []

    def several(self, given: object) -> list[Any]:
        values = list(given) if isinstance(given, list | tuple) else [given]
        if not self.commas:
            return values
        return [part.strip() for each in values for part in str(each).split(",") if part.strip()]


class Declaration(Value):
    """Something that can be typed after `warlog`. Its docstring is its help."""

    words: ClassVar[str]
    example: ClassVar[str]

    def __init_subclass__(cls, words: str = "", example: str = "") -> None:
        super().__init_subclass__()
        if words:
            cls.words, cls.example = words, example
            if DECLARED.setdefault(words, cls) is not cls:
                raise TypeError(f"Two commands are called {words}.")

    @property
    def is_question(self) -> bool:
        """Whether it only asks, and changes nothing."""
        return False

    @classmethod
    def help(cls) -> str:
        """A command shared by several encounters is described once, on its base."""
        return inspect.cleandoc(next(base.__doc__ for base in cls.__mro__ if base.__doc__))

    @classmethod
    def summary(cls) -> str:
        return cls.help().partition("\n")[0]

    @classmethod
    def parameters(cls) -> tuple[Parameter, ...]:
        return _parameters(cls)

    @classmethod
    def read(cls, values: dict[str, Any]) -> Self:
        """Build it from what a person typed, naming any mistake by its flag."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            shown = {each.name: each.flag or each.declared.shape for each in cls.parameters()}
            found = (complaint.partition(": ") for complaint in complaints(error))
            said = (f"{shown.get(re.split('[.[]', key)[0], key)}: {what}" for key, _, what in found)
            raise Unreadable("\n".join(said)) from None

    @model_validator(mode="before")
    @classmethod
    def _accept_one_or_many(cls, values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        return values | {
            each.name: _gathered(each, values[each.name])
            for each in cls.parameters()
            if each.repeats and values.get(each.name) is not None
        }


class Offer(NamedTuple):
    """A command that would be accepted now."""

    command: Command
    summary: str


class Command(Declaration):
    """An act of play or a correction: one entry of the log."""

    def run(self, game: Game) -> Self | None:
        """Check, roll and record. One that made choices returns itself with them filled in."""
        raise NotImplementedError

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        """Ways to use this command that would be accepted, given that the step allows it."""
        return iter(())


class Rolling(Command):
    """A command that may roll."""

    dice: Annotated[
        tuple[str, ...],
        Option("[LABEL=]FACES", "Dice rolled at the table. The rest are rolled here."),
    ] = ()


@cache
def _parameters(declaration: type[Declaration]) -> tuple[Parameter, ...]:
    found = []
    for name, field in declaration.model_fields.items():
        declared = next(each for each in field.metadata if isinstance(each, Argument))
        one, many = _unwrapped(field.annotation)
        default = None if field.is_required() else field.default
        found.append(Parameter(name, declared, one, many, field.is_required(), default))
    # Arguments lead, and options shared through a base class come after the command's own.
    own = inspect.get_annotations(declaration)
    found.sort(key=lambda each: (bool(each.flag), bool(each.flag) and each.name not in own))
    return tuple(sorted(found, key=lambda each: each.name == "dice"))


def _unwrapped(annotation: Any, many: bool = False) -> tuple[type, bool]:
    origin = get_origin(annotation)
    if origin in (Annotated, Union, UnionType, tuple):
        inner = next(each for each in get_args(annotation) if each is not NoneType)
        return _unwrapped(inner, many or origin is tuple)
    return annotation, many


def _gathered(parameter: Parameter, given: object) -> object:
    if parameter.many:
        return parameter.several(given)
    return " ".join(map(str, given)) if isinstance(given, list | tuple) else given
