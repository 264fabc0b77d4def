"""The bases of small immutable values, and the plain ones that every game shares."""

import re
import unicodedata
from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import CoreSchema, core_schema

from warlog.domain.core import limits
from warlog.domain.core.english import spaced
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.names import slug

_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_NUMBER = re.compile(r"(?:[^\W\d_]+ *\()? *([+-]? ?[0-9]{1,18})(?:[.,]0+)? *\)?")
_COLOUR = re.compile("\x1b\\[[0-9;]*m")
_UNDECODED = re.compile("[\udc80-\udcff]")
_YES = ("yes", "y", "true", "1")
_NO = ("no", "n", "false", "0")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Value(BaseModel):
    """An immutable value that is checked when it is made."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)


class Notation:
    """A value with a short written form, which is how it is typed, stored and shown."""

    __slots__ = ()

    repeats: ClassVar[bool] = False
    """Whether its option may be given several times, the parts adding up."""

    @classmethod
    def parse(cls, text: str) -> Self:
        raise NotImplementedError

    def parts(self) -> list[str]:
        return [str(self)]

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        def read(value: object) -> Notation:
            if isinstance(value, cls):
                return value
            if not isinstance(value, str):
                raise Unreadable(f"{value!r} should be text.")
            return _parsed(cls.parse, value)

        written = core_schema.plain_serializer_function_ser_schema(str, when_used="json")
        return core_schema.no_info_plain_validator_function(
            read, serialization=written, json_schema_input_schema=core_schema.str_schema()
        )


@lru_cache(maxsize=1024)
def _parsed(parse: Callable[[str], Notation], text: str) -> Notation:
    """They are immutable, and a log repeats the same few."""
    return parse(text)


class Choice(StrEnum):
    """One of a few words, read whatever its case and spacing."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((each for each in cls if slug(each.value) == slug(str(value))), None)

    def __repr__(self) -> str:
        """A message quotes the word, whether it was typed or has been read as a choice."""
        return repr(self.value)

    @property
    def label(self) -> str:
        """As a heading or a name: `Pyrrhic Victory`."""
        return spaced(self.value).title()


def plain_dashes(text: str) -> str:
    """Text with a hyphen for each typographic dash or minus."""
    return text.translate(_DASHES)


def printable(text: str) -> str:
    """Text without the characters that would drive a terminal or reverse a line."""
    return _CONTROL.sub("", _COLOUR.sub("", text))


def whole_number(typed: object) -> int:
    """Read `3`, `+3`, `Good (+3)` or a number with a typographic minus."""
    if isinstance(typed, int) and not isinstance(typed, bool):
        return typed
    found = _NUMBER.fullmatch(plain_dashes(str(typed)).strip())
    if not found:
        raise Unreadable(f"{typed!r} is not a whole number.")
    return int(found[1].replace(" ", ""))


def yes_or_no(typed: object) -> bool:
    word = str(typed).strip().casefold()
    if word not in _YES + _NO:
        raise Unreadable(f"{typed!r} is neither yes nor no.")
    return word in _YES


def clamp(value: int, lowest: int, highest: int) -> int:
    return max(lowest, min(highest, value))


def require_unicode(text: str) -> None:
    """Python escapes each byte of an argument or a stream that it cannot decode."""
    if _UNDECODED.search(text):
        excerpt = _UNDECODED.sub("?", text)[: limits.NAME_LENGTH]
        raise Unreadable(
            f"{excerpt!r} has letters that are not Unicode. "
            "Set the terminal to UTF-8, or name a file's or a pipe's --encoding."
        )


def tidy_text(text: str) -> str:
    """Typed text as it is stored: printable, composed, trimmed and not empty."""
    limits.at_most(limits.TEXT_LENGTH, len(text), "the length of a text")
    require_unicode(text)
    tidy = unicodedata.normalize("NFC", printable(text)).strip()
    if not tidy:
        raise Unreadable("The text is empty.")
    return tidy


def tidy_name(text: str) -> str:
    """A short text, with single spaces between its words."""
    limits.at_most(limits.NAME_LENGTH, len(text), "the length of a name")
    return " ".join(tidy_text(text).split())


Number = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER), BeforeValidator(whole_number)]
Amount = Annotated[int, Field(ge=0, le=limits.NUMBER), BeforeValidator(whole_number)]
Count = Annotated[int, Field(ge=1, le=limits.COUNT), BeforeValidator(whole_number)]
Name = Annotated[str, AfterValidator(tidy_name)]
Text = Annotated[str, AfterValidator(tidy_text)]
