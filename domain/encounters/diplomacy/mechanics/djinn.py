"""In the Sapphire Djinn's quest, one of its four leaders evens the sides."""

from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side, Skill

DJINN_QUEST = "the-sapphire-djinn"
DJINN_LEADERS = 4


def acts_twice(talks: Diplomacy) -> bool:
    """Against more heroes, the odd one out acts twice. Against fewer, they sit out."""
    return talks.party > DJINN_LEADERS


def odd_one_out(talks: Diplomacy) -> Character | None:
    """The leader last picked. Failing that the best speaker acts twice, or the worst sits out."""
    if talks.scenario != DJINN_QUEST or talks.party == DJINN_LEADERS:
        return None
    leaders = talks.standing(Side.AUTARCH)
    if len(leaders) == 1 and not acts_twice(talks):
        # The last one left does not sit out.
        return None
    for leader in leaders:
        if leader.id == talks.singled_out:
            return leader
    if acts_twice(talks):
        return max(leaders, key=_rapport, default=None)
    return min(leaders, key=_rapport, default=None)


def _rapport(who: Character) -> int:
    return who.rank(Skill.RAPPORT)
