"""The table overrules a battle."""

import pytest

from tests.domain.encounters.battle.field import Field, band, enemy
from warlog.domain.encounters.battle.events.attacks import Attacked, Harmed
from warlog.domain.encounters.battle.events.endings import FightEnded, ResultFixed
from warlog.domain.encounters.battle.events.rulings import AttackLapsed

ANN = band("Ann", "a5", "e", weapons=["sword"])
BO = band("Bo", "a1", "e")
GAR = enemy("Gar", "i5", "w", weapons=["sword"])
HOB = enemy("Hob", "i9", "w")
HIT = "battle attack gar --why test --dice 3,3,3"


@pytest.fixture
def four(field):
    """It is Ann's turn, with Gar, Bo and Hob to come."""
    return field.begun(ANN, GAR, BO, HOB)


@pytest.fixture
def party():
    field = Field().with_heroes()
    field("battle start --quick --heroes mira,tam --enemies bandit=2", "battle round")
    return field


@pytest.mark.parametrize(
    ("figure", "typed", "value"),
    [
        ("name", "Garrick", "Garrick"),
        ("side", "band", "band"),
        ("speed", "7", 7),
        ("sight", "0", 0),
        ("weapons", "bow,spear", ["bow", "spear", "unarmed"]),
        ("hits", "25", 25),
        ("markers", "1", 1),
        ("out", "yes", True),
        ("fate", "captured", "captured"),
        ("area", "b5", "b5"),
        ("facing", "north-east", "ne"),
        ("decoys", "g1,g1", ["g1", "g1"]),
        ("hand", "1,2,3,13", [13, 3, 2, 1]),
        ("guard", "no", False),
        ("defences", "2", 2),
        ("fend", "yes", True),
        ("screening", "yes", True),
    ],
)
def test_a_figure_of_an_individual_is_set_and_traced(four, figure, typed, value):
    four.set(f"encounter.individuals.gar.{figure}={typed}")
    assert four["gar"][figure] == value
    assert four.json(f"why gar.{figure}")["steps"][-1]["why"] == "test"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("gar.hand=1,2", "needs 4 cards"),
        ("gar.markers=3", "is out at 2 markers"),
        ("gar.area=none", "battle dismiss gar"),
        ("gar.decoys=none", "Set gar.area"),
        ("gar.unseen=yes", "The players can see Gar"),
        ("unaware=band", "Gar stands in the open"),
        ("encounter.pool=3", "Only a complication has a pool"),
        ("gar.out=yes gar.area=e5", "Set gar.out=no first"),
        ("gar.fate=killed gar.area=e5", "Set gar.fate=none first"),
        ("gar.out=yes turn=gar", "takes no turn"),
        ("gar.decoys=g1 gar.facing=n", "does not stand in the open"),
    ],
)
def test_a_ruling_with_no_meaning_is_refused(four, change, reason):
    four.refused(f"set {change} --why test", reason)


def test_hits_move_with_strength(four):
    four.set("gar.hits=6", "gar.scores.strength=14")
    assert four["gar"]["hits"] == 10


def test_harm_is_taken_as_any_damage_is(four):
    four("harm gar 13 --why test --dice 5,5,5")
    assert (four.event(Harmed).overflow, four["gar"]["markers"]) == (3, 1)
    four.refused("harm gar 1 --mental --why test", "no mental damage")
    four("harm gar 10 --why test")
    four.refused("harm gar 1 --why test", "Gar is out already")


def test_one_who_is_cut_short_comes_next(four):
    four.set("turn=hob")
    assert four.battle["turn"] == "hob"
    assert four.world.encounter.fight.waiting == ["ann", "gar", "bo"]


def test_giving_the_turn_settles_an_open_attack(four):
    four(HIT, "set turn=bo --why test --dice 'gar=6,6,5 ann=1,1,1,1'")
    assert (four["gar"]["hits"], four.battle["turn"]) == (6, "bo")


def test_giving_the_turn_between_rounds_opens_the_next(field):
    field.set_up(ANN, GAR)
    field.refused("set turn=gar --why test", "Play has not begun")
    field("battle begin")
    field.set("turn=gar")
    assert (field.battle["round"], field.battle["turn"]) == (1, "gar")


def test_a_new_order_gives_nobody_another_turn(four):
    four.set("order=hob,ann")
    assert four.battle["order"] == ["hob", "ann", "gar", "bo"]
    assert four.world.encounter.fight.waiting == ["hob", "gar", "bo"]


def test_going_back_a_round_fills_the_hands(four):
    four.until("ann", round=4).set("round=1")
    assert len(four["gar"]["hand"]) == 4


def test_a_massacres_time_runs_by_the_ruled_exchange():
    field = Field()
    field("battle start --quick --kind massacre", "battle round")
    field.set("exchange=2", "round=5")
    while field.world.encounter and field.battle["turn"]:
        field("battle pass")
    assert field.event(FightEnded).how == "time"


def test_a_newcomer_has_a_guard_cards_and_the_last_turn(four):
    four("battle add Troll --at e5 --why test")
    troll = four["troll"]
    assert (troll["area"], troll["guard"], len(troll["hand"])) == ("e5", True, 4)
    assert four.battle["order"][-1] == "troll"


def test_a_newcomer_comes_by_an_edge_near_its_friends(four):
    four("battle add Troll")
    assert four["troll"]["area"] in ("i4", "i6")
    four("battle terrain wall e5")
    four.refused("battle add Imp --at e5", "e5 is a wall")
    four.refused("battle add Imp --at e4 --at e3", "Add --hidden")


def test_an_attack_lapses_when_its_target_is_dismissed(four):
    four(HIT, "battle dismiss gar")
    assert four.event(AttackLapsed).target == "gar"
    assert (four.stage, four["gar"]["fate"]) == ("turn", "dismissed")
    four.refused("battle dismiss gar", "already left")


def test_an_attack_lapses_when_its_weapon_is_taken(four):
    four(HIT)
    four.set("ann.weapons=none")
    assert four.event(AttackLapsed).attacker == "ann"


def test_one_who_gets_up_stands_where_it_fell(four):
    four.set("gar.out=yes").set("gar.out=no")
    assert (four["gar"]["area"], four["gar"]["markers"]) == ("i5", 1)


def test_a_ruling_ends_the_fight_before_it_has_begun(field):
    field.set_up(ANN, GAR).set("gar.fate=surrendered")
    assert field.event(ResultFixed).winner == "band"


def test_a_side_that_is_dismissed_in_the_set_up_waits_for_another(field):
    field.set_up(ANN, GAR)("battle dismiss gar")
    field.refused("battle begin", "The enemy has nobody yet")


def test_a_complication_is_won_by_a_ruled_pool(field):
    field("battle start --quick --kind complication")
    field.set("encounter.pool=12")
    assert field.event(FightEnded).winner == "band"


def test_a_holder_ends_the_fight_for_a_hotspot(field):
    field("battle start --quick --hotspots 2", "battle hotspot bridge")
    field.set("bridge.holder=enemy", "mill.wave=2")
    assert field.stage == "hotspot"
    assert field.battle["hotspots"] == {
        "bridge": {"wave": 1, "settled": True, "holder": "enemy"},
        "mill": {"wave": 2, "settled": False, "holder": None},
    }


def test_a_dismissed_unit_is_not_lost_and_may_be_committed_again(field):
    field.set("units.militia=1")("battle start --quick --units militia=1,scout=1")
    field("battle dismiss militia", "battle add militia --side band", "battle end failure")
    assert field.stronghold["units"]["militia"] == 1


def test_a_hero_follows_the_sheet(party):
    party.set("mira.scores.fight=16").set("mira.skills.fighting=5", "mira.name=Myra")
    assert (party["mira"]["scores"]["fight"], party["mira"]["name"]) == (17, "Myra")
    party.refused("set encounter.individuals.mira.name=X --why test", "on their sheet")
    party.refused("set mira.side=enemy --why test", "fights for the band")


@pytest.mark.parametrize("status", ["dead", "captive"])
def test_a_hero_who_is_no_longer_free_leaves_and_keeps_that_status(party, status):
    party.set(f"mira.status={status}")
    assert party["mira"]["area"] is None
    party.refused("battle add mira", "set mira.status=free")
    party("battle end failure")
    assert party.state["heroes"]["mira"]["status"] == status


def test_a_death_that_is_taken_back_is_not_written_to_the_sheet(party):
    party.set("mira.status=dead").set("mira.status=free")("battle add mira")
    assert party["mira"]["area"]
    party("battle end success")
    assert party.state["heroes"]["mira"]["status"] == "free"


def test_a_hero_who_comes_late_joins_the_mission():
    field = Field().with_heroes().mission("conquest green-vale", "mira")
    field("battle start --quick", "battle add wren --player Cai")
    assert field.state["mission"]["party"]["wren"]["player"] == "Cai"
    field.refused("battle add wren", "already in the battle")


def test_a_ruled_attack_needs_no_reach_or_sight_and_checks_any_score(four):
    four.set("ann.facing=w", "ann.scores.study=15")("battle terrain wall e4 e5 e6")
    four.refused("battle attack gar", "out of reach")
    four("battle attack gar --skill study --defend sneak --why test --dice 3,3,3")
    check = four.event(Attacked).check
    assert (check.score, check.base) == ("study", 15)
    four("battle dodge --dice 6,6,5")
    assert four.contest().check.score == "sneak"


@pytest.mark.parametrize("option", ["--skill", "--defend"])
def test_a_choice_of_score_needs_a_reason(field, option):
    field.engaged(band("Ann", "e5", "e"), enemy("Gar", "f5", "w"))
    field.refused(f"battle attack gar {option} study", "Give its reason with --why", status=2)


def test_a_ruled_defence_needs_no_reach_and_nothing_to_pay_with(four):
    four.set("gar.guard=no")(HIT)
    four.refused("battle parry", "beyond Ann's reach")
    four("battle parry --skill strength --why test --dice 6,6,5")
    assert (four.contest().check.score, four.contest().free) == ("strength", True)
    four.refused("battle counter --why test", "already tried a parry")
