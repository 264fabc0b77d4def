"""The five resources, as figures and as dice."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Self

from pydantic import AliasChoices, Field

from warlog.domain.core import limits
from warlog.domain.core.english import counted, listed
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import member
from warlog.domain.core.values import Amount, Choice, Notation, Value

_GROUP = re.compile(r"[\s,;]*([^\W\d_]+)\s*=\s*([0-9](?:\s*[,+]\s*[0-9])*)(?![0-9])[\s,;]*")


class Resource(Choice):
    FOOD = "food"
    TIMBER = "timber"
    ORE = "ore"
    MANA = "mana"
    LUXURIES = "luxuries"

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return super()._missing_("luxuries" if str(value).lower() == "luxury" else value)

    @property
    def singular(self) -> str:
        return "luxury" if self is Resource.LUXURIES else self.value

    def counted(self, number: int) -> str:
        """`3 food`, or `1 luxury`."""
        return counted(number, self.singular, self.value)

    def dice(self, number: int) -> str:
        """`3 food dice`, or `1 luxury die`."""
        return counted(number, f"{self.singular} die", f"{self.singular} dice")


class Amounts(Value):
    """A figure for each resource: the pips of a price, or the dice of a yield."""

    food: Amount = 0
    timber: Amount = 0
    ore: Amount = 0
    mana: Amount = 0
    luxuries: Amount = Field(default=0, validation_alias=AliasChoices("luxuries", "luxury"))

    @classmethod
    def of(cls, figures: Mapping[Resource, int]) -> Self:
        return cls.model_validate({str(each): figure for each, figure in figures.items()})

    def __getitem__(self, resource: Resource) -> int:
        figure: int = getattr(self, resource)
        return figure

    def __add__(self, other: "Amounts") -> "Amounts":
        return Amounts.of({resource: self[resource] + other[resource] for resource in Resource})

    def __str__(self) -> str:
        parts = [resource.counted(figure) for resource, figure in self.items()]
        return ", ".join(parts) or "nothing"

    def items(self) -> list[tuple[Resource, int]]:
        """The figures that are not 0."""
        return [(resource, self[resource]) for resource in Resource if self[resource]]

    @property
    def total(self) -> int:
        return sum(figure for _, figure in self.items())

    def halved(self) -> "Amounts":
        return Amounts.of({resource: figure // 2 for resource, figure in self.items()})

    def with_(self, resource: Resource, figure: int) -> "Amounts":
        """A copy with one resource's figure changed."""
        return Amounts.of(dict(self.items()) | {resource: figure})


@dataclass(frozen=True, slots=True)
class Pips(Notation):
    """Some six-sided dice: `6,3`."""

    faces: tuple[int, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        faces = re.split(r"\s*[,+ ]\s*", text.strip(" ,"))
        limits.at_most(limits.DICE, len(faces), "dice")
        if not all(len(face) == 1 and face in "123456" for face in faces):
            raise Unreadable(f"{text!r} is not a list of dice. Write faces from 1 to 6, like 6,3.")
        return cls(tuple(map(int, faces)))

    def __str__(self) -> str:
        return ",".join(map(str, self.faces))


@dataclass(frozen=True, slots=True)
class Pool(Notation):
    """Resource dice, highest first: the unspent ones, or those of a payment."""

    dice: tuple[tuple[Resource, tuple[int, ...]], ...] = ()

    repeats = True

    @classmethod
    def of(cls, dice: Mapping[Resource, Iterable[int]]) -> Self:
        ordered = ((each, tuple(sorted(dice.get(each, ()), reverse=True))) for each in Resource)
        return cls(tuple((resource, faces) for resource, faces in ordered if faces))

    @classmethod
    def parse(cls, text: str) -> Self:
        dice: dict[Resource, list[int]] = {}
        at = 0
        while at < len(text):
            group = _GROUP.match(text, at)
            if not group:
                raise Unreadable(f"Cannot read {text[at:]!r}. Write RESOURCE=DICE, like food=6,3.")
            resource = member(group[1], Resource, "resource")
            dice.setdefault(resource, []).extend(Pips.parse(group[2]).faces)
            at = group.end()
        return cls.of(dice)

    def parts(self) -> list[str]:
        return [f"{resource}={Pips(faces)}" for resource, faces in self.dice]

    def __str__(self) -> str:
        return " ".join(self.parts())

    def __iter__(self) -> Iterator[tuple[Resource, tuple[int, ...]]]:
        return iter(self.dice)

    def __len__(self) -> int:
        return sum(len(faces) for _, faces in self.dice)

    def __getitem__(self, resource: Resource) -> tuple[int, ...]:
        return next((faces for each, faces in self.dice if each is resource), ())

    def __add__(self, other: "Pool") -> "Pool":
        return Pool.of({resource: self[resource] + other[resource] for resource in Resource})

    def __sub__(self, other: "Pool") -> "Pool":
        left = dict(self.dice)
        for resource, faces in other:
            left[resource] = tuple((Counter(self[resource]) - Counter(faces)).elements())
        return Pool.of(left)

    def pips(self, resource: Resource) -> int:
        return sum(self[resource])

    def only(self, resource: Resource) -> "Pool":
        """Its dice of one resource."""
        return Pool.of({resource: self[resource]})

    def covers(self, price: Amounts) -> bool:
        """Whether it has the pips for one purchase at this price."""
        return all(self.pips(resource) >= pips for resource, pips in price.items())

    def describe(self, resource: Resource) -> str:
        """A sentence for a refusal, which says what there is to pay with."""
        faces = self[resource]
        if not faces:
            return f"You have no {resource.singular} dice."
        verb = "die is" if len(faces) == 1 else "dice are"
        return f"Your {resource.singular} {verb} {', '.join(map(str, faces))}."

    def require(self, named: "Pool") -> None:
        """Refuse dice that are not in the pool."""
        for resource, faces in named - self:
            what = f"{resource} {listed(faces)}"
            raise Refused(f"The pool has no unspent {what}. {self.describe(resource)}")
