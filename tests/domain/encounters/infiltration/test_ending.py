from tests.domain.encounters.infiltration.house import SEIZES, SUCCEEDS, House, on_mission
from warlog.domain.encounters.infiltration.events import Captured
from warlog.domain.rules.characters.prison import prison_difficulty


def sabotage(*guards, plan="sabotage crescent-hold"):
    """All three heroes are in the house's first zone, and its one challenge is open."""
    table = on_mission(plan, "disposition.crescent-hold=2")
    house = House("OT", *guards, table=table)
    house(*["move 1,0 --done"] * 3)
    return house.next_exchange()


def crescent_hold(house):
    faction = house.table.state["factions"]["crescent-hold"]
    return faction["stability"], faction["disposition"]


def captives(house):
    return [id for id, hero in house.table.world.heroes.items() if hero.captivity]


def test_one_escape_is_success_and_stragglers_can_still_be_caught():
    house = sabotage("1,0 n", "1,0 n")
    house(f"resolve {SUCCEEDS}", "pass", "move outside")
    assert house.fight.accomplished
    house("guard guard alerted", "guard guard-2 alerted", f"capture {SEIZES}")
    house(f"capture {SEIZES}")
    assert house.won
    assert (crescent_hold(house), captives(house)) == ((-1, 0), ["mira", "tam"])


def test_escaping_with_a_challenge_left_is_failure_and_changes_nothing():
    house = sabotage()
    house(*["move outside"] * 3)
    assert not house.won
    assert (crescent_hold(house), captives(house), house.table.world.mission) == ((0, 2), [], None)


def test_the_deed_without_an_escape_is_failure():
    house = sabotage(*["1,0 n"] * 3)
    house(f"resolve {SUCCEEDS}", "pass", "pass")
    for guard in ("guard", "guard-2", "guard-3"):
        house(f"guard {guard} alerted", f"capture {SEIZES}")
    assert not house.won
    assert (crescent_hold(house), len(captives(house))) == ((0, 0), 3)


def test_the_escape_may_come_before_the_deed_and_giving_up_does_not_undo_success():
    house = sabotage()
    house("move outside", f"resolve {SUCCEEDS}")
    house.refused("concede", "between exchanges")
    house.next_exchange()("concede")
    assert (crescent_hold(house), captives(house)) == ((-1, 0), ["tam", "wren"])


def test_a_hero_who_never_went_in_has_not_come_back_and_is_not_waited_for():
    house = House("OT")
    house("move 1,0", f"resolve {SUCCEEDS}", "withdraw")
    assert not house.fight.accomplished
    house.next_exchange().refused("withdraw", "has not gone in")
    house("move outside")
    assert house.won
    assert house.fight is None


def test_a_guard_outside_cannot_stop_an_escape():
    house = sabotage()
    house.finish_exchange()("reinforce outside --facing north", "move outside")
    assert house.fight.escaped == ["mira"]


def test_a_captured_assassin_costs_three():
    house = sabotage(plan="assassination agatha")
    house("concede")
    assert crescent_hold(house) == (0, -1)


def test_the_opposition_may_give_up_and_then_nobody_is_taken():
    house = sabotage()
    house("concede autarch")
    assert (crescent_hold(house), captives(house)) == ((-1, 2), [])


def test_a_captive_sits_out_missions_until_a_prison_break_against_the_captor():
    house = sabotage()
    house("move outside", "pass", "move outside", "reinforce --none", "concede")
    table = house.table
    table("season end")
    table.set("step=opening")("mission plan heist gravewood")
    table.set("step=prepare").refused("mission start tam", "in prison")
    assert "hero rescue tam wren" in table.upkeep().offered
    difficulty = table.world.factions["crescent-hold"].difficulty("infiltration")
    assert prison_difficulty(table.world, table.world.heroes["tam"].captivity) == difficulty
    table("hero rescue tam wren --dice +2")
    assert captives(house) == []


def test_where_no_faction_owns_the_house_its_difficulty_holds_the_captive():
    house = House("OT", start="--difficulty 5")
    before = house.table.state["factions"]
    house("move 1,0 --done")
    house.next_exchange()("concede")
    assert house.table.world.heroes["mira"].captivity.difficulty == 5
    assert (captives(house), house.table.state["factions"]) == (["mira"], before)


def test_stock_figures_can_be_captured_without_a_roster(table):
    house = House("OT", table=table, start="--against gravewood")
    house("move 1,0 --done")
    house.next_exchange()("concede")
    assert table.event(Captured).who == "blade"
    assert table.state["factions"]["gravewood"]["disposition"] == 0


def gossamer_quest():
    table = on_mission("quest gossamer-spirit", "disposition.gravewood=3")
    house = House("OT", '1,0 n name = "The Weaver"', table=table)
    house("move 1,0")
    return house


def test_the_weaver_stays_dead_once_taken_out():
    house = gossamer_quest()
    house('attack weaver --dice "++++ ----"')
    house.table("absorb --out", "infiltration end failure")
    assert list(house.table.world.quests.slain) == ["the-weaver"]


def test_the_weaver_survives_leading_a_captive_away():
    house = gossamer_quest()
    house("guard weaver alerted")
    house.until("the-weaver")(f"capture mira {SEIZES}", "end failure")
    assert (list(house.table.world.quests.slain), captives(house)) == ([], ["mira"])


def test_the_empire_holds_its_captives_and_no_disposition_changes():
    house = House("OT", '1,0 n name = "Minim"', table=on_mission("sabotage empire"))
    before = house.table.state["factions"]
    house("move 1,0 --done --dice ++++")
    house.next_exchange()("concede")
    assert house.table.world.heroes["mira"].captivity.captor == "empire"
    assert house.table.state["factions"] == before


def test_a_mission_settled_by_its_result_keeps_those_already_captured():
    house = sabotage("1,0 n")
    house("guard guard alerted")
    house.until("guard")(f"capture tam {SEIZES}")
    house.table("mission end success")
    assert (crescent_hold(house), captives(house)) == ((-1, 0), ["tam"])
