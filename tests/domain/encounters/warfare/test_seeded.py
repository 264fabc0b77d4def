import random
from collections import Counter

import pytest

from tests.domain.encounters.warfare.field import KINDS
from tests.player import Player, assert_replays
from tests.table import Table

STARTS = (
    "--quick",
    "",
    "--quick --role defender",
    "--quick --against sunriders --in millet-plain",
    "--quick --against empire --in eastkeep",
    "--against crescent-hold --in upper-reach",
    "--quick --against burgan-vale --in echo-lake --role defender",
    "--quick --foes ferrys-glenn",
    "--quick --foes run-the-gauntlet",
    "--quick --against gravewood --difficulty 2",
)
STUNTS = (
    "band-together",
    "hold-your-ground",
    "fight-for-your-home",
    "heroic-action",
    "pushback",
    "infantry-bombs",
    "legendary-champion",
    "battle-master",
    "rapid-fire",
    "set-for-charge",
    "earthquake",
    "army-of-the-dead",
    "heart-of-the-dragon",
    "hailstorm",
)


def campaign_for(seed):
    """Every third one has lenders, Pelakhar and heroes with stunts."""
    chance = random.Random(seed)
    table = Table(seed=seed).with_heroes()
    table.set(*(f"units.{kind}={chance.randrange(3)}" for kind in KINDS))
    if seed % 3 == 0:
        table.set("disposition.lily-manor=5", "disposition.gravewood=-4", "units.pelakhar=1")
        for hero in table.world.heroes:
            stunts = ",".join(chance.sample(STUNTS, 5))
            table.set(f"{hero}.stunts={stunts}", f"{hero}.bound_to=obsidian-wood")
            table.set(f"{hero}.skills.channeling=14", f"{hero}.skills.lore=4")
    return table


def armies(world):
    counts = Counter()
    for owner in (world.stronghold, *world.factions.values()):
        for kind, count in owner.army.items():
            counts[owner.id, kind] = count
    return counts


def from_armies(units):
    return Counter((unit.owner, unit.kind) for unit in units if unit.owner)


def assert_every_unit_is_accounted_for(world, armies_before):
    war = world.encounter
    assert armies(world) == armies_before
    assert from_armies(war.units.values()) <= armies_before
    serving = [unit.id for force in war.forces.values() for unit in war.units_of(force)]
    assert sorted(serving) == sorted(id for id, unit in war.units.items() if not unit.lost)
    assert not any(war.commander_of(force).out for force in war.afield())


@pytest.mark.parametrize("seed", range(100))
def test_every_unit_is_always_in_an_army_in_the_battle_or_among_the_dead(seed):
    table = campaign_for(seed)
    before = armies(table.world)
    table(f"warfare start {STARTS[seed % len(STARTS)]}")
    player = Player(table, seed, sensible=1 if seed % 7 == 0 else 0.7)
    for step in range(3000):
        world = table.world
        if world.encounter is None:
            break
        assert_every_unit_is_accounted_for(world, before)
        last = player.careful_step() if step % 50 == seed % 50 else player.step()
    assert table.world.encounter is None
    if not table.world.departed:  # A redo does not keep them, so play the last step afresh.
        table("undo")
        table.campaign.do(last)
    [war] = table.world.departed
    dead = from_armies(unit for unit in war.units.values() if unit.lost)
    assert armies(table.world) + dead == before
    if seed % 11 == 0:
        assert_replays(table)
