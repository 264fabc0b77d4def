"""What it costs to use a stunt."""

from warlog.domain.core.errors import Refused
from warlog.domain.fate.events import ManaChanged, StuntUsed
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Stunt


def why_not_pay(referee: Referee, who: Character, stunt: Stunt, more_mana: int = 0) -> str | None:
    """Why they cannot use a stunt now, with so much mana beyond its price."""
    mana = stunt.cost.mana + more_mana
    if stunt.once and (who.id, stunt.id) in referee.fight.spent:
        return f"{stunt.name} is for once an exchange."
    if stunt.cost.fate_points > referee.fight.points_of(who):
        return f"{stunt.name} costs a fate point, and {who.name} has none."
    if mana and who.ours and not who.bound_to:
        return f"{who.name} is bound to no region, and so has no mana."
    if mana > who.mana:
        return f"That takes {mana} mana, and {who.name} has {who.mana}."
    return None


def pay(referee: Referee, id: str, stunt: Stunt, more_mana: int = 0) -> int:
    """Returns the mana spent. The caller owes the backlash check, and any stress cards."""
    if reason := why_not_pay(referee, referee[id], stunt, more_mana):
        raise Refused(reason)
    referee.record(StuntUsed(who=id, stunt=stunt.id, name=stunt.name, spent=stunt.once))
    if stunt.cost.fate_points:
        referee.give_points(referee[id], -stunt.cost.fate_points)
    return spend_mana(referee, id, stunt.cost.mana + more_mana)


def spend_mana(referee: Referee, id: str, mana: int) -> int:
    """Returns the mana, for the caller to add to a backlash."""
    who = referee[id]
    if mana > who.mana:
        raise Refused(f"That takes {mana} mana, and {who.name} has {who.mana}.")
    if mana:
        referee.record(ManaChanged(who=id, by=-mana, now=who.mana - mana))
    return mana
