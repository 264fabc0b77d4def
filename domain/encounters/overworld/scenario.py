"""A whole set-up as one file. Each of its tables is a set-up command."""

from typing import Annotated, TypeVar

from pydantic import Field

from warlog.domain.core.values import Count, Name, Value
from warlog.domain.encounters.overworld.armies import PlaceArmy
from warlog.domain.encounters.overworld.attaches import PlaceAttache
from warlog.domain.encounters.overworld.commanders import PlaceCommander
from warlog.domain.encounters.overworld.deployment import MOST_UNITS
from warlog.domain.encounters.overworld.hexes import Lowered, Size
from warlog.domain.encounters.overworld.landmarks import (
    GrantAdvantage,
    LabelRegion,
    LayTerrain,
    PlaceCache,
    PlacePeril,
    SetObjectives,
)
from warlog.domain.encounters.overworld.state import MilitaryActions
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Command
from warlog.domain.rules.figures.setup_file import Findings

C = TypeVar("C", bound=Command)

Tables = Annotated[tuple[C, ...], Field(max_length=MOST_UNITS)]

_IN_ORDER = (
    *("terrain", "regions", "objectives", "armies", "commanders", "attaches"),
    *("caches", "perils", "advantages"),
)


class Scenario(Value):
    title: Name | None = None
    map: str | None = None
    size: Size | None = None
    lowered_columns: Lowered | None = None
    rounds: Count | None = None
    military_actions: MilitaryActions | None = None
    players: tuple[Name, ...] = ()
    terrain: Tables[LayTerrain] = ()
    regions: Tables[LabelRegion] = ()
    objectives: Tables[SetObjectives] = ()
    armies: Tables[PlaceArmy] = ()
    commanders: Tables[PlaceCommander] = ()
    attaches: Tables[PlaceAttache] = ()
    caches: Tables[PlaceCache] = ()
    perils: Tables[PlacePeril] = ()
    advantages: Tables[GrantAdvantage] = ()

    def lay_out(self, game: Game) -> None:
        findings = Findings()
        for key in _IN_ORDER:
            for number, command in enumerate(getattr(self, key), start=1):
                with findings.under(f"{key}[{number}]"):
                    command.run(game)
        findings.report("The war")
