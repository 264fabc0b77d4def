import pytest

from tests.domain.encounters.infiltration.house import (
    FAILS,
    SEIZES,
    SUCCEEDS,
    House,
    on_mission,
    with_heroes,
)
from warlog.domain.core.names import slug
from warlog.domain.encounters.infiltration.events import MoodChanged
from warlog.domain.fate.events import StuntUsed


def test_every_hero_acts_before_any_guard_each_side_in_the_order_it_picks():
    house = House("OT..", "2,0 e", "3,0 w")
    house.refused("pass --as guard", "before any guard")
    house("pass --as wren", "pass --as tam", "pass", "pass --as guard-2")
    assert house.fight.actor == "guard"


def test_a_move_of_one_zone_is_free_before_or_after_the_action():
    house = House("OT..", "3,0 w")
    house("move 1,0", f"resolve {SUCCEEDS}", "move 2,0")
    assert house.fight.actor == "wren"
    house("focus", "move 1,0 --as wren")
    assert [house[id].zone for id in ("mira", "tam", "wren")] == ["1,0", "2,0", "1,0"]


def test_a_longer_move_is_limited_by_athletics():
    house = House("OT...")
    house.refused("move 4,0", "costs 4, and Mira has 3")
    house("move 3,0")
    house.refused("move 3,0", "costs 3, and Tam has 2")


def test_kinetic_greaves_make_a_move_of_two_zones_free():
    house = House("O.T", table=with_heroes("built.kinetic-greaves=yes"))
    house("move 2,0")
    assert house.table.event(StuntUsed).name == "Kinetic Greaves"
    house(f"resolve {SUCCEEDS}")
    assert house.fight.unresolved == {}
    house("move 1,0")
    assert house.table.events(StuntUsed) == []


def test_moons_come_off_first_and_every_attempt_costs_the_suns():
    terms = "difficulty = 4\nsuns = 2\nmoons = 1"
    table = with_heroes("wren.skills.stealth=3")
    house = House("OS.../_....", "3,0 n", "4,0 n", table=table, terms=terms)
    house("move 1,0 --as wren")
    house("resolve --dice 0000 --ok")
    assert house.settled == (3, 1)
    table("absorb --box 2")
    house.next_exchange().next_exchange()
    house("resolve --as wren --dice=-000 --ok")
    assert house.settled == (2, 4)
    table("absorb --box 2 --mental")
    assert house.moods == ["suspicious", "unaware"]
    assert house.invokes == {"Suspicious Guard": 1}
    assert house.fight.security["1,0"].moons == 0
    house.next_exchange()
    house("resolve --as wren --dice ++00 --ok")
    assert house.settled == (5, 4)
    assert house.stress_dealt == {"wren": 2}
    assert house.fight.unresolved == {}
    assert not any(table.world.heroes["wren"].advances.values())


def test_the_suns_cost_each_other_hero_in_the_zone_one():
    house = House("OT", terms="difficulty = 1\nsuns = 2")
    house("move 1,0 --done", "move 1,0")
    house(f"resolve {SUCCEEDS}")
    assert house.stress_dealt == {"tam": 2, "mira": 1}


def test_a_tie_is_bought_with_a_stress_card_and_rouses_nobody():
    house = House("OT", "1,0 n")
    house("move 1,0", "resolve --dice +000")
    house.table("ok --dice 0000")
    assert house.cards_taken == {"the price of the check": 1}
    assert (house.fight.unresolved, house.moods) == ({}, ["unaware"])


def test_a_tie_taken_as_a_failure_alerts_every_guard_in_the_zone():
    house = House("OT.", "1,0 n", "1,0 s", "2,0 n")
    house("move 1,0", "resolve --dice +000")
    house.table("ok --fail")
    assert house.moods == ["alerted", "alerted", "unaware"]
    assert house.invokes == {"Alerted Guard": 2, "Alerted Guard 2": 2}


def test_failure_is_judged_after_invokes():
    house = House("OT", "1,0 n")
    house("move 1,0", "resolve --dice 0000")
    house.table("invoke Luck --unlisted", "ok")
    assert house.moods == ["unaware"]


def test_style_earns_a_boost():
    house = House("OT")
    house("move 1,0", f"resolve {SUCCEEDS}")
    assert house["mira"].boosts == 1


def test_any_failed_action_is_heard_and_suspicion_twice_over_is_no_alert():
    house = House("OT..", "2,0 n", "3,0 n")
    house(f"advantage Smoke --skill lore {FAILS}", f"advantage Fog --skill lore {FAILS}")
    assert house.moods == ["suspicious", "unaware"]
    assert house.invokes["Suspicious Guard"] == 1


def test_the_autarch_player_settles_which_of_two_guards_was_nearest():
    house = House("OT.", "2,0 n", "2,0 s")
    house("move 1,0")
    house(f"resolve {FAILS}")
    assert house.table.event(MoodChanged).rivals == ("guard-2",)
    house("guard guard unaware", "guard guard-2 suspicious")
    assert house.invokes == {"Suspicious Guard 2": 1}


def test_alerted_replaces_suspicious_and_its_invokes_do_not_pile_up():
    house = House("OTD", "2,0 n")
    house("move 1,0", f"resolve {FAILS}", "move 2,0")
    house.next_exchange()
    house("move 2,0", "resolve --dice=----")
    house.table("ok")
    assert house.invokes == {"Alerted Guard": 2}
    house(f"resolve {FAILS}")
    assert house.invokes == {"Alerted Guard": 2}


def test_stopping_beside_a_guard_and_leaving_later_alerts_nobody():
    house = House("OT.", "1,0 n")
    house("move 1,0 --done")
    house.next_exchange()("move 2,0")
    assert house.cards_taken == {}
    assert house.moods == ["unaware"]


def test_passing_through_alerts_every_guard_there_and_each_costs_a_stress_card():
    house = House("OT.", "1,0 n", "1,0 s")
    house('move 2,0 --dice "0000 0000"')
    assert house.cards_taken == {"breaking away": 2}
    assert (house.moods, house["mira"].zone) == (["alerted", "alerted"], "2,0")


def test_a_move_goes_round_a_guard_if_it_can_and_never_cuts_through_outside():
    house = House("O../T..", "1,0 e")
    house("move 2,1", "move 0,1 --done")
    assert house.moods == ["unaware"]
    house.next_exchange()("move 1,0 --as tam")
    assert (house["tam"].zone, house.fight.escaped) == ("1,0", [])
    house.refused("move 0,0 0,1", "goes no further")


def test_with_the_shadow_hall_a_hero_slips_by_for_a_stress_card_a_guard():
    house = House("OT.", "1,0 n", "1,0 s", table=with_heroes("built.shadow-hall=yes"))
    house('move 2,0 --dice "0000 0000"')
    assert house.cards_taken == {"slipping by, with the Shadow Hall": 2}
    assert house.moods == ["unaware", "unaware"]
    house('move 2,0 --openly --dice "0000 0000"')
    assert house.cards_taken == {"breaking away": 2}
    assert house.moods == ["alerted", "alerted"]


def test_access_lets_a_hero_pass_and_go_undetected_but_failures_still_count():
    house = House("OT.", "1,0 n")
    house.table("aspect add Livery --invokes 2")
    house("burn livery 1,0 --hero mira", "burn livery 1,0 --hero tam")
    house("move 2,0", "move 1,0 --done", "pass")
    house.refused("detect tam", "Tam has access")
    assert house.moods == ["unaware"]
    house.next_exchange()(f"resolve --as tam {FAILS}")
    assert house.moods == ["alerted"]


@pytest.mark.parametrize("mood", ["suspicious", "alerted"])
def test_calming_returns_one_guard_to_its_patrol_with_a_facing_of_the_autarchs(mood):
    house = House("OT.", "1,0 n", "1,0 n")
    house("move 1,0 --as wren", f"guard guard {mood}", f"guard guard-2 {mood}")
    house('calm guard --facing east --dice "wren=++00 guard=-000" --ok')
    assert house.settled == (4, 3)
    assert house.moods == ["unaware", mood]
    assert len(house.invokes) == 1
    house.until("guard")("pass")
    assert house["guard"].zone == "2,0"


def test_calming_needs_a_roused_guard_in_the_same_zone_and_failing_alerts_it():
    house = House("OT.", "1,0 n")
    house("pass", "guard guard suspicious")
    house.refused("calm guard", "own zone")
    house("move 1,0", 'calm --dice "tam=0000 guard=0000" --ok')
    assert (house.moods, house["guard"].boosts) == (["alerted"], 1)


def test_an_attacked_guard_is_alerted_in_time_to_invoke_it_and_another_hears():
    house = House("OT..", "1,0 n", "3,0 n", "2,0 n")
    house("move 1,0", 'attack guard --dice "mira=++00 guard=0000"')
    assert house.moods == ["alerted", "unaware", "suspicious"]
    house.table("invoke alerted")
    house.table("ok")
    assert house.settled == (6, 6)


def test_a_guard_who_is_taken_out_leaves_the_map_and_the_noise_is_still_heard():
    house = House("OT.", "1,0 n", "2,0 n")
    house("move 1,0", 'attack guard --dice "mira=+++0 guard=0000" --ok')
    assert (house["guard"].out, house.invokes) == (True, {"Suspicious Guard 2": 1})


def test_a_shot_that_misses_is_a_failed_action_too():
    house = House("OT..", "3,0 n", "1,0 n", "2,0 n")
    house('attack guard --as wren --dice "wren=0000 guard=0000" --ok')
    assert house.settled == (3, 7)
    assert house.moods == ["alerted", "suspicious", "suspicious"]


def test_the_gossamer_spirit_gives_stealth_the_better_of_two_rolls():
    table = on_mission("quest gossamer-spirit", "disposition.gravewood=3")
    table("mission end success")
    house = House("OS", table=table)
    house("move 1,0", 'resolve --dice "---- +000" --ok')
    assert house.fight.last_check.actor.drawn_by == "Gossamer Spirit"
    assert house.fight.unresolved == {}


@pytest.mark.parametrize(("built", "sign"), [("improved-thieves-tools", "T"), ("improved-safehouses", "D")])
def test_a_development_gives_a_challenge_the_better_of_two_rolls(built, sign):
    house = House(f"O{sign}", table=with_heroes(f"built.{built}=yes"))
    house("move 1,0", 'resolve --dice "---- ++00" --ok')
    assert slug(house.fight.last_check.actor.drawn_by) == built
    assert house.fight.unresolved == {}


def test_a_challenge_is_taken_on_only_in_its_zone_and_only_until_it_is_beaten():
    house = House("OT")
    house.refused("resolve", "Still open: 1,0")
    house("move 1,0", f"resolve {SUCCEEDS}", "move 1,0")
    house.refused("resolve", "Still open: none")


def test_a_calmed_guard_keeps_its_facing_unless_it_is_given_another():
    house = House("OT.", "1,0 e")
    house("move 1,0", "guard guard suspicious", f"calm {SEIZES}")
    assert (house.moods, house.fight.facings) == (["unaware"], {"guard": "east"})


def test_a_hero_who_has_not_gone_in_is_led_into_the_house_once_the_deed_is_done():
    house = House("OT")
    house("move 1,0", f"resolve {SUCCEEDS}")
    assert house.table.offered[0] == "infiltration move 1,0"
