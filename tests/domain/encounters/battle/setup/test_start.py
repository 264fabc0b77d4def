import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.domain.encounters.battle.field import Field, start_from
from warlog.domain.encounters.battle.pieces.individual import Side
from warlog.domain.encounters.battle.setup.file import BattleFile, Recruit
from warlog.projections.command_line import quoted

HOB = {"name": "Hob"}


def side_of(field, side):
    return [id for id, who in field.battle["individuals"].items() if who["side"] == side]


def test_every_mistake_in_a_file_is_reported_at_once(field):
    shapes = 'KIND = "Ambush"\nmap = "..."\nescape = ["x"]\n[[band]]\nfight = "good"\nname = "A"'
    field.refused(f"battle start --from {quoted(shapes)}", "3 mistakes", status=2)
    unknown_names = start_from(band=[{"hero": "nobody"}, {"name": "A", "weapons": ["fork"]}])
    field.refused(unknown_names, "band[1]: There is no hero", status=2)
    field.refused(unknown_names, "band[2]: There is no weapon", status=2)


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ({"count": 2}, "give a name, a figure or a hero"),
        ({"hero": "mira", "count": 2}, "a hero takes no name"),
        (HOB | {"count": 3, "at": ["a1", "b1"]}, "one area for each of the 3"),
    ],
)
def test_an_entry_of_a_side_is_one_individual_or_several_alike(field, entry, reason):
    field.refused(start_from(band=[entry]), reason, status=2)


def test_several_alike_are_placed_in_an_area_each(field):
    field(start_from(enemy=[HOB | {"count": 2, "at": ["a1", "b1"]}]))
    assert (field["hob"]["area"], field["hob-2"]["area"]) == ("a1", "b1")


def test_what_is_typed_overrules_the_file(field):
    field(start_from(title="The Ford", kind="ambush"))
    assert (field.world.encounter.title, field.battle["type"]) == ("The Ford", "ambush")
    field("undo", start_from("--title Raid --kind clash", title="The Ford", kind="ambush"))
    assert (field.world.encounter.title, field.battle["type"]) == ("Raid", "clash")


def test_hotspots_are_counted_or_listed_and_nobody_is_placed_before_one_opens(field):
    gate = [{"name": "Gate"}]
    field.refused(start_from("--hotspots 2", hotspots=gate), "already lists the hotspots")
    field.refused("battle start --hotspots 10", "list them in a file")
    field.refused(start_from(hotspots=gate, enemy=[HOB | {"at": "a1"}]), "as each hotspot opens", status=2)


def test_a_quick_clash_and_a_quick_ambush_are_offered(field):
    assert {"battle start --quick", "battle start --quick --kind ambush"} <= set(field.offered)


def test_a_missions_party_joins_the_band(field):
    field.with_heroes().mission("conquest green-vale", "mira tam wren")
    field("battle start")
    assert list(field.battle["individuals"]) == ["mira", "tam", "wren"]


def test_a_quick_war_takes_each_kind_of_unit_in_turn_from_both_armies(field):
    field.set("units.militia=4", "units.archers=1", "factions.sunriders.units.infantry=9")
    field.with_heroes().mission("conquest millet-plain", "mira tam wren")
    field("battle start --quick")
    assert side_of(field, "band") == ["mira", "tam", "wren", "archers", "militia", "militia-2"]
    enemies = field.world.encounter.members(Side.ENEMY)
    assert [who.profile.owner for who in enemies] == ["sunriders"] * 7


@pytest.mark.parametrize(("aggressor", "victims"), [("band", "enemy"), ("enemy", "band")])
def test_a_quick_massacres_victims_have_the_whole_zone_to_cross(field, aggressor, victims):
    field(f"battle start --quick --kind massacre --aggressor {aggressor}")
    terms = field.world.encounter.terms
    assert (terms.starting_tiles(Side(victims)), terms.escape) == (("w",), ("e",))


def test_quick_makes_up_nothing_that_is_given(field):
    field(start_from("--quick", map="." * 81, band=[{"name": "Wren"}], enemy=[HOB]))
    assert (side_of(field, "band"), side_of(field, "enemy")) == (["wren"], ["hob"])
    assert field.battle["map"] == ["." * 9] * 9


words = st.sampled_from(["ambush", "massacre", "e5", "a1", "c", "n", "bow", "militia", "band", "?"])
values = words | st.integers(-1, 12) | st.booleans() | st.lists(words, max_size=3)
recruits = st.dictionaries(st.sampled_from(list(Recruit.model_fields)), values, max_size=2)
sides = st.lists(recruits.map(lambda more: HOB | more), max_size=2)
terms = st.dictionaries(st.sampled_from(list(BattleFile.model_fields)), values, max_size=2)


@pytest.fixture(scope="module")
def shared():
    return Field()


@given(terms, sides, sides)
def test_any_file_is_played_or_turned_down_in_words(shared, terms, ours, theirs):
    document = {"band": ours, "enemy": theirs} | terms
    status, _, complaint = shared.attempt(start_from("--quick --dry-run", **document))
    assert status in (0, 1, 2)
    assert bool(complaint) == bool(status)
