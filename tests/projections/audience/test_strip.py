"""What is not listed as open does not reach the players."""

import subprocess
import sys
from dataclasses import replace

from tests.program import warlog
from warlog.domain.encounters import KINDS
from warlog.domain.model.campaign.aspects import CampaignAspects
from warlog.domain.model.regions.region import Region
from warlog.domain.model.stronghold.resources import Amounts
from warlog.projections.audience import Audience, strip


class RicherAmounts(Amounts):
    buried_gold: int = 0


class RicherRegion(Region):
    spies: list[str] = []
    password: str
    tunnel: tuple[str, str]


class Conspiracy(CampaignAspects, kind="conspiracy"):
    pass


def richer_region():
    yields = RicherAmounts(food=2, buried_gold=9)
    return RicherRegion(id="fen", name="Fen", owner="neutral", yields=yields, spies=["mira"], password="eel", tunnel=("a", "b"))


def test_an_unlisted_field_is_blank():
    seen = strip.strip_aggregate(richer_region())
    assert (seen.name, seen.spies, seen.password, seen.tunnel) == ("Fen", [], "", None)


def test_an_unlisted_field_of_a_nested_value_is_blank():
    seen = strip.strip_aggregate(richer_region())
    assert (seen.yields.food, seen.yields.buried_gold) == (2, 0)


def test_an_aggregate_of_an_unlisted_kind_is_left_out(table):
    seen = strip.strip_world([*table.world, Conspiracy(id="plot")])
    assert [each.address for each in seen] == [each.address for each in table.world]


def test_the_campaigns_seed_is_blank_and_the_real_one_is_untouched(table):
    assert Audience.PLAYERS.world(table.world).campaign.seed == 0
    assert table.world.campaign.seed == 1


def test_an_unlisted_event_is_told_to_the_game_master_alone(table, monkeypatch):
    table.upkeep(food="6", timber="4", luxuries="1")("build barracks")
    questions = ("log -n 1", "why developments")
    assert all("builds Barracks" in table(f"{question} --for players") for question in questions)
    still_open = strip.EVENTS.open - {"stronghold.development-built"}
    monkeypatch.setattr(strip, "EVENTS", replace(strip.EVENTS, open=still_open))
    assert not any("builds Barracks" in table(f"{question} --for players") for question in questions)
    assert all("builds Barracks" in table(question) for question in questions)


def test_a_players_view_in_the_terminal_loads_no_other_encounter_and_no_templates():
    warlog("new a.warlog --name Highmoor --players Ana", "hero add Mira", "skirmish start --quick")
    code = (
        "import sys; from warlog.cli.main import main; "
        "main('show encounter --for players'.split()); main('log --for players'.split()); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True).stdout.split()
    assert [kind for kind in KINDS if f"warlog.domain.encounters.{kind}" in loaded] == ["skirmish"]
    assert "warlog.projections.audience.strip" in loaded
    assert "jinja2" not in loaded
