"""A battle's file."""

from collections.abc import Mapping
from typing import Annotated, Self, TypeVar

from pydantic import BeforeValidator, ValidationError, model_validator

from warlog.domain.core.english import capital
from warlog.domain.core.errors import Unreadable, complaints
from warlog.domain.core.values import Amount, Count, Name, Value
from warlog.domain.encounters.battle.figures import Design, Range, Traits
from warlog.domain.encounters.battle.plan import Plan
from warlog.domain.encounters.battle.zone import Area, Facing

V = TypeVar("V", bound=Value)

Areas = Annotated[tuple[Area, ...], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]


class Recruit(Traits):
    """One entry of a side: an individual, or several alike."""

    name: Name | None = None
    figure: Name | None = None
    """A unit, a stock figure, or a leader or foe of the campaign."""
    hero: Name | None = None
    count: Count = 1
    ally: bool | None = None
    markers: Amount = 0
    """Those left from an earlier battle."""
    at: Areas = ()
    facing: Facing | None = None
    revealed: bool = False

    @model_validator(mode="after")
    def _is_someone(self) -> Self:
        if not (self.name or self.figure or self.hero):
            raise Unreadable("give a name, a figure or a hero")
        if self.hero and (self.name or self.figure or self.count > 1):
            raise Unreadable("a hero takes no name, figure or count")
        if self.count > 1 and len(self.at) not in (0, self.count):
            raise Unreadable(f"at needs one area for each of the {self.count}")
        return self


class HotspotEntry(Plan):
    name: Name
    wave: Count = 1
    who: tuple[Name, ...] = ()


class Scenario(Plan):
    """Its own terms are those of a single battle, or the defaults of every hotspot."""

    title: Name | None = None
    days_rested: Amount = 0
    band: tuple[Recruit, ...] = ()
    enemy: tuple[Recruit, ...] = ()
    hotspots: tuple[HotspotEntry, ...] = ()
    weapons: dict[Name, Design] = {}
    ranges: dict[Name, Range] = {}


def checked(model: type[V], values: Mapping[str, object]) -> V:
    """A value built from what was typed, under the same checks as when it is read from a file."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise Unreadable("\n".join(map(capital, complaints(error)))) from None


def plan_from(*layers: Plan) -> Plan:
    """The terms that each layer states, over those before it."""
    stated = {
        key: getattr(layer, key)
        for layer in layers
        for key in layer.model_fields_set & Plan.model_fields.keys()
    }
    return Plan(**stated)
