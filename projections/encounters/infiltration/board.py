"""The board of an infiltration."""

from collections.abc import Iterator, Sequence
from typing import Any

from warlog.domain.core.english import capital, listed
from warlog.domain.core.events import Event
from warlog.domain.encounters.infiltration.events import (
    AlarmSounded,
    Captured,
    Escaped,
    MoodChanged,
)
from warlog.domain.encounters.infiltration.house import Mood
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.encounters.infiltration.stunts import trap_in
from warlog.domain.fate.zones import Zone
from warlog.domain.model.characters.character import Character
from warlog.domain.model.world import World
from warlog.projections.encounters.infiltration.wording import symbols
from warlog.projections.fate import board
from warlog.projections.maps import Cell, Token, zone_map
from warlog.projections.page import Bad, Block, Dim, Facts, Good, Paragraph

LEGEND = "Guards: [N] [E] [S] [W] on patrol that way, [?] suspicious, [!] alerted."
_SIGNS = {Mood.SUSPICIOUS: "?", Mood.ALERTED: "!"}


def blocks(fight: Infiltration, world: World) -> Iterator[Block]:
    yield zone_map([_cell(fight, zone) for zone in fight.zones.values()])
    if any(each.zone for each in fight.guards):
        yield Paragraph(Dim(LEGEND))
    yield _progress(fight)
    yield from board.below_the_map(fight, world)


def figures(fight: Infiltration) -> dict[str, Any]:
    return board.figures(fight) | {
        "outside": fight.outside,
        "security": {zone: each.model_dump(mode="json") for zone, each in fight.security.items()},
        "alarms": list(fight.alarms),
        "alarm_sounded": fight.sounded,
        "guards": {
            each.id: {"state": fight.mood(each), "facing": fight.facings.get(each.id)}
            for each in fight.guards
        },
        "arriving": fight.arriving,
        "access": {hero: list(zones) for hero, zones in fight.access.items()},
        "scried": dict(fight.scried),
        "captured": list(fight.captured),
        "escaped": list(fight.escaped),
    }


def outcome(events: Sequence[Event[Any]]) -> dict[str, int | str]:
    def any_of(kind: type) -> str:
        return "yes" if any(isinstance(each, kind) for each in events) else "no"

    roused = {each.who for each in events if isinstance(each, MoodChanged) and each.aspect}
    check = board.outcome([each for each in events if not isinstance(each, Captured | Escaped)])
    return check | {
        "guards_roused": len(roused),
        "captured": any_of(Captured),
        "alarm": any_of(AlarmSounded),
    }


def _cell(fight: Infiltration, zone: Zone) -> Cell:
    marks, ground = [], "start" if zone.id == fight.outside else ""
    if security := fight.security.get(zone.id):
        marks = [f"{security.skill.label} {'done' if security.done else security.difficulty}"]
        if not security.done:
            if shown := symbols(security):
                marks.append(" ".join(shown))
            ground = "goal"
    if zone.id in fight.alarms:
        marks, ground = ["ALARM"], "danger"
    if trap_in(fight, zone.id):
        marks.append("TRAP")
    if any(fight.scried.get(each.id) == zone.id for each in fight.guards):
        marks.append("scried")
    tokens = tuple(_token(fight, who) for who in fight.in_zone(zone.id))
    return board.cell(fight, zone, ground=ground, marks=marks)._replace(tokens=tokens)


def _token(fight: Infiltration, who: Character) -> Token:
    token = board.token(fight, who)
    if who.ours:
        return token
    facing = fight.facings[who.id]
    sign = _SIGNS.get(fight.mood(who), facing.label[0])
    step = facing.step if fight.is_patrolling(who) else None
    return token._replace(label=f"[{sign}] {who.name}", facing=step)


def _progress(fight: Infiltration) -> Facts:
    names, total = fight.names(), len(fight.security)
    titled = [(capital(s.title), zone) for zone, s in fight.unresolved.items() if s.title]
    access = ((names[id], listed(map(fight.place_name, z))) for id, z in fight.access.items())
    quiet = "silent" if fight.alarms else ""
    return Facts(
        {
            "Security": f"{total - len(fight.unresolved)} of {total} beaten" if total else "",
            "To beat": "; ".join(f"{title} in {fight.place_name(z)}" for title, z in titled),
            "Alarm": Bad("sounded") if fight.sounded else quiet,
            "Access": "; ".join(f"{hero} to {zones}" for hero, zones in access),
            "Escaped": Good(listed(names[id] for id in fight.escaped)),
            "Captured": Bad(listed(names[id] for id in fight.captured)),
        }
    )
