import pytest

from tests.domain.fate.fights import aspects, cards_taken, fight, open_check, totals, who

stunt = pytest.mark.stunt


def corridor(ours="", theirs=(), at="1,0", map="S . . . .", hero="athletics=3"):
    troll = {"skills": "fighting=2", "stunts": list(theirs), "at": at}
    return fight({"Mira": f"survival=1,{hero}"}, {"Troll": troll}, map=map, changes=[f"mira.stunts={ours}"])


@stunt("tumbling")
@pytest.mark.parametrize(("stunts", "cards"), [("", 1), ("tumbling", 0)])
def test_a_tumbler_leaves_enemies_for_nothing(stunts, cards):
    table = corridor(stunts)
    table("skirmish move 2,0")
    assert cards_taken(table) == cards


@stunt("fast-feet")
def test_fast_feet_make_two_zones_free():
    table = corridor("fast-feet", at="2,0")
    table("skirmish move 2,0")
    assert table.state["encounter"]["turn"] == "mira"


@stunt("shifty-dodge", "shifty-dodge-improved")
@pytest.mark.parametrize(
    ("stunts", "far", "too_far"),
    [("shifty-dodge", "2,0", "3,0"), ("shifty-dodge,shifty-dodge-improved", "3,0", "4,0")],
)
def test_a_dodger_steps_away_unopposed(stunts, far, too_far):
    table = corridor(stunts)
    table.refused(f"stunt shifty {far}", "Nothing has just happened")
    table("skirmish move 1,0", "skirmish pass", 'skirmish attack mira --dice "0 0"')
    table.refused(f"stunt shifty {too_far}", "away, and")
    table(f"stunt shifty {far}")
    assert (who(table)["zone"], cards_taken(table)) == (far, 0)


@stunt("no-quarter-given")
def test_no_quarter_is_a_free_attack_before_the_stress_card():
    table = corridor(theirs=["No Quarter Given"])
    table('skirmish move 2,0 --dice "troll=0 mira=0"')
    assert totals(table) == (2, 3)
    table("ok --dice 0000")
    assert (who(table)["zone"], cards_taken(table)) == ("2,0", 1)


@stunt("quick")
def test_a_quick_foe_takes_one_more_step_but_only_to_attack():
    table = corridor(theirs=["Quick"], at="2,0")
    table("skirmish pass", "skirmish move 1,0", "stunt quick 0,0")
    table.refused("skirmish focus", "in order to attack")
    table("skirmish attack mira")
    assert open_check(table).actor.who == "troll"


@stunt("flight")
def test_flight_ignores_obstacles():
    for theirs, status in (((), 1), (["Flying"], 0)):
        table = corridor(theirs=theirs, at="4,0", map="S . # # .")
        table("skirmish pass")
        assert table.attempt("skirmish move 2,0")[0] == status


@stunt("assassins-perch")
def test_a_perch_is_anywhere_concealed_and_barred_to_enemies():
    table = corridor("assassins-perch", at="")
    table("skirmish place mira 3,0")
    table.refused("skirmish place troll 3,0", "perch")
    table("skirmish place troll 4,0")
    assert (who(table)["zone"], aspects(table)) == ("3,0", {"Concealed": ("stronghold", 1)})
