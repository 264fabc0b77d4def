"""A battle as it is written for `--from`."""

from typing import NamedTuple

from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.findings import Findings
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Value
from warlog.domain.encounters.warfare.events import MapCompleted
from warlog.domain.encounters.warfare.mechanics.forces import field_giants
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.setup.forces import assign_units, make_champion
from warlog.domain.encounters.warfare.setup.opposition import bring_lent_commanders
from warlog.domain.encounters.warfare.setup.placing import place_force
from warlog.domain.encounters.warfare.setup.quick import share_out
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.events import ZoneLaid
from warlog.domain.fate.setup.foes import Foe, bring_in
from warlog.domain.fate.setup.map_file import SIGNS, START, WrittenZone, described
from warlog.domain.fate.zones import Zone, read_grid
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side


class WrittenForce(Value):
    """A commander, by name, with what they lead and where they start."""

    commander: str
    units: Tally = Tally()
    champions: tuple[str, ...] = ()
    at: str = ""


class WarfareFile(Value):
    """What the file may hold. Whatever it leaves out is set up by commands."""

    map: str | None = None
    zones: tuple[WrittenZone, ...] = ()
    foes: tuple[Foe, ...] = ()
    forces: tuple[WrittenForce, ...] = ()


class _Placing(NamedTuple):
    """Where the file starts someone, and the part of it that says so."""

    key: str
    who: Character
    at: str


def set_up_from_file(referee: WarfareReferee, written: WarfareFile) -> None:
    """Lay its map, bring in its foes and form its forces, reporting every mistake at once."""
    findings = Findings()
    if written.map or written.zones:
        with findings.under("map"):
            _lay_drawn(referee.fight, written)
    placings = []
    for number, foe in enumerate(written.foes, start=1):
        key = f"foes[{number}]"
        with findings.under(key):
            placings += [_Placing(key, who, foe.at) for who in bring_in(referee, foe)]
    # These come whatever the file says, and its forces may name them.
    bring_lent_commanders(referee)
    field_giants(referee.fight)
    for number, force in enumerate(written.forces, start=1):
        key = f"forces[{number}]"
        with findings.under(key):
            placings.append(_Placing(key, _form_force(referee, force), force.at))
    _place_forces(referee, [each for each in placings if each.at], findings)
    findings.report("The battle")


def _lay_drawn(war: Warfare, written: WarfareFile) -> None:
    """The S of the drawing is the strategic zone, from which all places are counted."""
    if war.mapped:
        raise Refused("A gauntlet has a map of its own.")
    grid = read_grid(written.map or "", SIGNS)
    goals = [zone for zone, sign in grid.items() if sign == START]
    top_row = min(zone.y for zone in grid)
    if len(goals) != 1 or len(grid) < 2 or goals[0].y != top_row:
        raise Unreadable("The map needs one S in its top row, and some other zone.")
    [goal] = goals
    shifted = {Zone(x=zone.x - goal.x, y=zone.y - goal.y): sign for zone, sign in grid.items()}
    for zone in described(shifted, written.zones).values():
        war.record(ZoneLaid(zone=zone))
    war.record(MapCompleted())


def _form_force(referee: WarfareReferee, written: WrittenForce) -> Character:
    """Returns its commander."""
    commander = referee.find(written.commander)
    assign_units(referee, commander, written.units)
    for champion in written.champions:
        make_champion(referee, referee.find(champion), commander)
    return commander


def _place_forces(referee: WarfareReferee, placings: list[_Placing], findings: Findings) -> None:
    """Only a force is placed, so a foe who has none is first given a share of the army."""
    war = referee.fight
    if not all(war.led_by(each.who.id) for each in placings):
        share_out(referee, Side.AUTARCH)
    attackers_first = sorted(placings, key=lambda each: each.who.side is war.defender)
    for placing in attackers_first:
        force = war.led_by(placing.who.id)
        if force and war.mapped:
            with findings.under(placing.key):
                place_force(referee, force, placing.at)
