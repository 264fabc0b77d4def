"""What it costs to use a stunt."""

from warlog.domain.core.errors import Refused
from warlog.domain.fate.events import ManaChanged, Remembered, StuntUsed
from warlog.domain.fate.facts import Fact, Predicate
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import special
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Stunt

INTERFERENCE = "interference"
"""The key of a power that doubles every price in mana, for both sides."""


def mana_price(referee: Referee, mana: int) -> int:
    """What so much mana's worth costs in this fight."""
    if mana and any(special(referee, each, INTERFERENCE) for each in referee.fight.standing()):
        return 2 * mana
    return mana


def why_not_pay(referee: Referee, who: Character, stunt: Stunt, more_mana: int = 0) -> str | None:
    """Why they cannot use a stunt now, with so much mana beyond its price."""
    mana = stunt.cost.mana + more_mana
    if stunt.rests and _is_resting(referee, who, stunt):
        return f"{stunt.name} cannot be used two turns running."
    if stunt.once and (who.id, stunt.id) in referee.fight.spent:
        return f"{stunt.name} is for once an exchange."
    if stunt.cost.fate_points > referee.fight.points_of(who):
        return f"{stunt.name} costs a fate point, and {who.name} has none."
    if mana and who.ours and not who.bound_to:
        return f"{who.name} is bound to no region, and so has no mana."
    return why_not_spend(referee, who, mana)


def why_not_spend(referee: Referee, who: Character, mana: int) -> str | None:
    price = mana_price(referee, mana)
    if price <= who.mana:
        return None
    doubled = " while its cost is doubled" if price > mana else ""
    return f"That takes {price} mana{doubled}, and {who.name} has {who.mana}."


def pay(referee: Referee, id: str, stunt: Stunt, more_mana: int = 0) -> int:
    """Returns the mana spent. The caller owes the backlash check, and any stress cards."""
    if reason := why_not_pay(referee, referee[id], stunt, more_mana):
        raise Refused(reason)
    referee.record(StuntUsed(who=id, stunt=stunt.id, name=stunt.name, spent=stunt.once))
    if stunt.rests:
        referee.record(Remembered(fact=_used_in(referee.fight.exchange, id, stunt)))
    if stunt.cost.fate_points:
        referee.give_points(referee[id], -stunt.cost.fate_points)
    return spend_mana(referee, id, stunt.cost.mana + more_mana)


def spend_mana(referee: Referee, id: str, mana: int) -> int:
    """Returns what it cost, for the caller to add to a backlash."""
    who = referee[id]
    if reason := why_not_spend(referee, who, mana):
        raise Refused(reason)
    price = mana_price(referee, mana)
    if price:
        doubled = price > mana
        referee.record(ManaChanged(who=id, by=-price, now=who.mana - price, doubled=doubled))
    return price


def _is_resting(referee: Referee, who: Character, stunt: Stunt) -> bool:
    fight = referee.fight
    lately = (fight.exchange - 1, fight.exchange)
    return any(_used_in(exchange, who.id, stunt) in fight.remembered for exchange in lately)


def _used_in(exchange: int, id: str, stunt: Stunt) -> Fact:
    return Fact(id, Predicate.USED, f"{stunt.id} in exchange {exchange}")
