"""An infiltration as it is written for `--from`."""

from typing import NamedTuple

from warlog.domain.core.errors import Unreadable
from warlog.domain.core.findings import Findings
from warlog.domain.core.values import Amount, Name, Number, Value
from warlog.domain.encounters.infiltration.events import OutsideLaid, SecuritySet
from warlog.domain.encounters.infiltration.mechanics.guards import post
from warlog.domain.encounters.infiltration.pieces import (
    OUTSIDE,
    SECURITY_CARDS,
    Card,
    Facing,
    Security,
)
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.setup.cards import alarms_in_house, furnish
from warlog.domain.encounters.infiltration.setup.opposition import as_a_guard
from warlog.domain.encounters.infiltration.setup.zones import find_house_zone
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.events import ZoneLaid
from warlog.domain.fate.setup.foes import Foe, bring_in
from warlog.domain.fate.setup.map_file import WrittenZone
from warlog.domain.fate.zones import Zone, read_grid, read_place, routes

OUTSIDE_SIGN = "O"
CARD_SIGNS = {
    "T": Card.THIEVERY,
    "D": Card.DISGUISE,
    "S": Card.STEALTH,
    "A": Card.ALARM,
    ".": Card.BLANK,
}


class WrittenHouseZone(WrittenZone):
    title: Name | None = None
    difficulty: Number | None = None
    """Given, it stands in for the security challenge's draw."""
    suns: Amount = 0
    moons: Amount = 0


class WrittenGuard(Foe):
    facing: Facing | None = None


class InfiltrationFile(Value):
    """What the file may hold. Whatever it leaves out is set up by commands."""

    map: str | None = None
    zones: tuple[WrittenHouseZone, ...] = ()
    guards: tuple[Name, ...] = ()
    foes: tuple[WrittenGuard, ...] = ()


class _Drawing(NamedTuple):
    outside: Zone
    cards: dict[Zone, Card]

    def has_zone_at(self, place: str) -> bool:
        return any(zone.id == place for zone in (self.outside, *self.cards))


class _Note(NamedTuple):
    """What the file says of one zone, and the key under which a mistake in that is reported."""

    key: str
    written: WrittenHouseZone


def lay_drawn(referee: InfiltrationReferee, written: InfiltrationFile, findings: Findings) -> None:
    """Lay the house that the file draws, with what it says of each zone."""
    drawing = None
    with findings.under("map"):
        drawing = _read_drawing(written.map or "")
    notes = _read_notes(written, drawing, findings)
    if drawing is None:
        return

    def note_on(zone: Zone) -> _Note:
        return notes.get(zone.id) or _Note("map", WrittenHouseZone(at=zone.id))

    outside = note_on(drawing.outside).written.describe(drawing.outside.but(name=OUTSIDE))
    referee.record(OutsideLaid(zone=outside, loose_alarms=_loose_alarms(referee.fight, drawing)))
    for zone, card in drawing.cards.items():
        note = note_on(zone)
        with findings.under(note.key):
            _lay_zone(referee, zone, card, note.written)


def bring_written_guards(
    referee: InfiltrationReferee, written: InfiltrationFile, findings: Findings
) -> None:
    """Bring in the file's foes, and post those for whom it gives a zone."""
    fight = referee.fight
    for number, foe in enumerate(written.foes, start=1):
        with findings.under(f"foes[{number}]"):
            if foe.at and not written.map:
                raise Unreadable("A guard can be placed only if the file has a map.")
            for who in bring_in(referee, as_a_guard(referee, foe)):
                if foe.at and fight.zones:
                    post(fight, who, find_house_zone(fight, foe.at).id, foe.facing)


def _read_drawing(text: str) -> _Drawing:
    grid = read_grid(text, [OUTSIDE_SIGN, *CARD_SIGNS])
    outsides = [zone for zone, sign in grid.items() if sign == OUTSIDE_SIGN]
    if len(outsides) != 1:
        raise Unreadable(f"The map needs one O, for {OUTSIDE}.")
    cards = {zone: CARD_SIGNS[sign] for zone, sign in grid.items() if sign != OUTSIDE_SIGN}
    if not any(card in SECURITY_CARDS for card in cards.values()):
        raise Unreadable("The map needs a security challenge: T, D or S.")
    house = {zone.id: zone for zone in cards}
    joined = routes(house, next(iter(house)))
    if apart := house.keys() - joined.keys():
        raise Unreadable(f"The zone at {min(apart)} joins the house only through {OUTSIDE}.")
    return _Drawing(outsides[0], cards)


def _read_notes(
    written: InfiltrationFile, drawing: _Drawing | None, findings: Findings
) -> dict[str, _Note]:
    notes = {}
    for number, zone in enumerate(written.zones, start=1):
        key = f"zones[{number}]"
        with findings.under(key):
            place = read_place(zone.at).id
            if drawing and not drawing.has_zone_at(place):
                raise Unreadable(f"The map has no zone at {place}.")
            notes[place] = _Note(key, zone)
    return notes


def _loose_alarms(fight: Infiltration, drawing: _Drawing) -> int:
    """With the Map Hall, a map that is drawn with no alarm leaves them to the Stronghold."""
    cards = list(drawing.cards.values())
    if not fight.map_hall or Card.ALARM in cards:
        return 0
    return min(alarms_in_house(fight), cards.count(Card.BLANK))


def _lay_zone(
    referee: InfiltrationReferee, zone: Zone, card: Card, written: WrittenHouseZone
) -> None:
    # A drawing is laid row by row, so a zone need not touch one that is down.
    referee.record(ZoneLaid(zone=written.describe(zone)))
    title = written.title or ""
    if card.skill and written.difficulty is not None:
        security = Security(
            skill=card.skill,
            difficulty=written.difficulty,
            suns=written.suns,
            moons=written.moons,
            title=title,
        )
        referee.record(SecuritySet(zone=zone.id, security=security))
        return
    furnish(referee, zone.id, card, title)
    if written.suns or written.moons or written.difficulty is not None:
        raise Unreadable("A difficulty, with its suns and moons, is for a security challenge.")
