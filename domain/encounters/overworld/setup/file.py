"""A war as it is written for `--from`. Each of its tables is a set-up command."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from pydantic import Field

from warlog.domain.core.findings import Findings
from warlog.domain.core.values import Count, Name, Value
from warlog.domain.encounters.overworld.pieces.hexes import Lowered, Size
from warlog.domain.encounters.overworld.pieces.turns import MilitaryActions
from warlog.domain.encounters.overworld.setup.armies import PlaceArmy
from warlog.domain.encounters.overworld.setup.attaches import PlaceAttache
from warlog.domain.encounters.overworld.setup.commanders import PlaceCommander
from warlog.domain.encounters.overworld.setup.features import GrantAdvantage, PlaceCache, PlacePeril
from warlog.domain.encounters.overworld.setup.map import LabelRegion, LayTerrain, SetObjectives
from warlog.domain.encounters.overworld.setup.placing import MOST_UNITS
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Command
from warlog.domain.rules.missions.encounter_command import EncounterCommand

C = TypeVar("C", bound=Command)

Tables = Annotated[tuple[C, ...], Field(max_length=MOST_UNITS)]


class WarFile(Value):
    """What the file may hold. Whatever it leaves out is set up by commands."""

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


def set_up_from_file(game: Game, war: War, written: WarFile) -> None:
    """Run its tables, the ground before what stands on it, reporting every mistake at once."""
    tables: dict[str, Sequence[EncounterCommand[War]]] = {
        "terrain": written.terrain,
        "regions": written.regions,
        "objectives": written.objectives,
        "armies": written.armies,
        "commanders": written.commanders,
        "attaches": written.attaches,
        "caches": written.caches,
        "perils": written.perils,
        "advantages": written.advantages,
    }
    findings = Findings()
    for key, commands in tables.items():
        for number, command in enumerate(commands, start=1):
            with findings.under(f"{key}[{number}]"):
                command.run(game, war)
    findings.report("The war")
