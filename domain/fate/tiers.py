"""The consequence slots that a foe's tier gives."""

from warlog.domain.core.tally import Tally
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.fate.terms import Slot
from warlog.domain.model.fate.toughness import bonus_slots

_BASE_SLOTS = {
    Tier.LEADER: (Slot.MINOR, Slot.MAJOR),
    Tier.LIEUTENANT: (Slot.MINOR,),
    Tier.MINION: (),
}


def slots_for(tier: Tier, skills: Tally) -> tuple[Slot, ...]:
    """High ranks earn a leader any bonus slot, a lieutenant the minor ones, and a minion none."""
    base = _BASE_SLOTS[tier]
    severities = {slot.severity for slot in base}
    earned = [slot for slot in bonus_slots(skills.__getitem__) if slot.severity in severities]
    return (*base, *earned)
