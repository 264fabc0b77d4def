"""The units that a faction lends to a side, or has pledged to the band."""

from collections import Counter

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.pieces.individual import Side
from warlog.domain.model.factions.faction import EMPIRE, LENT_UNITS, Faction
from warlog.domain.model.missions.mission import Stakes
from warlog.domain.model.missions.quests import GAUNTLET
from warlog.domain.model.world import World


def require_loan(
    world: World, stakes: Stakes, lender: Faction, side: Side, units: Counter[str]
) -> None:
    """`units` are all of the lender's that would be committed. A pledge comes before a loan."""
    pledged = _pledged_by(world, lender) if side is Side.BAND else Counter()
    borrowed = (units - pledged).total()
    if borrowed and not _lends_to(stakes, lender, side):
        more = " more" if pledged else ""
        raise Refused(f"{lender.name} lends no{more} units to the {side} in this battle.")
    if borrowed > LENT_UNITS:
        raise Refused(f"{lender.name} lends at most {LENT_UNITS} units.")


def _lends_to(stakes: Stakes, lender: Faction, side: Side) -> bool:
    """Close allies lend units to the Stronghold, and its bitter enemies to the Empire alone."""
    if lender.id == stakes.enemy:
        return False
    if side is Side.BAND:
        return lender.lends_to_stronghold
    return lender.lends_to_empire and stakes.enemy == EMPIRE


def _pledged_by(world: World, lender: Faction) -> Counter[str]:
    """What it promised for the quest of running the gauntlet."""
    if world.mission is None or world.mission.brief.plan.target != GAUNTLET:
        return Counter()
    pledges = [each for each in world.quests.pledged if each.owner == lender.id]
    return Counter({each.unit: each.count for each in pledges})
