"""Until the players have seen an enemy, they know it only by an alias."""

from collections.abc import Iterable

from warlog.domain.core.names import slug
from warlog.domain.encounters.battle.events.hiding import Unveiled, Veiled
from warlog.domain.encounters.battle.pieces.individual import Individual, Side
from warlog.domain.encounters.battle.state import Battle, Stage


def veil(battle: Battle, individuals: Iterable[Individual]) -> None:
    """Give an alias to each who has none, and whom the players cannot see."""
    for who in individuals:
        if not (who.alias or is_in_view(battle, who)):
            battle.record(Veiled(who=who.id, alias=_alias_for(battle, who)))


def veil_ambushers(battle: Battle, individuals: Iterable[Individual]) -> None:
    """Between an engagement's fights, any of the enemy may be bound for an ambush."""
    if battle.fight.closed:
        plans = [each.plan for id, each in battle.hotspots.items() if id not in battle.holders]
    else:
        plans = [battle.terms]
    if any(terms.ambushers is Side.ENEMY for terms in plans):
        veil(battle, individuals)


def unveil(battle: Battle, who: Individual) -> None:
    battle.record(Unveiled(profile=who.profile, alias=who.alias))


def unveil_those_in_view(battle: Battle) -> None:
    for who in battle.roster.values():
        if who.alias and is_in_view(battle, who):
            unveil(battle, who)


def is_in_view(battle: Battle, who: Individual) -> bool:
    """One who is out or taken is found, and one who is to start in the open is seen coming."""
    if who.side is Side.BAND or who.area or who.lost:
        return True
    is_being_placed = battle.stage is Stage.SET_UP and who.id in battle.fight.members
    return is_being_placed and battle.terms.ambushers is not Side.ENEMY


def _alias_for(battle: Battle, who: Individual) -> str:
    """It is numbered by its place among the enemy, so that no number comes to mean another."""
    enemies = [id for id, each in battle.roster.items() if each.side is Side.ENEMY]
    taken = {*battle.roster, *map(slug, battle.aliases().values())}
    number = enemies.index(who.id) + 1
    while slug(f"Stranger {number}") in taken:
        number += 1
    return f"Stranger {number}"
