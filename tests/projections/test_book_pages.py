"""The pages of what the rulebook lists, and where each thing stands in the campaign."""

import re
from pathlib import Path

import pytest

from tests.table import Table
from warlog.content.library import library_for
from warlog.domain.encounters import KINDS
from warlog.domain.fate import tags
from warlog.domain.fate.manifest import FightManifest
from warlog.domain.fate.setup.foes import tracks_of
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.characters.stunts import Gift, On, Special, Stat, Stunt
from warlog.domain.model.story.subjects import SubjectKind
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.domain.rules.story.subjects import every_subject
from warlog.projections.page import Facts
from warlog.projections.sheets.book import checks, foes, stunt_effects, stunts
from warlog.projections.sheets.book.stunt_wording import NO_RULES, stunt_line
from warlog.projections.sheets.subjects import sheet_of

BOOK = library_for()
RAW = re.compile(r"[_{}\[\]]|\b[a-z]+-[a-z]+\b|\bNone\b|\bbest[23]\b|counts as|  ")
PACK = """
[stunts.sea-legs]
skill = "athletics"
when = "on a moving deck"
effects = [{ shape = "bonus", amount = 2, skills = ["athletics"] }]
[stunts.dart]
effects = [{ shape = "special", key = "quick" }]
[stunts.lunge]
effects = [{ shape = "special", key = "quick", text = "A long step, then a thrust" }]
[stunts.knack]
[units.pikemen]
price = { food = 5 }
needs = "drill-yard"
guard = { battle-mages = 2 }
[developments.drill-yard]
tree = "warfare"
price = { timber = 6 }
effects = [{ shape = "bonus", quantity = "heist_dice", amount = 2 }]
[quests.the-pearl]
faction = "gravewood"
conflict = "skirmish"
difficulty = 4
effects = [{ shape = "draw", check = "melee", mode = "best3" }]
[schemes.red-tide]
track = "warfare"
level = 1
lands = [{ shape = "stability", n = -2 }]
"""


@pytest.fixture(autouse=True)
def wide_screen(monkeypatch, in_an_empty_folder):
    monkeypatch.setenv("COLUMNS", "400")


def facts(table, name):
    return table.json(f"show {name}")["page"]["facts"]


@pytest.mark.parametrize(
    ("kind", "label"),
    [
        ("stunt", "Does"),
        ("spell", "Does"),
        ("development", "Does"),
        ("scheme", "If it lands"),
        ("unit", "Fighting"),
        ("quest", "Reward"),
        ("leader", "Met in"),
        ("foe", "Stress"),
    ],
)
def test_everything_built_in_is_described_with_no_raw_keys(table, kind, label):
    game = table.campaign.history().game()
    subjects = list(every_subject(game, [SubjectKind(kind)]))
    assert subjects
    for subject in subjects:
        page = next(block for block in sheet_of(game, subject) if isinstance(block, Facts))
        assert page.labelled[label] not in ("", NO_RULES, "Nothing.", "Nothing by itself."), subject
        for text in page.labelled.values():
            assert not RAW.search(re.sub("`.*?`", "it", text)), (subject, text)


def test_whatever_a_pack_may_write_has_words():
    fights = [each for each in map(manifest_of, KINDS) if isinstance(each, FightManifest)]
    worded = {each.key for stunt in BOOK.all(Stunt).values() for each in stunt.shaped(Special) if each.text}
    assert worded == {key for fight in fights for key in fight.handlers.specials}
    assert set(stunt_effects._REACTIONS) == {do for fight in fights for do in fight.handlers.reactions}
    assert set(stunt_effects._STATS) == set(Stat)
    assert set(stunt_effects._GIFTS) == set(Gift)
    assert set(stunt_effects._OCCASIONS) == set(On)
    assert {tag for name, tag in vars(tags).items() if name.isupper()} <= set(checks._TAGS)


@pytest.mark.parametrize(
    ("id", "line"),
    [
        ("tracker", "+2 when overcoming with Survival. Only if tracking outdoors."),
        ("hold-your-ground", "The holder's units get +2 when defending. Once an exchange. Only in warfare."),
        ("shadow-walker", "Rolls Lore in place of Stealth. Each extra mana adds 1. Costs 1 mana."),
        ("range-calculations", "The range of the holder's catapults and cannons is 4. Only in warfare."),
        (
            "commanding-word",
            "When the holder gains support, they may gain 1 more support. Costs 1 fate point. Only in diplomacy.",
        ),
        ("improved-favored-weapon", "Includes Powerful Attack and I'm on a Roll!"),
        ("ghostly", "+2 when defending with Fighting or Athletics, if the attack is physical and no mana paid for the attack."),
    ],
)
def test_a_stunts_line_gives_its_effects_cost_and_limits(id, line):
    assert stunt_line(BOOK, BOOK.all(Stunt)[id]) == line


def test_a_packs_listings_are_worded_from_their_data():
    Path("pack.toml").write_text(PACK, encoding="utf-8")
    table = Table("--pack pack.toml")
    assert facts(table, "sea-legs")["Does"] == "+2 on any check with Athletics."
    assert facts(table, "dart")["Does"] == facts(table, "stunt:quick")["Does"]
    assert facts(table, "lunge")["Does"] == "A long step, then a thrust."
    assert facts(table, "knack")["Does"] == NO_RULES
    assert facts(table, "pikemen")["Does"] == "Its Armor rises by 2 against battle mages."
    assert facts(table, "drill-yard")["Does"] == "A heist brings home 2 more dice. The Stronghold can muster Pikemen."
    assert "rolled three times" in facts(table, "the-pearl")["Does"]
    assert facts(table, "red-tide")["If it lands"] == "The Stronghold's stability falls by 2."
    assert facts(table, "raids-in-the-hinterlands")["State"] == "replaced by another of its level"


def test_a_stunt_names_its_holders_and_their_pages_say_what_it_does(table):
    table("hero add Mira --skills fighting=4", "hero stunt mira powerful-attack")
    table("npc add Odo --skills fighting=3 --stunt powerful-attack --secret")
    page = facts(table, "powerful-attack")
    assert page["Heroes"] == "Mira"
    assert page["People"] == "(secret) Odo"
    assert "Nalah" in page["Foes"]
    assert "Odo" not in table("show powerful-attack --for players")
    for holder in ("mira", "odo", "leader:nalah"):
        assert "+2 when attacking with Fighting." in table(f"show {holder}")


def test_a_power_says_whether_it_applies_by_itself(table):
    assert "is off" in facts(table, "second-flesh")["Used"]
    assert facts(table, "high-mage")["Used"] == "by itself"
    assert facts(table.set("options.powers=on"), "second-flesh")["Used"] == "by itself"


def test_a_development_and_its_unit_say_what_they_still_need(table):
    assert facts(table, "stables")["State"] == "needs Barracks"
    assert facts(table, "infantry")["State"] == "needs Barracks"
    table.upkeep(food="6", timber="4", luxuries="1")("build barracks")
    assert facts(table, "barracks")["State"] == "built"
    assert facts(table, "barracks")["Leads to"] == "Stables, Fletcher and Great Barracks"
    assert facts(table, "stables")["State"] == "open"
    assert facts(table.set("units.infantry=2"), "infantry")["Held by"].startswith("Highmoor 2, The Empire ")


def test_a_quest_is_withheld_then_on_offer_then_won(table):
    assert "is offered at +3" in facts(table, "arens-forge")["State"]
    assert facts(table.set("disposition.crescent-hold=3"), "arens-forge")["State"] == "on offer"
    table.with_heroes().mission("quest arens-forge", "mira")
    assert facts(table, "arens-forge")["State"] == "under way"
    table("mission end success")
    assert facts(table, "arens-forge")["State"] == "won"


def test_a_scheme_is_next_then_declared_then_over(table):
    assert facts(table, "spy-network")["State"] == "next on its track"
    assert facts(table, "bureaucratic-confusion")["State"] == "2 levels away, and not before year 2"
    table.with_heroes().set("step=aftermath")("scheme declare infiltration")
    assert facts(table, "spy-network")["State"] == "declared"
    assert facts(table, "bureaucratic-confusion")["State"] == "next on its track, and not before year 2"
    table.mission("scheme spy-network", "mira")("mission end success")
    assert facts(table, "spy-network")["State"] == "declared earlier, and over"


def test_a_lasting_scheme_is_in_force_once_it_has_landed(table):
    table.with_heroes().set("year=2", "schemes.tracks.skirmish=1", "step=aftermath")("scheme declare skirmish")
    table.mission("scheme mercenary-tactics", "mira")("mission end failure")
    assert facts(table, "mercenary-tactics")["State"] == "landed, and in force"


def test_a_leaders_page_has_the_tables_own_aspects_and_says_if_they_are_dead(table):
    table('npc edit micus --aspect "Owes Us a Life"')
    assert facts(table, "micus")["Aspects"] == "Owes Us a Life"
    assert facts(table, "micus")["State"] == "alive"
    table.with_heroes().mission("assassination micus", "mira")("mission end success")
    assert facts(table, "micus")["State"] == "dead"


@pytest.mark.parametrize("powers", ["on", "off"])
def test_a_foes_page_gives_the_tracks_that_it_enters_a_fight_with(powers):
    table = Table(f"--option powers={powers}").with_heroes()
    table("skirmish start --heroes mira --no-map")
    table(*(f"skirmish foe {id}" for id in BOOK.all(StatBlock)))
    game = table.campaign.history().game()
    entered = {who.block: who for who in game.world.encounter.characters.values()}
    for block in BOOK.all(StatBlock).values():
        who = entered[block.id]
        tracks = tracks_of(game, block)
        assert (tracks.physical, tracks.mental, tracks.slots) == (
            who.physical,
            "shared" if who.one_track else who.mental,
            who.slots,
        ), block.id


def test_a_region_names_its_own_foes_or_its_owners_leaders_and_army(table):
    assert facts(table, "north-oaks")["Defenders"] == "Malthias and Bone Golem (one for each hero)"
    assert facts(table, "malthias")["Met in"] == "North Oaks (skirmish)"
    page = facts(table.set("owner.north-oaks=crescent-hold"), "north-oaks")
    assert page["Defenders"].startswith("Agatha")
    assert page["Army"].startswith("8 militia")
    assert "Defenders" not in facts(table.set("owner.north-oaks=stronghold"), "north-oaks")


@pytest.mark.parametrize(("sheet", "rows", "kind"), [(stunts.stunts, stunts.rows, Stunt), (foes.foes, foes.rows, StatBlock)])
def test_a_list_has_a_row_for_each_for_a_person_and_a_program(table, sheet, rows, kind):
    game = table.campaign.history().game()
    _, listing = sheet(game)
    names = [each.name for each in BOOK.all(kind).values()]
    assert [row[0] for row in listing.rows] == names
    assert [row["name"] for row in rows(game)] == names
