"""Stress, the ways to absorb it, and being taken out."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.english import possessive
from warlog.domain.fate.aspects import consequence_aspect
from warlog.domain.fate.events import (
    Absorbed,
    AspectMade,
    CardsTaken,
    Left,
    Struck,
)
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import Hit, Sequel, hit, sequel
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.fate.terms import Severity, Slot, Track

SEVERELY_HURT = "severely-hurt"
"""The sequel in which a foe's power may answer a hero's severe consequence."""

PLAIN_WORDS = {
    Track.PHYSICAL: dict(zip(Severity, ("Bruised", "Wounded", "Maimed"), strict=True)),
    Track.MENTAL: dict(zip(Severity, ("Rattled", "Shaken", "Broken"), strict=True)),
}


class Absorption(NamedTuple):
    """One way to take a hit."""

    track: Track
    boxes: tuple[tuple[Track, int], ...]
    slots: tuple[Slot, ...]

    @property
    def in_slots(self) -> int:
        return sum(slot.severity.absorbs for slot in self.slots)

    @property
    def absorbs(self) -> int:
        return sum(box for _, box in self.boxes) + self.in_slots


def strike(
    referee: Referee,
    who: str,
    stress: int,
    track: Track | None,
    cause: str = "",
    *,
    both_tracks: bool = False,
) -> None:
    """Deal stress, and put its absorbing on the agenda. With no track, the target chooses."""
    target = referee[who]
    is_immune = target.numb and track is Track.MENTAL
    if stress > 0 and not target.out and not is_immune:
        referee.record(Struck(who=who, stress=stress, track=track, cause=cause))
        referee.then(hit(who, stress, track, both_tracks=both_tracks and not target.one_track))


def draw_stress_cards(referee: Referee, task: Sequel) -> None:
    """Suns are physical stress, and moons are mental."""
    if referee[task.who].out:
        return
    count, cause = task.about
    reason = f"{possessive(referee[task.who].name)} stress card, for {cause}"
    dice = referee.game.dice
    cards = [dice.symbols(task.who, Purpose.STRESS, reason=reason) for _ in range(int(count))]
    referee.record(CardsTaken(who=task.who, cards=tuple(map(str, cards)), cause=cause))
    suns = sum(card.suns for card in cards)
    moons = sum(card.moons for card in cards)
    strike(referee, task.who, suns, Track.PHYSICAL, cause)
    strike(referee, task.who, moons, Track.MENTAL, "" if suns else cause)


def cheapest_absorption(who: Character, hit: Hit) -> Absorption | None:
    """The lightest consequences, then the lowest box. None if the hit is too much for them."""
    return min(
        _absorptions(who, hit),
        key=lambda absorption: (
            absorption.in_slots,
            Slot.SEVERE in absorption.slots,
            absorption.absorbs,
        ),
        default=None,
    )


def _absorptions(who: Character, hit: Hit) -> Iterator[Absorption]:
    """Each choice of consequences, with the lowest box that makes up the rest."""
    tracks = [hit.track] if hit.track else list(Track)
    for track in tracks:
        box_track = Track.MENTAL if hit.both_tracks else track
        free_boxes = who.free_boxes(box_track)
        for boxes, slots in product(_physical_boxes_too(who, hit), _choices_of_slots(who, track)):
            absorption = Absorption(track, boxes, slots)
            lowest = bisect_left(free_boxes, hit.stress - absorption.absorbs)
            if absorption.absorbs >= hit.stress:
                yield absorption
            elif lowest < len(free_boxes):
                yield absorption._replace(boxes=(*boxes, (box_track, free_boxes[lowest])))


def _choices_of_slots(who: Character, track: Track) -> Iterator[tuple[Slot, ...]]:
    slots = [slot for slot in who.free_slots if slot.takes(track)]
    for count in range(len(slots) + 1):
        yield from combinations(slots, count)


def _physical_boxes_too(who: Character, hit: Hit) -> Iterator[tuple[tuple[Track, int], ...]]:
    """A hit on both tracks may mark a physical box beside the mental one, or none."""
    yield ()
    if not hit.both_tracks:
        return
    for box in who.free_boxes(Track.PHYSICAL):
        yield ((Track.PHYSICAL, box),)
        if box >= hit.stress:
            return


def absorbs_by_itself(referee: Referee, hit: Hit) -> bool:
    """Whether there is nothing for the table to choose."""
    who = referee[hit.who]
    return who.out or who.tier is Tier.MINION or cheapest_absorption(who, hit) is None


def absorb_cheaply(referee: Referee, hit: Hit) -> None:
    """Take a hit in the cheapest way, or be taken out by it."""
    who = referee[hit.who]
    if who.out:
        return
    if absorption := cheapest_absorption(who, hit):
        absorb(referee, who.id, absorption)
    else:
        take_out(referee, who.id, hit.track)


def absorb(
    referee: Referee, who: str, absorption: Absorption, words: dict[Slot, str] | None = None
) -> None:
    """Mark the boxes and fill the slots. A consequence with no `words` is given plain ones."""
    words = words or {}
    plain = PLAIN_WORDS[absorption.track] | referee.words_for_harm(referee[who])
    consequences = tuple(
        (slot, words.get(slot) or plain[slot.severity]) for slot in absorption.slots
    )
    mental = absorption.track is Track.MENTAL
    boxes = tuple((referee[who].track_for(track), box) for track, box in absorption.boxes)
    referee.record(Absorbed(who=who, boxes=boxes, consequences=consequences, mental=mental))
    for _, text in consequences:
        aspect = consequence_aspect(referee[who], text, referee.fight.aspects)
        referee.record(AspectMade(aspect=aspect))
    if Slot.SEVERE in absorption.slots and referee[who].is_hero:
        referee.then(sequel(SEVERELY_HURT, who))


def take_out(referee: Referee, id: str, track: Track | None = None) -> None:
    """Remove someone who cannot absorb a hit, or chooses not to."""
    who = referee[id]
    referee.record(Left(who=id))
    referee.taken_out(who, track)
