"""What a body's ranks give: stress boxes, bonus consequence slots and movement points."""

from collections.abc import Callable

from warlog.domain.model.fate.terms import Skill, Slot

_BONUS_SLOTS = {
    Slot.PHYSICAL_MINOR: (Skill.PHYSIQUE, 5),
    Slot.PHYSICAL_MAJOR: (Skill.PHYSIQUE, 7),
    Slot.MENTAL_MINOR: (Skill.WILL, 5),
    Slot.MENTAL_MAJOR: (Skill.WILL, 7),
}
"""The skill and the rank that earn each."""


def stress_boxes_for(rank: int) -> int:
    """The stress boxes that a rank of Physique or Will gives."""
    if rank <= 0:
        return 2
    if rank <= 2:
        return 3
    return 4


def move_points_for(athletics: int) -> int:
    """The movement points that a rank of Athletics gives."""
    if athletics <= 2:
        return 2
    if athletics <= 5:
        return 3
    return 4


def bonus_slots(rank: Callable[[Skill], int]) -> list[Slot]:
    """The consequence slots that someone with these ranks has beyond the usual three."""
    return [slot for slot, (skill, needed) in _BONUS_SLOTS.items() if rank(skill) >= needed]
