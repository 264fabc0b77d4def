"""What someone can pay without putting themselves or their region at risk."""

from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Skill, Track


def can_channel(who: Character, mana: int) -> bool:
    """Whether they would more likely than not hold back its backlash. The opposition has none."""
    return not (mana and who.ours) or mana <= who.rank(Skill.CHANNELING)


def can_bear_a_card(who: Character) -> bool:
    """Whether a stress card is unlikely to cost them a consequence."""
    return all(max(who.free_boxes(track), default=0) > 1 for track in Track)
