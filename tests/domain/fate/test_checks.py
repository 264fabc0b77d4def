"""Rolls, outcomes, aspects and fate points."""

import pytest

from tests.domain.fate.fights import aspects, challenge, duel, fight, open_check, stress_dealt, totals, who
from tests.table import Table
from warlog.domain.core.dice.draws import deck
from warlog.domain.model.fate.terms import rung


def test_the_ladder_is_never_clamped():
    assert [rung(n) for n in (-2, 4, 13, 14)] == [
        "Terrible (-2)",
        "Great (+4)",
        "Inconceivable (+13)",
        "+14",
    ]


def test_stress_is_capped_by_the_skill_and_a_wasted_shift_buys_a_boost():
    table = duel(changes=["mira.aspects.concept=Tower Guard"])
    table('skirmish attack troll --dice "mira=+++0 troll=0-00"')
    assert totals(table) == (6, 1)
    table("invoke tower")
    assert totals(table) == (8, 1)
    table("ok")
    assert stress_dealt(table) == [("troll", 3, "physical")]
    assert (who(table)["boosts"], who(table)["fate_points"]) == (1, 1)


@pytest.mark.parametrize(
    ("dice", "choice", "stress", "boosts"),
    [
        ("0 +1", "", 0, (1, 0)),
        ("0 0", "", 1, (0, 0)),
        ("+2 0", "", 3, (0, 0)),
        ("+2 0", "--boost", 2, (1, 0)),
        ("-1 +2", "", 0, (0, 0)),
        ("-2 +2", "", 0, (0, 1)),
    ],
)
def test_the_outcomes_of_an_attack(dice, choice, stress, boosts):
    table = duel()
    table(f'skirmish attack troll --dice "{dice}"', f"ok {choice}")
    assert sum(dealt for _, dealt, _ in stress_dealt(table)) == stress
    assert (who(table)["boosts"], who(table, "troll")["boosts"]) == boosts


def test_a_rank_of_nothing_deals_no_stress():
    table = duel("lore=1")
    table('skirmish attack troll --skill fighting --dice "+4 -4" --ok')
    assert stress_dealt(table) == []


def test_a_check_is_settled_by_the_next_action_unless_that_needs_a_choice():
    table = duel()
    table('skirmish attack troll --dice "0 0"', 'skirmish attack mira --dice "+2 0"')
    assert who(table, "troll")["marked"]["physical"] == [1]
    table.refused("skirmish pass", "Mira must absorb 1")
    table("absorb", 'skirmish attack troll --dice "+2 0"')
    table.refused("skirmish pass", "ok --boost")


def test_free_invokes_stack_on_one_paid_invoke_and_the_aspect_stays():
    table = duel()
    table(
        "skirmish advantage Mud --dice +2 --ok",
        "skirmish pass",
        'skirmish attack troll --dice "0 0"',
    )
    table("invoke mud", "invoke mud")
    table.refused("invoke mud", "--as")
    table("invoke mud --as mira")
    table.refused("invoke mud --as mira", "already been spent")
    table("invoke mud --as troll")
    assert (totals(table), aspects(table)) == ((9, 4), {"Mud": ("stronghold", 0)})
    table.refused("invoke Sunlight --unlisted --as troll", "Autarch has no fate point")


def test_a_reroll_replaces_only_the_roll_even_with_a_worse_one():
    table = duel()
    table('skirmish attack troll --bonus 1 --why "High ground" --dice "+1 0"')
    table("invoke Luck --unlisted --as mira --reroll --dice -2")
    assert totals(table) == (2, 2)
    assert "High ground" not in table("log --for players")


@pytest.mark.parametrize(
    ("built", "dice", "total"),
    [("arcane-smith", "-1", 2), ("arcane-smith,improved-arcane-smith", "-1 +2", 5)],
)
def test_only_the_strongest_draw_of_a_development_applies(built, dice, total):
    table = duel(changes=[f"developments={built}"])
    table(f'skirmish attack troll --dice "{dice} troll=0"')
    assert open_check(table).actor.drawn_by.endswith("Arcane Smith")
    assert totals(table)[0] == total
    assert ("redraw --as mira" in table.offered) == (total == 2)


def test_a_redraw_is_free_once_and_never_for_the_opposition_or_a_defence():
    table = duel(changes=["developments=arcane-smith"])
    table('skirmish attack troll --dice "0 +4"', "redraw --dice -1")
    assert totals(table)[0] == 2
    table.refused("redraw", "no free redraw")
    table('skirmish attack mira --dice "0 0"')
    table.refused("redraw", "no free redraw")


def test_the_bowyer_helps_a_shot():
    table = duel("marksmanship=2", changes=["developments=improved-arcane-bowyer"])
    table('skirmish attack troll --dice "-3 +1 troll=0"')
    assert totals(table)[0] == 3


BOND = 'mira.relationships.{}={{"other": "tam", "skill": "survival", "text": "Old Friends"}}'


def test_a_helpful_relationship_adds_fortune_and_a_tie_makes_only_a_boost():
    table = challenge(
        {"Mira": "survival=2", "Tam": "will=1"},
        "conquest cantlands",
        changes=[BOND.format("helpful")],
    )
    table.refused("challenge advantage Trails --skill survival --helpful", "no helpful asset")
    table("challenge scene --advantage --with tam")
    table.refused("challenge advantage Trails --skill will --helpful", "no helpful asset")
    table('challenge advantage Trails --skill survival --helpful --dice "mira=+000 fortune=++-"', "ok")
    assert (who(table)["boosts"], aspects(table)) == (1, {})
    table("undo", "invoke Keen --unlisted", "ok")
    assert aspects(table) == {"Trails": ("stronghold", 1)}


def test_misfortune_subtracts_bars_boosts_and_earns_an_advance():
    table = challenge({"Mira": "survival=4", "Tam": "will=1"}, changes=[BOND.format("hindering")])
    table("challenge advantage Luck --as tam --dice +3 --ok", "challenge scene --advantage --with tam")
    table('challenge advantage Trails --skill survival --hindering --dice "mira=+0-+ fortune=--+"')
    assert totals(table) == (3, 4)
    table.refused("boost", "Misfortune")
    table("ok")
    assert table.state["heroes"]["mira"]["advances"] == {"survival": 1}


def test_with_the_deck_an_eclipse_is_four_fortune_and_two_of_each_stress():
    table = fight(
        {"Mira": "fighting=2,physique=3,will=3", "Tam": "will=1"},
        {"Troll": "fighting=1"},
        new="--option randomizer=deck",
    )
    table(
        "skirmish focus",
        "skirmish focus --as tam",
        "skirmish pass",
        'skirmish attack troll --dice "mira=-1:1s troll=+4:1s"',
    )
    table("boost --dice 0:e", "boost --from tam --as mira --dice 0:1s2m")
    assert totals(table)[0] == 6
    table("push 2", 'absorb --dice "0:e 0:1s2m"')
    assert stress_dealt(table)[-2:] == [("mira", 3, "physical"), ("mira", 4, "mental")]


def test_the_deck_has_eighty_one_cards_and_none_is_drawn_twice():
    assert (len(deck()), sum(card.eclipse for card in deck().values())) == (81, 3)
    table = Table("--option randomizer=deck")
    for _ in range(13):
        table.set("step=opening")("season start")
    assert len(set(table.world.campaign.discards)) == 78
    table.set("step=opening")("season start")
    assert len(table.world.campaign.discards) == 3


@pytest.mark.parametrize(
    ("option", "focus", "advantage"),
    [("both", 0, 0), ("advantages_only", 1, 0), ("focus_only", 0, 1)],
)
def test_one_option_settles_focus_and_advantages(option, focus, advantage):
    lines = ("skirmish focus --dry-run", "skirmish advantage Mud --dry-run")
    table = duel(new=f"--option conflict_advantages={option}")
    assert [table.attempt(line)[0] for line in lines] == [focus, advantage]


def test_focus_is_not_for_minions_or_those_who_hold_a_boost():
    table = fight({"Mira": "survival=1"}, {"Rat": {"no_skill": True, "cap": 0}})
    table("skirmish focus")
    table.refused("skirmish focus", "minion cannot")
    table("skirmish pass")
    table.refused("skirmish focus", "already holds")


def test_fate_points_from_stability_to_the_conflict():
    table = Table(players="A,B,C,D").with_heroes()
    table("hero add Ulo")
    table.set("stability=-3", "unspent=5", "spotlight=A").mission("conquest sightrock", "mira tam wren ulo")
    table("challenge start")
    state = table.state["encounter"]
    assert [each["fate_points"] for each in state["characters"].values()] == [3, 1, 1, 1]
    assert state["autarch_fate_points"] == 2
    table(
        *['challenge scene --dice "---- 0000"', "challenge resolve --dice +4 --ok"] * 3,
        "challenge end",
    )
    table("skirmish start --quick")
    assert table.state["encounter"]["autarch_fate_points"] == 8


def test_a_conflict_that_stands_alone_leaves_only_consequences():
    table = duel("fighting=0", "fighting=4")
    assert (
        table.state["encounter"]["difficulty"],
        table.state["encounter"]["autarch_fate_points"],
    ) == (4, 1)
    table.refused("season start", "not the time")
    table(
        "skirmish pass",
        'skirmish attack mira --dice "0 0"',
        'absorb --box 2 --minor "Cracked Rib"',
        "skirmish end failure",
    )
    hero = table.state["heroes"]["mira"]
    assert ([each["text"] for each in hero["consequences"]], hero["waiting_advances"]) == (
        ["Cracked Rib"],
        0,
    )
    table("skirmish start --quick")
    assert (who(table)["marked"]["physical"], aspects(table)) == (
        [],
        {"Cracked Rib": ("autarch", 1)},
    )


def test_nobody_is_offered_their_own_wound_to_invoke():
    table = duel(changes=["mira.aspects.concept=Tower Guard"])
    table.set("mira.consequences.minor=Rib")
    table('skirmish attack troll --dice "0 +1"', "invoke tower")
    assert who(table)["fate_points"] > 0
    assert [line for line in table.offered if line.startswith("invoke rib") and "mira" in line] == []
    assert any(line.startswith("invoke rib") and "troll" in line for line in table.offered)
