"""Everyone in a Fate fight, in the order that they will act, with their stress and their stunts."""

from collections.abc import Iterator
from typing import NamedTuple

from warlog.domain.core.english import counted
from warlog.domain.fate.absorbing import Room, waiting_hit, ways_to_absorb
from warlog.domain.fate.actions.use_stunt import UseStunt
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.state import Fight
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Track
from warlog.domain.rules.missions.reach import Spot
from warlog.projections.fate.board import in_turn_order
from warlog.projections.preview import is_accepted
from warlog.web.actions import Action
from warlog.web.lights import Lights
from warlog.web.view import View


class Box(NamedTuple):
    """A stress box, or a slot for a consequence."""

    text: str
    is_filled: bool
    absorb: Action | None = None
    """Takes the waiting hit with it."""


class Fighter(NamedTuple):
    """One row of the roster."""

    who: Character
    standing: str
    """One of acting, done, out and gone, or nothing while their turn is to come."""
    tracks: dict[Track, list[Box]]
    slots: list[Box]
    holds: str
    is_hit: bool
    stunts: list[Action]


def roster(view: View, fight: Fight) -> list[Fighter]:
    """Those who are out come last."""
    return [_fighter(view, fight, who) for who in in_turn_order(fight)]


def _fighter(view: View, fight: Fight, who: Character) -> Fighter:
    hit = None if fight.over else waiting_hit(fight)
    is_hit = hit is not None and hit.who == who.id
    ways: dict[Room, Action | None] = {}
    if hit and is_hit and view.can_play:
        for room, offer in ways_to_absorb(referee_of(view.game), hit).items():
            if is_accepted(view.stage, offer.command):
                ways[room] = view.offered(offer)
    tracks = [Track.PHYSICAL] if who.one_track or who.numb else list(Track)
    filled = [Box(text, True) for _, text in who.consequences]
    free = [Box(slot.label, False, ways[slot]) for slot in who.free_slots if slot in ways]
    reaches = view.once(Lights).on(Spot.TOKEN, who.id) if who.stunts or who.form else []
    uses = [
        view.offered(each.offer) for each in reaches if isinstance(each.offer.command, UseStunt)
    ]
    return Fighter(
        who=who,
        standing=_standing(fight, who),
        tracks={track: list(_boxes(who, track, ways)) for track in tracks},
        slots=[*filled, *free],
        holds=_holds(who),
        is_hit=is_hit,
        stunts=list(filter(None, uses)),
    )


def _boxes(who: Character, track: Track, ways: dict[Room, Action | None]) -> Iterator[Box]:
    for number in range(1, who.boxes(track) + 1):
        yield Box(str(number), (track, number) in who.marked, ways.get((track, number)))


def _standing(fight: Fight, who: Character) -> str:
    if who.out:
        return "gone" if who.id in fight.walked_away else "out"
    if fight.over or not fight.exchange or who.id in fight.waiting:
        return ""
    return "acting" if who.id == fight.actor else "done"


def _holds(who: Character) -> str:
    held = [
        f"{who.fate_points} fate" if who.fate_points else "",
        counted(who.boosts, "boost") if who.boosts else "",
        f"{who.mana} mana" if who.mana else "",
        who.form.name.lower() if who.form else "",
    ]
    return ", ".join(filter(None, held))
