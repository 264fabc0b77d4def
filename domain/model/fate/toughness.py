"""What a body's ranks give: stress boxes, bonus consequence slots and movement points."""

from collections.abc import Callable

from warlog.domain.model.fate.terms import Skill, Slot, Track


def boxes_for(rank: int) -> int:
    return 2 if rank <= 0 else 3 if rank <= 2 else 4


def points_for(athletics: int) -> int:
    return 2 if athletics <= 2 else 3 if athletics <= 5 else 4


def bonus_slots(rank: Callable[[Skill], int]) -> list[Slot]:
    return [
        Slot(f"{track}-{severity}")
        for track in Track
        for severity, needed in (("minor", 5), ("major", 7))
        if rank(track.skill) >= needed
    ]
