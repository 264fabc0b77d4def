"""Sheets hold all that it takes to play, and each is one page of any paper."""

import re

import pytest

from tests.projections.exports.test_escaping import Text
from tests.table import Table
from warlog.domain.model.characters.hero import Trait
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.missions.quests import SEVERING, Quest
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.stronghold import Theme
from warlog.domain.model.stronghold.units import UnitType

LONG = "Keeper of the Seven Gates That Nobody Has Opened Since the Flood"


def late_game():
    """Everything is built, won and held, and Mira has a great many stunts."""
    table = Table().with_heroes()
    book = table.campaign.history().game().book
    stunts = [id for id, each in book.all(Stunt).items() if each.skill][:14]
    stunts += ["fangs-of-the-wolf", "skin-of-the-snake"]
    table(
        "hero relate mira helpful tam fighting 'He Guards My Left'",
        f"hero relate mira hindering wren will '{LONG}'",
        "aspect add Favours --invokes 3",
        "hero asset mira Greyfell --helpful 'survival=Good Nose' --hindering stealth=Barks",
    )
    return table.set(
        *(f"built.{id}=yes" for id, each in book.all(Development).items() if not each.rampart),
        *(f"units.{id}=12" for id in book.all(UnitType)),
        *(f"regions.{id}.owner=stronghold" for id, each in table.world.regions.items() if not each.capital_of),
        *(f"stronghold.aspects.{theme}={LONG}" for theme in Theme),
        *(f"mira.aspects.{trait}={LONG}" for trait in Trait),
        f"artifacts={','.join(id for id in book.all(Quest) if id not in SEVERING)}",
        f"mira.stunts={','.join(stunts)}",
        "mira.skills.physique=7",
        "mira.skills.will=7",
        f"name={LONG}",
        f"mira.name={LONG[:-6]}",
    )


@pytest.fixture(scope="module")
def crowded():
    return late_game()("export --format sheets")


def words_of(table, options=""):
    _, body = table(f"export --format sheets {options}").split("<body>")
    return " ".join(Text(body).text.split())


def names_in(table, options=""):
    return re.findall("<h1>(.*?)</h1>", table(f"export --format sheets {options}"))


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no-scripts"])
def test_each_sheet_is_one_page_with_nothing_cut_off(crowded, opened, scripts):
    page = opened(crowded, java_script_enabled=scripts)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 4
    page.emulate_media(media="print")
    for sheet in page.locator(".page").all():
        assert sheet.evaluate("it => [it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth]") == [0, 0]
        assert sheet.evaluate("it => parseFloat(it.style.fontSize)") >= 5


def test_a_heros_page_has_what_it_takes_to_play(table):
    table.with_heroes()(
        "hero aspect mira trouble 'Never Steps Back'",
        "hero stunt mira powerful-attack",
        "hero hurt mira --major 'Broken Arm'",
        "hero relate mira helpful tam fighting 'He Guards My Left'",
        "aspect add Favours --invokes 3",
        "hero asset mira Greyfell --helpful 'survival=Good Nose' --hindering stealth=Barks",
    )
    table.set("built.trade-guild=yes")
    words = words_of(table, "--about mira")
    for wanted in (
        "Great (+4) Fighting",
        "Never Steps Back",
        "He Guards My Left (Fighting, with Tam)",
        "Powerful Attack +2 when attacking with Fighting.",
        "Physical1234 Mental123",
        "Major (4)Broken Arm",
        "Asset: Greyfell",
        "Good Nose (Survival)",
        "Trade Guild A hero's Rapport check may be rolled again",
    ):
        assert wanted in words


def test_the_strongholds_page_has_its_regions_army_and_developments(table):
    table.set("built.barracks=yes", "units.infantry=3")
    words = words_of(table)
    assert all(region.name in words for region in table.world.held)
    assert "Infantry32/4/2" in words
    assert "Barracks Once a year, it cancels one warfare threat" in words


def test_one_who_is_no_longer_played_has_a_page_only_by_name(table):
    table.with_heroes()("hero retire tam")
    assert names_in(table) == ["Mira", "Wren", "Highmoor"]
    assert names_in(table, "--about tam") == ["Tam"]
    assert names_in(table, "--about highmoor") == names_in(table, "--about stronghold") == ["Highmoor"]


def test_about_names_a_sheet(table):
    table.refused("export --format sheets --about gravewood", "hero or Stronghold")
    table.refused("export --about highmoor", "Add --format sheets", status=2)
