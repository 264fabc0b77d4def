from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.domain.encounters.infiltration.house import House, on_mission, with_heroes
from tests.player import Player
from tests.table import Table
from warlog.domain.encounters.infiltration.setup.zones import who_lays_next
from warlog.domain.fate.zones import routes

AUTARCH = "The Autarch player"
SPOTLIGHT = "The spotlight player"


def started(options="", *changes, count=3):
    table = with_heroes(*changes, count=count)
    table(f"infiltration start {options}")
    return table


@pytest.mark.parametrize(
    ("heroes", "thievery", "disguise", "alarms"),
    [(1, 1, 1, 0), (2, 1, 1, 1), (3, 1, 1, 1), (4, 2, 1, 2), (5, 2, 2, 2)],
)
def test_the_house_grows_with_the_party(heroes, thievery, disguise, alarms):
    fight = started("--quick", count=heroes).world.encounter
    skills = Counter(each.skill for each in fight.security.values())
    assert skills == {"thievery": thievery, "disguise": disguise, "stealth": 1}
    assert len(fight.house) == 3 * heroes == len(routes(fight.house, next(iter(fight.house))))
    assert len(fight.alarms) == len(fight.guards) == alarms
    assert not fight.security.keys() & set(fight.alarms)
    assert {each.zone for each in fight.heroes} == {fight.outside}
    assert fight.exchange == 1


def test_a_standard_guard_has_the_difficulty_in_every_skill_and_two_boxes():
    guard = started("--quick --difficulty 5").world.encounter.guards[0]
    assert (guard.tier, guard.rank("wits"), guard.rank("lore")) == ("minion", 5, 5)
    assert (guard.physical, guard.mental, guard.slots, guard.stunts) == (2, 2, (), ())


def test_the_sample_guards_have_three_boxes_and_shift_to_the_difficulty():
    options = "--quick --difficulty 5 --guards tough-guard,observant-guard"
    tough, observant = started(options, count=4).world.encounter.guards
    assert (tough.rank("fighting"), tough.stunts) == (5, ("Powerful Attack",))
    assert (observant.rank("wits"), observant.stunts) == (5, ("Never Forget a Face",))
    assert {tough.physical, tough.mental, observant.physical, observant.mental} == {3}
    [weaker] = started("--quick --difficulty 3 --guards tough-guard").world.encounter.guards
    assert (weaker.rank("fighting"), weaker.rank("wits")) == (3, 2)


def test_a_guard_built_at_the_table_is_a_minion_within_a_minions_limits():
    table = started("--quick")
    table("infiltration foe Porter --skills wits=4,fighting=3")
    assert table.world.encounter.characters["porter"].tier == "minion"
    table.refused("infiltration foe Cook --skills wits=4,will=4", "1 skill at each rank")


def test_a_leader_cannot_be_the_kind_that_guards_are_drawn_from():
    with_heroes().refused("infiltration start --guards minim", "guards are minions")


def test_a_challenge_is_drawn_for_its_difficulty_and_then_its_suns_and_moons():
    table = started("--difficulty 5", count=4)
    table('infiltration lay 1,0 --card stealth --dice "+--0 ++-0"')
    security = table.world.encounter.security["1,0"]
    assert (security.difficulty, security.suns, security.moons) == (4, 2, 1)


def test_with_the_deck_one_card_gives_a_challenge_all_three():
    table = Table("--option randomizer=deck")
    table("infiltration start", "infiltration lay 1,0 --card thievery --dice +1:1s2m")
    security = table.world.encounter.security["1,0"]
    assert (security.difficulty, security.suns, security.moons) == (5, 1, 2)


def lay_in_a_row(table, count):
    """Returns who laid each zone."""
    players = []
    for x in range(1, count + 1):
        players.append(who_lays_next(table.world.encounter))
        table(f"infiltration lay {x},0")
    return players


def test_the_sides_take_turns_to_lay_the_autarch_player_first():
    assert lay_in_a_row(started(), 4) == [AUTARCH, SPOTLIGHT] * 2


def test_the_house_must_hang_together_without_outside():
    table = started()
    table.refused("infiltration lay 1,1", "share an edge")
    table("infiltration lay 1,0 --card alarm")
    table.refused("infiltration lay 0,1", "touches only Outside")
    table.refused("infiltration lay 2,0 --card alarm", "No alarm card is left")
    table("infiltration lay 1,1", "infiltration lay 0,1")
    assert list(table.world.encounter.house) == ["1,0", "1,1", "0,1"]


def test_with_the_map_hall_the_stronghold_lays_two_a_turn_and_places_the_alarms():
    table = started("", "built.map-hall=yes")
    table.refused("infiltration alarm 1,0", "once every card is laid")
    assert lay_in_a_row(table, 9) == [AUTARCH, SPOTLIGHT, SPOTLIGHT] * 3
    fight = table.world.encounter
    assert (fight.alarms, fight.loose_alarms) == ([], 1)
    table.refused(f"infiltration alarm {next(iter(fight.security))}", "blank zone")
    zone = fight.blank_zones[-1]
    table(f"infiltration alarm {zone}")
    assert table.world.encounter.alarms == [zone]


def test_without_the_map_hall_the_stronghold_places_no_alarm():
    started("--quick").refused("infiltration alarm 1,0", "no alarm to place")


def test_the_table_names_a_zone_and_titles_its_challenge():
    house = House("OT.")
    house.refused("name 2,0 Hall --title Door", "no security challenge in 2,0")
    house("name 2,0 Hall", 'name 1,0 Strongroom --title "The Iron Lock"', "move strongroom")
    assert (house.fight.zones["2,0"].name, house["mira"].zone) == ("Hall", "1,0")
    assert house.fight.security["1,0"].title == "The Iron Lock"


def test_guards_are_placed_in_the_house_with_a_facing_and_may_share_a_zone():
    house = House("OT.", "1,0 e")
    house("foe Porter --no-skill")
    house.refused("place porter outside", "not Outside")
    house.refused("place mira 1,0", "start Outside")
    house.refused("pass", "not the time")
    assert house.table.offered[:2] == [
        "infiltration place porter 2,0 --facing west",
        "infiltration place porter 1,0 --facing east",
    ]
    house("place porter 1,0 --facing w")
    assert house.fight.facings == {"guard": "east", "porter": "west"}
    house("pass")
    house.refused("place porter 2,0", "not the time")


def test_a_burned_invoke_buys_a_blank_zone_or_access():
    house = House("OT.")
    house.table("aspect add Livery --invokes 2")
    house.refused("burn livery 0,1", "touches only Outside")
    house.refused("burn livery 2,0", "already a zone")
    assert "infiltration burn livery 1,0 --hero wren" in house.table.offered
    house("burn livery 1,0 --hero wren")
    assert "infiltration burn livery 1,0 --hero wren" not in house.table.offered
    house.refused("burn livery 1,0 --hero wren", "already has access")
    house("burn livery 1,1")
    assert (house.fight.blank_zones, house.fight.access) == (["2,0", "1,1"], {"wren": ["1,0"]})
    assert house.table.world.aspects.aspects == {}


def test_a_living_leader_may_take_one_guards_place():
    table = started("--quick --against gravewood --leader sdila", count=4)
    assert [each.id for each in table.world.encounter.guards] == ["sdila", "guard"]
    with_heroes().refused("infiltration start --against gravewood --leader minim", "no living leader of the enemy")


def test_minim_guards_every_house_of_the_empire_while_alive():
    table = on_mission("sabotage empire")
    table.refused("infiltration start --leader nalah", "always Minim")
    table("infiltration start --quick")
    assert [each.id for each in table.world.encounter.guards] == ["minim"]
    table.refused("infiltration dismiss minim", "While Minim lives")
    table = on_mission("assassination minim")
    table("mission end success", "infiltration start --quick --against empire")
    assert [each.id for each in table.world.encounter.guards] == ["guard"]


@pytest.mark.parametrize("plan", ["sabotage gravewood", "heist gravewood", "assassination sdila"])
def test_sabotage_heists_and_assassinations_are_infiltrations(plan):
    table = on_mission(plan)
    table.refused("skirmish start", "conflict is infiltration")
    table("infiltration start --quick")
    assert table.world.encounter.guards[0].rank("wits") == 6


@pytest.mark.parametrize(
    ("plan", "options", "guards"),
    [
        ("conquest sunset-isles", "", ["initiate-of-the-orange-robes", "frost-zombie"]),
        ("quest gossamer-spirit", "", ["the-weaver", "hollow-guard", "hollow-guard"]),
        ("", "--foes rescue --difficulty 6", ["darkhold-guard", "darkhold-guard"]),
    ],
)
def test_the_named_opposition_comes_by_itself_and_fights(plan, options, guards):
    table = on_mission(plan, "disposition.gravewood=3", count=4) if plan else with_heroes(count=4)
    table(f"infiltration start --quick {options}")
    standing = table.world.encounter.guards
    assert [each.block for each in standing] == guards
    assert {max(rank for _, rank in each.skills) for each in standing} == {6}
    Player(table, 1, sensible=0.8).finish_encounter()
    assert table.world.encounter is None


def test_a_files_mistakes_are_all_reported_at_once(table):
    Path("house.toml").write_text(
        'map = "OT.A"\nguards = ["Minim"]\n'
        'zones = [{at = "9,9"}, {at = "2,0", title = "Lock"}, {at = "3,0", suns = 1}]\n'
        'foes = [{name = "Porter", at = "0,0"}]'
    )
    refusal = table.refused("infiltration start --from house.toml", "5 mistakes", status=2)
    assert all(key in refusal for key in ("zones[1]", "zones[2]", "zones[3]", "guards", "foes[1]"))


@pytest.mark.parametrize(
    ("drawing", "complaint"),
    [("T.", "one O"), ("OOT", "one O"), ("O.A", "security challenge"), ("TOS", "only through")],
)
def test_a_drawn_house_needs_one_outside_a_challenge_and_to_hang_together(table, drawing, complaint):
    Path("house.toml").write_text(f'map = "{drawing}"')
    table.refused("infiltration start --from house.toml", complaint, status=2)


@settings(max_examples=60)
@given(
    drawing=st.text("OoTDSA.._x \n", max_size=8),
    at=st.sampled_from(["0,0", "1,0", "2,0", "vault", ""]),
    options=st.sampled_from(["", "--quick"]),
)
def test_any_drawing_is_played_or_refused_without_a_traceback(drawing, at, options):
    table = Table().set("built.map-hall=yes")
    guard = f'foes = [{{name = "Porter", at = "{at}"}}]'
    Path("house.toml").write_text(f'map = """OT{drawing}"""\nzones = [{{at = "{at}"}}]\n{guard}')
    status, _, _ = table.attempt(f"infiltration start --from house.toml {options}")
    assert status in (0, 2)
    if status == 0:
        table(table.offered[0], "show encounter")


def test_a_file_places_a_guard_only_on_a_map_of_its_own(table):
    Path("house.toml").write_text('foes = [{name = "Porter", at = "1,0"}]')
    table.refused("infiltration start --from house.toml", "only if the file has a map", status=2)


def test_a_guard_is_not_placed_on_a_drawing_that_cannot_be_read(table):
    Path("house.toml").write_text('map = "T."\nfoes = [{name = "Porter", at = "1,0"}]')
    table.refused("infiltration start --from house.toml", "has a mistake: map:", status=2)


def test_guards_are_placed_and_aspects_burned_only_once_the_house_is_built():
    table = started()
    table("aspect add Livery")
    table.refused("infiltration place guard 1,0", "Guards are placed once")
    table.refused("infiltration burn livery 1,0", "Aspects are burned once")


def test_no_zone_is_laid_after_the_last_card():
    started("--quick").refused("infiltration lay 9,9", "Every card is laid")


def test_a_made_up_house_has_its_alarms_even_with_the_map_hall():
    fight = started("--quick", "built.map-hall=yes", count=4).world.encounter
    assert (len(fight.alarms), fight.loose_alarms, fight.exchange) == (2, 0, 1)


def test_only_a_security_challenge_is_given_a_title():
    table = started()
    table.refused("infiltration lay 1,0 --card alarm --title Bell", "this is an alarm")
    table.refused("infiltration lay 1,0 --card blank --title Hall", "this is a blank zone")
