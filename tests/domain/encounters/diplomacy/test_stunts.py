import pytest

from tests.domain.encounters.diplomacy.talks import (
    party,
    seated,
    settled,
    stress_dealt,
    support,
    talks,
    until,
)
from warlog.domain.fate.events import CheckSettled

LEVEL = '--dice "odile=0000 kesh=0000" --ok'


def odile_with(stunt):
    changes = ("bound_to=obsidian-wood", "skills.channeling=15", "skills.lore=6", f"stunts={stunt}")
    return seated(party().set(*(f"odile.{each}" for each in changes)), kesh=1)


def on_keshs_turn(stunt, action):
    table = odile_with(stunt)
    table("diplomacy pass", "diplomacy pass", f"diplomacy {action} {LEVEL}")
    return table


@pytest.mark.stunt("passive-aggressive")
def test_passive_aggressive_stings_each_enemy_on_the_issue():
    table = odile_with("passive-aggressive")
    table(f"diplomacy support {LEVEL}")
    assert stress_dealt(table) == [("kesh", 1, "mental")]


@pytest.mark.stunt("related-point")
def test_related_point_yields_an_advantage():
    table = odile_with("related-point")
    table(f"diplomacy support {LEVEL}")
    assert talks(table).aspects["related-point"].invokes == 1


@pytest.mark.stunt("winning-personality")
def test_winning_personality_meets_manipulation_with_rapport():
    assert settled(on_keshs_turn("winning-personality", "manipulate")) == (3, 4)
    assert settled(on_keshs_turn("winning-personality", "support")) == (0, 2)


@pytest.mark.stunt("socially-adept")
def test_socially_adept_goes_earlier():
    table = seated(party().set("tam.stunts=socially-adept"))
    assert talks(table).waiting[:2] == ["tam", "sarn"]


@pytest.mark.stunt("commanding-word")
def test_commanding_word_buys_more_support():
    table = odile_with("commanding-word")
    table(f"diplomacy support {LEVEL}", "stunt commanding-word")
    assert support(table, 1) == (2, 0)


def test_the_support_of_commanding_word_can_claim_the_issue():
    table = odile_with("commanding-word")
    table("diplomacy support --unopposed --dice 0000 --ok")
    until(table, "odile")
    table("diplomacy support --unopposed --dice 0000 --ok")
    assert "stunt commanding-word --as odile" in table.offered
    table("stunt commanding-word")
    assert talks(table).issues["1"].claimed_by == "stronghold"


@pytest.mark.stunt("intoxicating-power")
def test_intoxicating_power_adds_two_to_manipulation():
    table = odile_with("intoxicating-power")
    table(f"diplomacy manipulate {LEVEL}")
    assert settled(table) == (6, 2)


@pytest.mark.stunt("undermine-the-point")
def test_undermine_the_point_stings_the_speaker():
    assert stress_dealt(on_keshs_turn("undermine-the-point", "support")) == [("kesh", 1, "mental")]


@pytest.mark.stunt("undermine-the-point-improved")
def test_the_improved_undermining_stings_for_two():
    assert stress_dealt(on_keshs_turn("undermine-the-point-improved", "support")) == [("kesh", 2, "mental")]


@pytest.mark.stunt("charm")
def test_charm_argues_with_lore():
    table = odile_with("charm")
    table(f"diplomacy support --stunt charm --mana 1 {LEVEL}")
    argument, _backlash = table.events(CheckSettled)
    assert (argument.total, argument.against) == (7, 2)


@pytest.mark.stunt("glamour")
def test_glamour_lowers_a_defenders_wits():
    table = odile_with("glamour")
    table("cast glamour kesh", "ok", f"diplomacy support {LEVEL}")
    assert settled(table) == (4, 0)


@pytest.mark.stunt("paragon-of-grace")
def test_paragon_of_grace_adds_lore_to_rapport():
    table = odile_with("paragon-of-grace")
    table("cast paragon", "ok", *["diplomacy pass"] * 5)
    table(f"diplomacy support {LEVEL}")
    assert settled(table) == (10, 2)
