"""A skirmish as it is written for `--from`."""

from warlog.domain.core.errors import Unreadable
from warlog.domain.core.findings import Findings
from warlog.domain.core.values import Value
from warlog.domain.encounters.skirmish.events import MapCompleted
from warlog.domain.encounters.skirmish.referee import SkirmishReferee
from warlog.domain.encounters.skirmish.setup.placing import place
from warlog.domain.encounters.skirmish.state import HERO_START
from warlog.domain.fate.events import ZoneLaid
from warlog.domain.fate.setup.foes import Foe, bring_in
from warlog.domain.fate.setup.map_file import SIGNS, START, WrittenZone, described
from warlog.domain.fate.zones import read_grid


class SkirmishFile(Value):
    """What the file may hold. Whatever it leaves out is set up by commands."""

    map: str | None = None
    zones: tuple[WrittenZone, ...] = ()
    foes: tuple[Foe, ...] = ()


def set_up_from_file(referee: SkirmishReferee, written: SkirmishFile) -> None:
    """Lay its map and bring in its foes, reporting every mistake at once."""
    findings = Findings()
    if (written.map or written.zones) and referee.fight.mapped:
        with findings.under("map"):
            _lay_drawn(referee, written)
    for number, foe in enumerate(written.foes, start=1):
        with findings.under(f"foes[{number}]"):
            if foe.at and referee.fight.mapped and not written.map:
                raise Unreadable("A foe can be placed only if the file has a map.")
            for who in bring_in(referee, foe):
                if foe.at and referee.fight.start:
                    place(referee, who, foe.at)
    findings.report("The skirmish")


def _lay_drawn(referee: SkirmishReferee, written: SkirmishFile) -> None:
    grid = read_grid(written.map or "", SIGNS)
    starts = [zone.id for zone, sign in grid.items() if sign == START]
    if len(starts) != 1 or len(grid) < 2:
        raise Unreadable(f"The map needs one S, for {HERO_START}, and some other zone.")
    for zone in described(grid, written.zones).values():
        unnamed_start = zone.id == starts[0] and not zone.name
        referee.record(ZoneLaid(zone=zone.but(name=HERO_START) if unnamed_start else zone))
    referee.record(MapCompleted(start=starts[0]))
