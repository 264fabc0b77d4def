"""Whose armies a side draws on, and how many units one commander may lead."""

from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.scenarios import leaders_for
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.factions.faction import EMPIRE, Faction
from warlog.domain.model.fate.terms import Conflict, Side, Skill
from warlog.domain.model.stronghold.stronghold import STRONGHOLD

LOWEST_UNIT_LIMIT = 3
"""Anyone can lead so many, whatever their Command."""


def owner_of(war: Warfare, side: Side) -> str:
    """Whose own army a side fields. Empty for an enemy of no faction."""
    return STRONGHOLD if side is Side.STRONGHOLD else war.stakes.enemy


def unit_limit(referee: Referee[Warfare], who: Character) -> int:
    """Their Command or 3, and one more in defence of their own capital."""
    limit = max(LOWEST_UNIT_LIMIT, who.rank(Skill.COMMAND))
    return limit + 1 if _defends_own_capital(referee, who.side) else limit


def _defends_own_capital(referee: Referee[Warfare], side: Side) -> bool:
    war = referee.fight
    region = referee.game.world.regions.get(war.stakes.region)
    owner = owner_of(war, side)
    if side is war.attacker or region is None or not owner:
        return False
    return region.capital_of == owner and region.owner == owner


def bystanders(referee: Referee[Warfare]) -> list[Faction]:
    """The minor factions that are not the enemy in this battle."""
    enemy = referee.fight.stakes.enemy
    return [each for each in referee.game.world.minor_factions if each.id != enemy]


def lenders(referee: Referee[Warfare], side: Side) -> list[Faction]:
    """Close allies lend units to the Stronghold, and its bitter enemies to the Empire alone."""
    if side is Side.STRONGHOLD:
        return [each for each in bystanders(referee) if each.lends_to_stronghold]
    if referee.fight.stakes.enemy == EMPIRE:
        return [each for each in bystanders(referee) if each.lends_to_empire]
    return []


def lent_commanders(referee: Referee[Warfare], side: Side) -> dict[str, StatBlock]:
    """By lender, the living leader who comes with its units."""
    commanders = {}
    for faction in lenders(referee, side):
        for leader in leaders_for(referee, faction.id, Conflict.WARFARE):
            if leader.leads_lent_units and any(faction.army.values()):
                commanders[faction.id] = leader
    return commanders
