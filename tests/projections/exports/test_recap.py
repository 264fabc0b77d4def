"""A recap alone says what happened and what it cost, and a book does not repeat itself."""

import pytest

from warlog.projections.accounts.words import ordinal, out_of
from warlog.projections.fate.cast import counted_alike


@pytest.fixture
def evening(table):
    table.with_heroes()("session start")
    return table


def recap(table):
    return table("export --session 1 --detail recap")


def line(table, label):
    [found] = [each for each in recap(table).splitlines() if each.startswith(f"- **{label}:**")]
    return found


def test_a_conquest_is_among_the_gains(evening):
    evening.mission("conquest sightrock", "mira")("mission end success")
    assert "Sightrock" in line(evening, "Gained")
    assert "Mira went alone." in recap(evening)


def test_the_gains_are_one_list(evening):
    evening.set("army.infantry=4", "army.archers=2").mission("conquest sightrock", "mira")("mission end success")
    assert "Sightrock, 4 infantry and 2 archers." in line(evening, "Gained")


def test_a_heist_names_its_loot(evening):
    evening.mission("heist sunriders", "wren")("mission end success --steal ore")
    assert "One extra die of ore" in line(evening, "Gained")


def test_ignored_threats_cost_their_harvest_their_trade_and_their_aspects(evening):
    evening("threat add echo skirmish 3", "threat add burgan diplomacy 3", "season start", "gather")
    cost = line(evening, "The cost")
    assert "(ignoring a threat)" in cost
    assert "harvest from Echo Lake" in cost
    assert "trade with Burgan Vale" in cost
    assert "The Autarch earned two aspects" in cost


def test_an_aspect_that_was_waived_is_no_cost(evening):
    evening("threat add echo skirmish 3", "season start", "gather", "aspect waive")
    assert "aspect" not in line(evening, "The cost")


@pytest.mark.parametrize(
    ("dice", "told"), [("++++", "Mira came home after a prison break"), ("----", "Wren failed to break Mira out")]
)
def test_a_prison_break_is_told_however_it_went(evening, dice, told):
    evening.set("mira.status=captive").upkeep()(f"hero rescue mira wren --dice={dice}")
    assert told in recap(evening)


@pytest.mark.parametrize(("result", "reason"), [("success", "beating off"), ("failure", "losing to")])
def test_stability_says_how_a_threat_was_met(evening, result, reason):
    evening("threat add echo skirmish 3")
    evening.mission("threat echo", "mira")(f"mission end {result}")
    assert f"({reason} a threat)" in recap(evening)


def test_heroes_who_suffered_alike_share_a_clause(evening):
    evening("hero hurt mira --major Routed", "hero hurt tam --major Routed")
    assert 'Mira and Tam were left with "Routed".' in line(evening, "The cost")


def test_nobody_is_left_with_a_wound_that_has_healed(evening):
    evening.mission("conquest sightrock", "mira")
    evening("hero hurt mira --minor Cut", "mission end success", "hero recover mira minor")
    assert 'Mira suffered and recovered from "Cut".' in line(evening, "The cost")


def test_a_season_without_a_mission_says_so_whatever_else_happened(evening):
    evening("season start", "gather --dice food=1,1,1", "upkeep end --hungry", "season end")
    assert "Highmoor sent out no mission. The people went hungry." in recap(evening)


def test_a_mission_that_was_lost_on_the_way_says_why(evening):
    evening.mission("conquest sightrock", "mira")("challenge start", "harm mira 20 --why rockfall")
    for told in (recap(evening), evening("export --session 1 --detail story")):
        assert "No hero was left to go on." in told


def test_news_from_before_a_fight_is_told_before_it(evening):
    evening('thread add "The ledger"')
    evening.mission("conquest sightrock", "mira")("skirmish start --quick", 'thread add "The key"')
    told = recap(evening)
    assert told.index("The ledger") < told.index("Mira faced") < told.index("The key")


def test_the_strongholds_aspects_are_one_sentence(evening):
    evening("aspect stronghold wrath Defiant", "aspect stronghold rule Just")
    assert 'Highmoor became known for "Defiant" and "Just".' in evening("export --session 1")


def test_a_book_tells_its_founding_once(table):
    table("note First")
    table.set("season=summer")("note Second")
    table.set("year=2")("note Third")
    assert table("export").count("founded Highmoor") == 1


def test_shares_ordinals_and_look_alikes_are_in_words():
    assert [out_of(count, 5) for count in (0, 2, 5)] == ["none of the five", "two of the five", "all five"]
    assert [ordinal(12), ordinal(21)] == ["twelfth", "21st"]
    foes = ["Bandit", "Slinger", "Bandit 2"]
    assert counted_alike(foes, among=foes) == "two Bandits and Slinger"
    assert counted_alike(["Bandit 2"], among=foes) == "a Bandit"
