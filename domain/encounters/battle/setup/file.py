"""A battle as it is written for `--from`."""

from collections.abc import Mapping
from typing import Annotated, Self, TypeVar

from pydantic import BeforeValidator, ValidationError, model_validator

from warlog.domain.core.english import capital
from warlog.domain.core.errors import Unreadable, complaints
from warlog.domain.core.values import Amount, Count, Name, Value
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.figures import Design, Range, Traits
from warlog.domain.encounters.battle.pieces.terms import Terms

V = TypeVar("V", bound=Value)

THE_FILE = "the battle's file"
"""What a message calls it."""


def _as_list(written: object) -> object:
    return [written] if isinstance(written, str) else written


Areas = Annotated[tuple[Area, ...], BeforeValidator(_as_list)]
"""One area may be written without brackets."""


class Recruit(Traits):
    """One entry of a side: an individual, or several alike."""

    name: Name | None = None
    figure: Name | None = None
    """A unit, a stock figure, or a leader or foe of the campaign."""
    lender: Name | None = None
    """The faction whose unit it is, if not the side's own."""
    hero: Name | None = None
    count: Count = 1
    ally: bool | None = None
    markers: Amount = 0
    """Those left from an earlier battle."""
    at: Areas = ()
    """An area for each of several alike, or for each decoy of one."""
    facing: Facing | None = None
    revealed: bool = False

    @model_validator(mode="after")
    def _is_someone(self) -> Self:
        if not (self.name or self.figure or self.hero):
            raise Unreadable("give a name, a figure or a hero")
        if self.hero and (self.name or self.figure or self.count > 1):
            raise Unreadable("a hero takes no name, figure or count")
        if self.at and self.count > 1 and len(self.at) != self.count:
            raise Unreadable(f"at needs one area for each of the {self.count}")
        return self


class HotspotEntry(Terms):
    """One of an engagement's fights, with the terms in which it differs from the rest."""

    name: Name
    wave: Count = 1
    who: tuple[Name, ...] = ()


class BattleFile(Terms):
    """Its own terms are those of a single battle, or the defaults of every hotspot."""

    title: Name | None = None
    days_rested: Amount = 0
    band: tuple[Recruit, ...] = ()
    enemy: tuple[Recruit, ...] = ()
    hotspots: tuple[HotspotEntry, ...] = ()
    weapons: dict[Name, Design] = {}
    ranges: dict[Name, Range] = {}


def as_if_written(model: type[V], values: Mapping[str, object]) -> V:
    """A value built from what was typed, under the same checks as when it is read from a file."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise Unreadable("\n".join(map(capital, complaints(error)))) from None
