from tests.domain.encounters.challenge.party import FOUR
from tests.domain.fate.fights import aspects, challenge, totals, who
from warlog.domain.model.fate.terms import Conflict
from warlog.projections.command_line import quoted


def scene(table):
    return next(iter(table.state["encounter"]["scenes"].values()))


def fate_points(table):
    """Odile's, and the Autarch's."""
    return who(table, "odile")["fate_points"], table.state["encounter"]["autarch_fate_points"]


def test_a_scene_with_suns_moons_and_a_complication():
    table = challenge(FOUR, "conquest blue-rock")
    table('challenge scene Ford --with tam --dice "+-00 +--0"')
    assert scene(table) == {
        "title": "Ford",
        "difficulty": 5,
        "skills": ["command", "engineering", "tactics"],
        "suns": 1,
        "moons": 2,
    }
    table("challenge complicate odile --dice +-00")
    table.refused("challenge complicate tam", "one complication")
    assert fate_points(table) == (3, 1)
    table.refused("challenge resolve --as tam --skill survival", "takes Command, Engineering or Tactics")
    table("challenge resolve --as tam --dice ++00")
    assert totals(table) == (4, 3)
    table("absorb", "absorb --mental")
    table("challenge resolve --dice +000", "ok", "absorb", "absorb --dice 0000")
    assert table.state["encounter"]["completed"] == 1
    assert who(table, "odile")["marked"] == {"physical": [2], "mental": [1]}
    assert who(table, "tam")["marked"]["physical"] == [1, 2]
    assert table.state["heroes"]["odile"]["advances"] == {"tactics": 1}
    assert table.state["heroes"]["tam"]["advances"] == {"engineering": 1}


def test_a_failed_scene_gives_the_autarch_a_mission_aspect():
    table = challenge({"Wren": "rapport=3"}, "alliance crescent")
    table('challenge scene Parley --dice "--++ 0000"', "challenge resolve --dice -000 --ok")
    assert aspects(table) == {"Setback at Parley": ("autarch", 2)}
    assert table.state["heroes"]["wren"]["advances"] == {}
    table("challenge remove setback --dice +1 --ok")
    assert aspects(table) == {}


def test_refusing_a_complication_costs_both_sides_a_point():
    table = challenge(FOUR, changes=["stability=-3"])
    table("challenge scene", "challenge complicate odile --refuse")
    assert fate_points(table) == (0, 1)
    table = challenge(FOUR, changes=["stability=-6"])
    table("challenge scene")
    table.refused("challenge complicate odile --refuse", "Odile has no fate point")
    assert [each for each in table.offered if "complicate" in each] == ["challenge complicate odile"]


def test_a_challenge_holds_its_heroes_and_an_advantage_scene_does_not():
    table = challenge(FOUR)
    table("challenge scene Ford", "challenge scene Camp --advantage --as tam --with wren")
    table.refused("challenge scene --as odile", "already in a scene")
    table.refused("challenge leave odile", "holds its heroes")
    assert "challenge leave wren" in table.offered
    table("challenge leave wren", "challenge join ford --as tam")
    assert list(table.state["encounter"]["scenes"]) == ["ford"]


def test_resolving_and_complicating_take_a_challenge_scene():
    table = challenge(FOUR)
    table("challenge scene --advantage")
    table.refused("challenge resolve", "in no challenge scene")
    table.refused("challenge complicate odile", "in no challenge scene")


def test_no_complication_is_offered_once_someone_has_acted_in_the_scene():
    table = challenge(FOUR)
    table('challenge scene --dice "0000 0000"', "challenge advantage Cover --dice +1 --ok")
    table.refused("challenge complicate odile", "before anyone acts")
    assert "challenge join scene-1" in table.offered
    assert not any("complicate" in each for each in table.offered)


def test_a_packs_row_of_skills_overrules_the_games():
    columns = "".join(f'{conflict} = ["lore"]\n' for conflict in Conflict)
    pack = f'[challenges.mine]\nfaces = "+++"\n{columns}'
    table = challenge(FOUR, new=f"--pack {quoted(pack)}")
    table('challenge scene --dice "+++0 0000"')
    assert scene(table)["skills"] == ["lore"]


def test_a_draw_that_a_pack_has_left_no_row_for_is_refused():
    pack = '[challenges.plus-plus-plus]\nfaces = "000"'
    table = challenge(FOUR, new=f"--pack {quoted(pack)}")
    table.refused('challenge scene --dice "+++0 0000"', "no row for +++")


def test_no_complication_is_offered_when_the_autarch_has_no_fate_point():
    table = challenge({"Tam": "will=1"})
    table("challenge scene")
    table.refused("challenge complicate tam", "The Autarch has no fate point")
    assert not any("complicate" in each for each in table.offered)
