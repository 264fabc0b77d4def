"""The ways to take the waiting hit, each found by a box or a slot that it would use."""

from collections.abc import Iterator
from itertools import combinations, product

from warlog.domain.core.english import listed
from warlog.domain.fate.actions.settle import Absorb
from warlog.domain.fate.harm import PLAIN_WORDS, Absorption
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Fight
from warlog.domain.fate.tasks import Hit
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Severity, Slot, Track
from warlog.domain.rules.commands import Offer

Room = tuple[Track, int] | Slot
"""A stress box, by its track and number, or a slot."""


def waiting_hit(fight: Fight) -> Hit | None:
    """The one that must be absorbed before anything else."""
    task = fight.agenda[0] if fight.agenda and not fight.check else None
    return task if isinstance(task, Hit) else None


def ways_to_absorb(referee: Referee, hit: Hit) -> dict[Room, Offer]:
    """For each box and slot, the lightest way that uses it. A consequence asks for its words."""
    who = referee[hit.who]
    ways: dict[Room, Offer] = {}
    for way in sorted(_enough(who, hit), key=lambda each: (each.in_slots, each.absorbs)):
        boxes = [(who.track_for(track), box) for track, box in way.boxes]
        rooms: list[Room] = [*boxes, *way.slots]
        for room in rooms:
            if room not in ways:
                ways[room] = _offer(referee, who, way)
    return ways


def _enough(who: Character, hit: Hit) -> Iterator[Absorption]:
    """Those with one box at most. Of a hit on both tracks, that box is the physical one."""
    for track in [hit.track] if hit.track else list(Track):
        box_track = Track.PHYSICAL if hit.both_tracks else track
        boxes = [(), *(((box_track, box),) for box in who.free_boxes(box_track))]
        free = [slot for slot in who.free_slots if slot.takes(track)]
        slots = [each for count in range(len(free) + 1) for each in combinations(free, count)]
        for marked, filled in product(boxes, slots):
            way = Absorption(track, marked, filled)
            if way.absorbs >= hit.stress:
                yield way


def _offer(referee: Referee, who: Character, way: Absorption) -> Offer:
    plain = PLAIN_WORDS[way.track] | referee.words_for_harm(who)

    def words(severity: Severity) -> tuple[str, ...]:
        return tuple(plain[severity] for slot in way.slots if slot.severity is severity)

    command = Absorb(
        box=tuple(box for _, box in way.boxes),
        minor=words(Severity.MINOR),
        major=words(Severity.MAJOR),
        severe=words(Severity.SEVERE),
        mental=way.track is Track.MENTAL,
    )
    parts = [f"{track} box {box}" for track, box in way.boxes]
    parts += [f"a {slot.severity} consequence" for slot in way.slots]
    return Offer(command, f"{who.name} takes it with {listed(parts)}", asks=bool(way.slots))
