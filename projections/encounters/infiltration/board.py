"""The board of an infiltration: the house, its guards, and how far the heroes have got."""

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
from warlog.domain.encounters.infiltration.pieces import Mood, Security
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.zones import Zone
from warlog.domain.model.characters.character import Character
from warlog.domain.model.world import World
from warlog.projections.encounters.infiltration.fighter import fighter
from warlog.projections.encounters.infiltration.wording import symbols
from warlog.projections.fate import board
from warlog.projections.maps import Cell, Token, zone_map
from warlog.projections.page import Bad, Block, Dim, Facts, Good, Paragraph

__all__ = ["blocks", "fighter", "figures", "outcome"]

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
    """That of the action's check, and how it stirred the house."""

    def any_of(kind: type) -> str:
        return "yes" if any(isinstance(each, kind) for each in events) else "no"

    # To be captured or to escape is to leave the fight, but not to be taken out.
    check = board.outcome([each for each in events if not isinstance(each, Captured | Escaped)])
    roused = {each.who for each in events if isinstance(each, MoodChanged) and each.aspect}
    return check | {
        "guards_roused": len(roused),
        "captured": any_of(Captured),
        "alarm": any_of(AlarmSounded),
    }


def _cell(fight: Infiltration, zone: Zone) -> Cell:
    marks = list(_marks(fight, zone.id))
    cell = board.cell(fight, zone, ground=_ground(fight, zone.id), marks=marks)
    return cell._replace(tokens=tuple(_token(fight, who) for who in fight.in_zone(zone.id)))


def _ground(fight: Infiltration, zone: str) -> str:
    if zone in fight.alarms:
        return "danger"
    if zone in fight.unresolved:
        return "goal"
    return "start" if zone == fight.outside else ""


def _marks(fight: Infiltration, zone: str) -> Iterator[str]:
    if security := fight.security.get(zone):
        yield from _security_marks(security)
    if zone in fight.alarms:
        yield "ALARM"
    if fight.trap_in(zone):
        yield "TRAP"
    if fight.scrying(zone):
        yield "scried"


def _security_marks(security: Security) -> Iterator[str]:
    if security.done:
        yield f"{security.skill.label} done"
        return
    yield f"{security.skill.label} {security.difficulty}"
    if shown := symbols(security):
        yield " ".join(shown)


def _token(fight: Infiltration, who: Character) -> Token:
    token = board.token(fight, who)
    if who.ours:
        return token
    if fight.is_patrolling(who):
        facing = fight.facings[who.id]
        return token._replace(label=f"[{facing.label[0]}] {who.name}", facing=facing.step)
    return token._replace(label=f"[{_SIGNS[fight.mood(who)]}] {who.name}")


def _progress(fight: Infiltration) -> Facts:
    names = fight.names()
    return Facts(
        {
            "Security": _beaten(fight),
            "To beat": "; ".join(_titles_to_beat(fight)),
            "Alarm": _alarm(fight),
            "Access": "; ".join(_access(fight)),
            "Escaped": Good(listed(names[id] for id in fight.escaped)),
            "Captured": Bad(listed(names[id] for id in fight.captured)),
        }
    )


def _beaten(fight: Infiltration) -> str:
    total = len(fight.security)
    beaten = total - len(fight.unresolved)
    return f"{beaten} of {total} beaten" if total else ""


def _titles_to_beat(fight: Infiltration) -> Iterator[str]:
    for zone, security in fight.unresolved.items():
        if security.title:
            yield f"{capital(security.title)} in {fight.place_name(zone)}"


def _alarm(fight: Infiltration) -> str:
    if fight.sounded:
        return Bad("sounded")
    return "silent" if fight.alarms else ""


def _access(fight: Infiltration) -> Iterator[str]:
    for hero, zones in fight.access.items():
        yield f"{fight.characters[hero].name} to {listed(map(fight.place_name, zones))}"
