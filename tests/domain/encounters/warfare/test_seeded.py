import random
from collections import Counter

import pytest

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
KINDS = ("infantry", "cavalry", "archers", "battle-mages", "catapults", "cannons")
STUNTS = (
    *("band-together", "hold-your-ground", "fight-for-your-home", "heroic-action", "pushback"),
    *("infantry-bombs", "legendary-champion", "battle-master", "rapid-fire", "set-for-charge"),
    *("earthquake", "army-of-the-dead", "heart-of-the-dragon", "hailstorm"),
)


def a_battle(seed):
    chance, table = random.Random(seed), Table(seed=seed).with_heroes()
    table.set(*(f"units.{kind}={chance.randrange(3)}" for kind in KINDS))
    if seed % 3 == 0:
        table.set("disposition.lily-manor=5", "disposition.gravewood=-4", "units.pelakhar=1")
        for hero in table.world.heroes:
            stunts = ",".join(chance.sample(STUNTS, 5))
            table.set(f"{hero}.stunts={stunts}", f"{hero}.bound_to=obsidian-wood")
            table.set(f"{hero}.skills.channeling=14", f"{hero}.skills.lore=4")
    return table, f"warfare start {STARTS[seed % len(STARTS)]}"


def armies(world):
    owners = (world.stronghold, *world.factions.values())
    return Counter({(each.id, kind): n for each in owners for kind, n in each.army.items()})


@pytest.mark.parametrize("seed", range(100))
def test_every_unit_is_always_in_an_army_in_the_battle_or_among_the_dead(seed):
    table, start = a_battle(seed)
    before = armies(table.world)
    table(start)
    player = Player(table, seed, sensible=1 if seed % 7 == 0 else 0.7)
    for step in range(3000):
        war = table.world.encounter
        if war is None:
            break
        owned = [unit for unit in war.units.values() if unit.owner]
        assert Counter((unit.owner, unit.kind) for unit in owned) <= before == armies(table.world)
        serving = [unit.id for force in war.forces.values() for unit in war.units_of(force)]
        assert sorted(serving) == sorted(id for id, unit in war.units.items() if not unit.lost)
        assert not any(war.commander_of(force).out for force in war.afield())
        last = player.careful_step() if step % 50 == seed % 50 else player.step()
    assert table.world.encounter is None
    if not table.world.departed:  # A redo does not keep them, so play the last step afresh.
        table("undo")
        table.campaign.do(last)
    [war] = table.world.departed
    dead = Counter((unit.owner, unit.kind) for unit in war.units.values() if unit.lost and unit.owner)
    assert armies(table.world) + dead == before
    if seed % 11 == 0:
        assert_replays(table)
