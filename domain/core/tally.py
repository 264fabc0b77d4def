"""Numbers by name, as in `militia=3,archers=1`."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from pydantic import ValidationInfo
from pydantic_core import CoreSchema, core_schema

from warlog.domain.core import limits
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Notation, whole_number

_PAIR = re.compile(r"[\s,;]*([^=,;]+?)\s*=\s*([^\s,;=(]+(?: ?\([^)]*\))?)[\s,;]*")


@dataclass(frozen=True, slots=True)
class Tally(Notation):
    """In a file it may also be written as a table: `{militia = 3}`."""

    pairs: tuple[tuple[str, int], ...] = ()

    repeats = True

    @classmethod
    def of(cls, numbers: Mapping[Any, int]) -> Self:
        return cls(tuple((str(name), number) for name, number in numbers.items()))

    @classmethod
    def parse(cls, text: str) -> Self:
        limits.at_most(limits.TEXT_LENGTH, len(text), "the length of a list")
        pairs = []
        at = 0
        while at < len(text):
            pair = _PAIR.match(text, at)
            if not pair:
                raise Unreadable(f"Cannot read {text[at:]!r}. Write NAME=NUMBER, as in militia=3.")
            name, number = pair.groups()
            pairs.append((name.strip(), whole_number(number)))
            at = pair.end()
        return cls(tuple(pairs))

    def __str__(self) -> str:
        return ",".join(f"{name}={number}" for name, number in self.pairs)

    def __iter__(self) -> Iterator[tuple[str, int]]:
        return iter(self.pairs)

    def __bool__(self) -> bool:
        return bool(self.pairs)

    def __getitem__(self, name: str) -> int:
        return sum(number for each, number in self.pairs if each == name)

    @property
    def total(self) -> int:
        return sum(number for _, number in self.pairs)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        def written(value: object) -> object:
            if isinstance(value, Mapping):
                return ",".join(f"{name}={number}" for name, number in value.items())
            return value

        def limited(value: object, read: Callable[[object], Self], info: ValidationInfo) -> Self:
            """The limit is for what people write. The rules may add to it, and that is stored."""
            tally = read(written(value))
            if info.mode == "python" and tally is not value:
                for _, number in tally:
                    limits.at_most(limits.NUMBER, abs(number), "a number")
            return tally

        notation = super(Tally, cls).__get_pydantic_core_schema__()
        return core_schema.with_info_wrap_validator_function(limited, notation)
