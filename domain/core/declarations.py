"""How a command is declared. Its line, help, completion and web form all come from this."""

import inspect
import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Self,
    Union,
    get_args,
    get_origin,
)

from pydantic import ValidationError, model_validator

from warlog.domain.core.errors import Unreadable, complaints
from warlog.domain.core.values import Notation, Value


class Takes(Enum):
    """The kind of thing that a field takes. Completion, forms and the parser go by this."""

    NOTHING = auto()
    """A switch."""
    VALUE = auto()
    """Whatever the field's own type reads. Nothing in the campaign is listed for it."""
    NUMBER = auto()
    TEXT = auto()
    """The table's own words, in which no name is looked up."""
    NAME = auto()
    PATH = auto()
    CONTENTS = auto()
    """A file that is typed as a path, and held as its contents."""
    COMMAND = auto()
    RETYPING = auto()
    """An entry, and the command to put in its place."""
    ROLLS = auto()
    ENTRY = auto()
    WHEN = auto()
    FIGURE = auto()
    ASSIGNMENT = auto()
    SUBJECT = auto()
    """A part of the campaign, or anything in it with a name."""
    ABOUT = auto()
    """Anything that has a page."""
    PERSON = auto()
    THREAD = auto()
    SECRET = auto()
    """A secret person or thread, or the entry of a secret note."""
    PLAYER = auto()
    HERO = auto()
    REGION = auto()
    FACTION = auto()
    THREAT = auto()
    UNIT = auto()
    DEVELOPMENT = auto()
    ITEM = auto()
    """Anything that upkeep can buy."""
    POOL_DICE = auto()
    RANKS = auto()
    """Skills, each with its rank."""
    TROOPS = auto()
    """Units, each with a count."""
    AMOUNTS = auto()
    """Resources, or whatever the command lists, each with a figure."""
    SKILL_AND_TEXT = auto()
    PAIR = auto()
    """Two of the table's own words, as `FROM=TO`."""
    ASPECT = auto()
    STUNT = auto()
    SKILL = auto()
    CONFLICT = auto()
    TIER = auto()
    SIDE = auto()
    WHO = auto()
    """Someone in the running encounter, or else a hero."""
    TARGET = auto()
    """Someone in the running encounter, or else what a mission is aimed at."""
    PLACE = auto()
    """A place on a map of zones, which may have no zone yet."""
    ZONE = auto()
    SCENE = auto()
    TILE = auto()
    HEX = auto()
    FACING = auto()
    WEAPON = auto()


_METAVARS = {
    Takes.NOTHING: "",
    Takes.NUMBER: "N",
    Takes.TILE: "AREA",
    Takes.PATH: "FILE",
    Takes.CONTENTS: "FILE",
    Takes.COMMAND: "-- COMMAND",
    Takes.RETYPING: "ENTRY=COMMAND",
    Takes.ROLLS: "[LABEL=]FACES",
    Takes.ASSIGNMENT: "KEY=VALUE",
    Takes.SUBJECT: "WHAT",
    Takes.ABOUT: "NAME",
    Takes.PERSON: "NAME",
    Takes.THREAD: "TITLE",
    Takes.SECRET: "NAME|ENTRY",
    Takes.POOL_DICE: "RESOURCE=DICE",
    Takes.RANKS: "SKILL=RANK,...",
    Takes.TROOPS: "UNIT=N,...",
    Takes.AMOUNTS: "RESOURCE=N,...",
    Takes.SKILL_AND_TEXT: "SKILL=TEXT",
    Takes.PLACE: "X,Y",
}


@dataclass(frozen=True)
class Argument:
    """A value given by position."""

    takes: Takes
    help: str
    metavar: str = ""
    """What help calls the value, if not the usual word for its kind."""


@dataclass(frozen=True)
class Option(Argument):
    """A value given after a flag, which is the field's name unless `flag` says otherwise."""

    flag: str = ""
    short: str = ""
    commas: bool = False
    """Several values may be given at once, as `A,B,C`."""


def Switch(help: str, *, flag: str = "") -> Option:
    """An option that is only on or off."""
    return Option(Takes.NOTHING, help, flag=flag)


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
    def takes(self) -> Takes:
        return self.declared.takes

    @property
    def metavar(self) -> str:
        """What help calls the value. It is only ever shown."""
        return self.declared.metavar or _METAVARS.get(self.takes, self.takes.name)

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
        """Whether its flag may be given several times."""
        return self.many or (issubclass(self.type, Notation) and self.type.repeats)

    @property
    def commas(self) -> bool:
        return isinstance(self.declared, Option) and self.declared.commas

    @property
    def choices(self) -> list[str]:
        """Empty unless it takes one of a few words."""
        if not issubclass(self.type, Enum):
            return []
        return [str(each.value) for each in self.type]

    def several(self, given: object) -> list[Any]:
        """What was given as a list of values, split at commas where that is allowed."""
        values = list(given) if isinstance(given, list | tuple) else [given]
        if not self.commas:
            return values
        parts = ",".join(map(str, values)).split(",")
        return [part.strip() for part in parts if part.strip()]


class Giver(Enum):
    """Which of the players may give a command from their own seats."""

    ANY_PLAYER = auto()
    THE_PLAYER_NAMED = auto()
    """The one in its `player`, which is by default the seat's own."""
    THE_HEROS_PLAYER = auto()
    """Whoever is playing the hero that it names. Between missions, heroes are everybody's."""
    THE_ACTORS_PLAYER = auto()
    """Whoever is playing the one who acts or answers by it, in an encounter."""


class Opening:
    """Who besides the game master may give a command, and which of its fields they may fill."""

    def __init__(self, giver: Giver, fields: str = "") -> None:
        self.giver = giver
        self.fields = frozenset(fields.split())


class Declaration(Value):
    """Something that can be typed after `warlog`. Its docstring is its help."""

    words: ClassVar[str]
    example: ClassVar[str]
    open_to: ClassVar[Opening | None] = None
    """By default it is the game master's alone."""

    def __init_subclass__(cls, words: str = "", example: str = "") -> None:
        super().__init_subclass__()
        if words:
            cls.words = words
            cls.example = example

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
            mistakes = [_under_its_flag(each, cls.parameters()) for each in complaints(error)]
            raise Unreadable("\n".join(mistakes)) from None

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


@cache
def _parameters(declaration: type[Declaration]) -> tuple[Parameter, ...]:
    parameters = []
    for name, field in declaration.model_fields.items():
        declared = next(each for each in field.metadata if isinstance(each, Argument))
        value_type, many = _unwrapped(field.annotation)
        required = field.is_required()
        default = None if required else field.default
        parameters.append(Parameter(name, declared, value_type, many, required, default))
    own_fields = inspect.get_annotations(declaration)

    def place_in_help(parameter: Parameter) -> tuple[bool, bool, bool]:
        """Arguments, the command's own options, those of its bases, and last of all the dice."""
        is_option = bool(parameter.flag)
        is_inherited_option = is_option and parameter.name not in own_fields
        return parameter.takes is Takes.ROLLS, is_option, is_inherited_option

    return tuple(sorted(parameters, key=place_in_help))


def _unwrapped(annotation: Any) -> tuple[type, bool]:
    """The type of one value, and whether the field holds many."""
    origin = get_origin(annotation)
    if origin not in (Annotated, Union, UnionType, tuple):
        return annotation, False
    inner = next(each for each in get_args(annotation) if each is not NoneType)
    value_type, many = _unwrapped(inner)
    return value_type, many or origin is tuple


def _gathered(parameter: Parameter, given: object) -> object:
    """All that a repeated flag was given, in the form that its field takes."""
    if parameter.many:
        return parameter.several(given)
    if isinstance(given, list | tuple):
        return " ".join(map(str, given))
    return given


def _under_its_flag(complaint: str, parameters: tuple[Parameter, ...]) -> str:
    """`count[2]: too high` is `--count: too high`."""
    key, _, what = complaint.partition(": ")
    field = re.split(r"[.\[]", key)[0]
    shown = {each.name: each.flag or each.metavar for each in parameters}
    return f"{shown.get(field, key)}: {what}"
