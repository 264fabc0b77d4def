"""Sides and terms that are made up on the spot, for `--quick`."""

from collections import Counter
from itertools import cycle, islice

from warlog.domain.core.dice.chance import Chance
from warlog.domain.encounters.battle.mechanics.terrain import make_up_a_zone
from warlog.domain.encounters.battle.pieces.compass import Tile
from warlog.domain.encounters.battle.pieces.individual import Side
from warlog.domain.encounters.battle.pieces.terms import Terms
from warlog.domain.encounters.battle.setup.file import Recruit
from warlog.domain.encounters.battle.setup.muster import Muster
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.rules.missions.casualties import army_owner
from warlog.domain.rules.missions.fielding import heroes_at_hand

MOST_HEROES = 4
UNITS_WITH_A_PARTY = 3
STOCK_BAND = ("veteran", "scout")
STOCK_ENEMY = ("bandit", "bandit", "slinger")


def make_up_sides(muster: Muster, fights: int) -> None:
    """Fill a side that is empty. A party that has gone to war alone gets some units."""
    world = muster.game.world
    heroes = heroes_at_hand(world)
    party_is_alone = muster.size_of(Side.BAND) == len(heroes)
    if world.mission and _at_war(muster) and party_is_alone:
        muster.enlist_all(_detachment(world.stronghold.army, UNITS_WITH_A_PARTY), Side.BAND)
    if not muster.size_of(Side.BAND):
        band = [Recruit(hero=hero.id) for hero in heroes[:MOST_HEROES]]
        muster.enlist_all(band or _stock(STOCK_BAND, len(STOCK_BAND) * fights), Side.BAND)
    if not muster.size_of(Side.ENEMY):
        muster.enlist_all(_enemies(muster, muster.size_of(Side.BAND) + fights), Side.ENEMY)


def make_up_terms(terms: Terms, chance: Chance) -> Terms:
    """Fill in only what is left unsaid: the map, and the way across it in a massacre."""
    if terms.kind.mapped and "map" not in terms.model_fields_set:
        terms = terms.but(map=make_up_a_zone(chance))
    if not terms.victims or terms.escape or terms.band_tiles or terms.enemy_tiles:
        return terms
    if terms.victims is Side.BAND:
        return terms.but(band_tiles=(Tile.W,), escape=(Tile.E,))
    return terms.but(enemy_tiles=(Tile.W,), escape=(Tile.E,))


def _at_war(muster: Muster) -> bool:
    return muster.stakes.conflict is Conflict.WARFARE


def _enemies(muster: Muster, count: int) -> list[Recruit]:
    """Units of the enemy's army if it is war and there are any, or else stock figures."""
    enemy = army_owner(muster.game.world, muster.stakes.enemy)
    units = _detachment(enemy.army, count) if enemy and _at_war(muster) else []
    return units or _stock(STOCK_ENEMY, count)


def _stock(figures: tuple[str, ...], count: int) -> list[Recruit]:
    return [Recruit(figure=figure) for figure in islice(cycle(figures), count)]


def _detachment(army: dict[str, int], count: int) -> list[Recruit]:
    """One of each kind of unit in turn, until there are enough or no more."""
    in_turn = []
    for already_taken in range(count):
        in_turn += [unit for unit in sorted(army) if army[unit] > already_taken]
    picked = Counter(in_turn[:count])
    return [Recruit(figure=unit, count=several) for unit, several in picked.items()]
