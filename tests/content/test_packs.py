"""A group's own content, laid over the built-in rulebook."""

from pathlib import Path

import pytest

from tests.program import ROOT, attempt, warlog
from tests.table import Table
from warlog.content.library import Library
from warlog.domain.core.errors import Mistakes
from warlog.domain.model.threats.table import ThreatRow
from warlog.projections.command_line import quoted


def test_a_pack_adds_and_replaces_and_is_not_needed_afterwards():
    Path("pack.toml").write_text((ROOT / "examples/pack.toml").read_text())
    warlog("new a.warlog --name A --players P --pack pack.toml")
    Path("pack.toml").unlink()
    warlog("set step=upkeep pool.food=6,5,3 pool.timber=6 pool.ore=4 --why test")
    warlog("muster militia --pay food=3", "build drill-yard", "muster pikemen", "mission plan conquest saltmarsh")
    assert "Drill Yard" in warlog("list developments").out
    assert warlog("show --json").json["stronghold"]["units"] == {"militia": 11, "pikemen": 1}


def test_a_pack_is_checked_on_loading():
    pack = """
        [developments.barracks]
        needs = ["stables"]
        [developments.keep]
        needs = ["moat"]
        [units.militia]
        price = { food = -1 }
        [dragons.red]
    """
    ran = attempt(f"new a.warlog --name A --players P --pack {quoted(pack)}")
    assert ran.status == 2
    assert "barracks.needs: its prerequisites form a cycle" in ran.err
    assert "no development 'moat'" in ran.err
    assert "militia.price.food" in ran.err
    assert "dragons" in ran.err


@pytest.mark.parametrize(
    ("pack", "mistake"),
    [
        ("units = 3", "this holds tables"),
        ('[units.guards]\nneeds = "moat"', "no development 'moat'"),
        ("[units.guards]\narmor = -1", "guards.armor"),
        ('[foes.ogre]\nfaction = "giants"', "no faction 'giants'"),
        ("[foes.ogre]\nskills = {dancing = 1}", "no skill 'dancing'"),
        ("[factions.giants]\nratings = {warfare = 1}", "give exactly"),
        ("[factions.gravewood]\nunits = {elves = 1}", "no unit 'elves'"),
        ("[factions.gravewood]\nunits = {militia = -1}", "cannot be negative"),
        ('[regions.fen]\nowner = "giants"', "no faction 'giants'"),
        ("[regions.fen]", "a neutral region needs"),
        ('[regions.gravewood]\nowner = "empire"', "cannot share its id"),
        ("[regions.sightrock]\nsweep_reward = {elves = 1}", "no unit 'elves'"),
        ('[stunts.leap]\nrequires = ["hop"]', "no stunt 'hop'"),
        ('[stunts.leap]\neffects = [{shape = "grant", what = "form", name = "frog"}]', "no form 'frog'"),
    ],
)
def test_a_listing_that_does_not_fit_the_others_is_named(pack, mistake):
    with pytest.raises(Mistakes, match=mistake):
        Library().with_pack(pack)


def test_a_pack_that_leaves_a_gap_in_a_threat_table_is_refused_at_the_draw():
    rows = [row.id for row in Library().all(ThreatRow).values() if row.kind == "region"]
    pack = "".join(f"[threats.{id}]\npluses = 9\n" for id in rows)
    table = Table(f"--pack {quoted(pack)}").set("step=aftermath")
    table.refused("season end --dice '+4 0000'", "no row for 0000")


def test_a_packs_unit_may_need_a_keep():
    pack = '[units.guards]\nprice = {food = 1}\nneeds = "keep"\nfighting = 1\narmor = 1\n'
    table = Table(f"--pack {quoted(pack)}").upkeep(food="6")
    table.refused("muster guards", "until Keep is built")
    table.set("rampart.echo-lake=keep")("muster guards")
    assert table.stronghold["units"]["guards"] == 1


def test_a_pack_changes_one_part_of_a_factions_trade_or_ratings(table):
    pack = '[factions.sunriders]\ntrade.pays = "ore"\nratings.warfare = 9\n'
    was = table.world.factions["sunriders"]
    now = Table(f"--pack {quoted(pack)}").world.factions["sunriders"]
    assert now.trade == was.trade.but(pays="ore")
    assert now.ratings == was.ratings | {"warfare": 9}
