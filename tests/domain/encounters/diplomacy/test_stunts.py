import pytest

from tests.domain.encounters.diplomacy.talks import party, seated, support, talks

LEVEL = '--dice "odile=0000 kesh=0000" --ok'


def odile_with(stunt):
    changes = ("bound_to=obsidian-wood", "skills.channeling=15", "skills.lore=6", f"stunts={stunt}")
    return seated(party().set(*(f"odile.{each}" for each in changes)), kesh=1)


def on_keshs_turn(stunt, action):
    return odile_with(stunt)("diplomacy pass", "diplomacy pass", f"diplomacy {action} {LEVEL}")


@pytest.mark.stunt("passive-aggressive")
def test_passive_aggressive_stings_each_enemy_on_the_issue():
    assert "Kesh takes 1 mental" in odile_with("passive-aggressive")(f"diplomacy support {LEVEL}")


@pytest.mark.stunt("related-point")
def test_related_point_yields_an_advantage():
    table = odile_with("related-point")
    table(f"diplomacy support {LEVEL}")
    assert talks(table).aspects["related-point"].invokes == 1


@pytest.mark.stunt("winning-personality")
def test_winning_personality_meets_manipulation_with_rapport():
    assert "3 against 4" in on_keshs_turn("winning-personality", "manipulate")
    assert "0 against 2" in on_keshs_turn("winning-personality", "support")


@pytest.mark.stunt("socially-adept")
def test_socially_adept_goes_earlier():
    table = seated(party().set("tam.stunts=socially-adept"))
    assert talks(table).waiting[:2] == ["tam", "sarn"]


@pytest.mark.stunt("commanding-word")
def test_commanding_word_buys_more_support():
    table = odile_with("commanding-word")
    table(f"diplomacy support {LEVEL}", "stunt commanding-word")
    assert support(table, 1) == (2, 0)


@pytest.mark.stunt("intoxicating-power")
def test_intoxicating_power_adds_two_to_manipulation():
    assert "6 against 2" in odile_with("intoxicating-power")(f"diplomacy manipulate {LEVEL}")


@pytest.mark.stunt("undermine-the-point")
def test_undermine_the_point_stings_the_speaker():
    assert "Kesh takes 1 mental" in on_keshs_turn("undermine-the-point", "support")


@pytest.mark.stunt("undermine-the-point-improved")
def test_the_improved_undermining_stings_for_two():
    assert "Kesh takes 2 mental" in on_keshs_turn("undermine-the-point-improved", "support")


@pytest.mark.stunt("charm")
def test_charm_argues_with_lore():
    assert "7 against 2" in odile_with("charm")(f"diplomacy support --stunt charm --mana 1 {LEVEL}")


@pytest.mark.stunt("glamour")
def test_glamour_lowers_a_defenders_wits():
    table = odile_with("glamour")
    assert "4 against 0" in table("cast glamour kesh", "ok", f"diplomacy support {LEVEL}")


@pytest.mark.stunt("paragon-of-grace")
def test_paragon_of_grace_adds_lore_to_rapport():
    table = odile_with("paragon-of-grace")
    table("cast paragon", "ok", *["diplomacy pass"] * 5)
    assert "10 against 2" in table(f"diplomacy support {LEVEL}")
