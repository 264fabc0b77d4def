"""A house and its guards, read from a file."""

from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Amount, Name, Number, Value
from warlog.domain.encounters.infiltration.events import OutsideLaid, SecuritySet
from warlog.domain.encounters.infiltration.guards import as_a_guard, post
from warlog.domain.encounters.infiltration.house import OUTSIDE, Card, Facing, Security
from warlog.domain.encounters.infiltration.laying import house_zone, lay
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.fate.events import ZoneLaid
from warlog.domain.fate.setup.foes import Foe, bring_in
from warlog.domain.fate.setup.map_file import WrittenZone
from warlog.domain.fate.zones import Zone, read_grid, read_place, routes
from warlog.domain.rules.figures.setup_file import Findings

_SIGNS = dict(zip("TDSA.", Card, strict=True))


class WrittenRoom(WrittenZone):
    title: Name | None = None
    difficulty: Number | None = None
    """Given, it stands in for the security challenge's draw."""
    suns: Amount = 0
    moons: Amount = 0


class WrittenGuard(Foe):
    facing: Facing | None = None


class InfiltrationFile(Value):
    map: str | None = None
    zones: tuple[WrittenRoom, ...] = ()
    guards: tuple[Name, ...] = ()
    foes: tuple[WrittenGuard, ...] = ()


def lay_drawn(referee: InfiltrationReferee, written: InfiltrationFile, findings: Findings) -> None:
    grid: dict[Zone, str] = {}
    with findings.under("map"):
        grid = _read_house(written.map or "")
    notes: dict[str, tuple[str, WrittenRoom]] = {}
    for number, note in enumerate(written.zones, start=1):
        with findings.under(key := f"zones[{number}]"):
            at = read_place(note.at).id
            if grid and at not in (zone.id for zone in grid):
                raise Unreadable(f"The map has no zone at {at}.")
            notes[at] = key, note
    for zone, sign in sorted(grid.items(), key=lambda each: each[1] != "O"):
        key, note = notes.get(zone.id) or ("map", WrittenRoom(at=zone.id))
        zone = note.describe(zone)
        if sign == "O":
            owed = _alarms_owed(referee, list(grid.values()))
            referee.record(OutsideLaid(zone=zone.but(name=zone.name or OUTSIDE), loose_alarms=owed))
        else:
            with findings.under(key):
                _lay_noted(referee, zone, _SIGNS[sign], note)


def bring_written(
    referee: InfiltrationReferee, written: InfiltrationFile, findings: Findings
) -> None:
    fight = referee.fight
    for number, foe in enumerate(written.foes, start=1):
        with findings.under(f"foes[{number}]"):
            if foe.at and not written.map:
                raise Unreadable("A guard can be placed only if the file has a map.")
            for who in bring_in(referee, as_a_guard(referee, foe)):
                if foe.at and fight.zones:
                    post(fight, who, house_zone(fight, foe.at).id, foe.facing)


def _read_house(drawing: str) -> dict[Zone, str]:
    grid = read_grid(drawing, ["O", *_SIGNS])
    house = {zone.id: zone for zone, sign in grid.items() if sign != "O"}
    if len(grid) - len(house) != 1:
        raise Unreadable(f"The map needs one O, for {OUTSIDE}.")
    if not set(grid.values()) & set("TDS"):
        raise Unreadable("The map needs a security challenge: T, D or S.")
    if apart := house.keys() - routes(house, next(iter(house))).keys():
        raise Unreadable(f"The zone at {min(apart)} joins the house only through {OUTSIDE}.")
    return grid


def _alarms_owed(referee: InfiltrationReferee, signs: list[str]) -> int:
    """With the Map Hall, a map that is drawn with no alarm leaves them to the Stronghold."""
    fight = referee.fight
    return min(fight.party // 2, signs.count(".")) if fight.map_hall and "A" not in signs else 0


def _lay_noted(referee: InfiltrationReferee, zone: Zone, card: Card, note: WrittenRoom) -> None:
    if card.skill and note.difficulty is not None:
        figures = note.model_dump(include={"difficulty", "suns", "moons"})
        security = Security(skill=card.skill, title=note.title or "", **figures)
        referee.record(ZoneLaid(zone=zone))
        referee.record(SecuritySet(zone=zone.id, security=security))
        return
    lay(referee, zone, card, note.title or "")
    if note.suns or note.moons or note.difficulty is not None:
        raise Unreadable("A difficulty, with its suns and moons, is for a security challenge.")
