"""What differs between two moments, and how one figure came to be what it is."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from warlog.domain.core.english import capital, listed, possessive, signed, spaced
from warlog.domain.core.events import Recorded
from warlog.domain.encounters import KINDS
from warlog.domain.model.campaign.campaign import DiceRolled, NoteMade, ReasonGiven
from warlog.domain.model.entries import Entry
from warlog.domain.model.world import World
from warlog.domain.rules.figures.paths import Place
from warlog.projections.narration import FigureChange, Narrator, say
from warlog.projections.state import single_figures

Snapshot = dict[str, tuple[Place, Any]]

_SIGNED = ("stability", "disposition", "skills")


class Change(NamedTuple):
    place: Place
    before: Any
    after: Any


def snapshot(world: World) -> Snapshot:
    return {str(place): (place, value) for place, value in single_figures(world)}


def changes(before: Snapshot, after: Snapshot) -> Iterator[Change]:
    for path, (place, _) in (before | after).items():
        absent = place, place.figure.absent if place.key else None
        old, new = before.get(path, absent)[1], after.get(path, absent)[1]
        if old != new and (old or new):
            yield Change(place, old, new)


def lasts(recorded: Recorded) -> bool:
    """Whether the event can have changed a lasting figure."""
    kind = recorded.originator_id.partition("/")[0]
    return kind not in KINDS and not isinstance(recorded.event, DiceRolled | NoteMade)


def trace(place: Place, line: Iterable[Entry]) -> Iterator[FigureChange]:
    """Every event of a whole line that changed the figure."""
    world, value = World(), None
    for header, events in line:
        world.departed.clear()
        moved = []
        for recorded in events:
            world.apply(recorded)
            if lasts(recorded) and (header.parent or recorded is events[-1]):
                now = place.read(world)
                if now != value and (now or value):
                    moved.append((recorded, value, now))
                value = now
        why = next((e.why for _, _, e in events if isinstance(e, ReasonGiven)), "")
        for recorded, before, after in moved:
            cause = _cause(recorded, world) if header.parent else "The campaign's set-up"
            yield FigureChange(header.number, header.moment, before, after, cause, why)


def title(place: Place, world: World) -> str:
    """`Highmoor's stability`, or `Mira's fighting`."""
    subject = place.subject or (
        place.group.name in ("stronghold", "resistance") and place.group.name
    )
    plain = place.figure.name in ("units", "skills") and place.key
    what = spaced(plain or f"{place.figure.name} ({place.key})".removesuffix(" ()"))
    if place.cell:
        what += f" ({spaced(', '.join(filter(None, (place.cell.row, place.cell.field))))})"
    if subject:
        return f"{possessive(world.name_of(subject))} {what}"
    return capital(f"{place.group.name} {what}".strip())


def written(place: Place, value: Any, world: World) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return signed(value) if place.figure.name in _SIGNED else str(value)
    if isinstance(value, list):
        return listed(written(place, each, world) for each in value) or "none"
    if isinstance(value, dict):
        return _record(value, world)
    if place.figure.name in ("owner", "developments", "artifacts", "bound_to", "dead_leaders"):
        return world.name_of(value) if value else "none"
    return str(value or "none")


def sentence(change: Change, world: World) -> str:
    place, before, after = change
    if place.figure.name == "name" and before is None:
        return f"{after} has joined."
    if isinstance(after, list) and place.figure.name != "pool":
        moves = {
            "gained": [each for each in after if each not in (before or ())],
            "lost": [each for each in before or () if each not in after],
        }
        told = [f"{verb} {written(place, some, world)}" for verb, some in moves.items() if some]
        return f"{title(place, world)}: {'; '.join(told) or 'reordered'}."
    old, new = written(place, before, world), written(place, after, world)
    return f"{title(place, world)}: from {old} to {new}."


def _record(fields: dict[str, Any], world: World) -> str:
    if "conflict" in fields:
        return f"{world.name_of(fields['target'])} ({fields['conflict']} {fields['difficulty']})"
    if worded := fields.get("name") or fields.get("text") or fields.get("cause"):
        return f'"{worded}"' + (f" ({fields['invokes']})" if "invokes" in fields else "")
    return ", ".join(f"{spaced(key)} {value}" for key, value in fields.items() if value) or "none"


def _cause(recorded: Recorded, world: World) -> str:
    if cause := getattr(recorded.event, "cause", ""):
        return str(cause)
    lines = say(recorded.event, Narrator(world, recorded.originator_id))
    aloud = next((line.text for line in lines if not line.secret), "In the course of play")
    return aloud.removesuffix(".")
