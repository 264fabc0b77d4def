from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.domain.encounters.overworld.field import setting_up
from tests.table import Table
from warlog.domain.encounters.overworld.pieces.hexes import Size
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.units import Army
from warlog.projections.command_line import quoted

FORD = (Path(__file__).parents[5] / "examples/overworld-ford.toml").read_text()


def test_a_file_sets_a_whole_war_up_and_begins_it(table):
    table(f"overworld start --from {quoted(FORD)}")
    war = table.world.encounter
    assert (war.title, war.exchange, war.round_limit) == ("The Ford at Greywater", 1, 8)
    assert [army.at for army in war.on_map(Army)] == ["0203", "0104", "0604"]
    assert (war.units["isolde"].host, war.units["isolde"].class_) == ("ford-watch", "Knight")
    assert (war.objectives, list(war.perils)) == ({Side.GM: ("0101",)}, ["0403"])


def test_what_is_typed_overrules_the_file_and_set_up_can_stay_open():
    war = setting_up(start=f"--from {quoted(FORD)} --rounds 3 --players ana,ben --wait").war
    assert (war.exchange, war.round_limit) == (0, 3)


def test_a_typed_size_replaces_the_files_map():
    file = 'map = ". . ."'
    assert setting_up(start=f"--from {quoted(file)} --size 2x2").war.map.size == Size(2, 2)


def test_a_file_is_read_in_any_letter_case(table):
    file = '[[ARMIES]]\nAt = "0101"\nController = "ANA"\nAttribute = "DEFT"\n'
    table(f"overworld start --from {quoted(file)}")
    assert table.world.encounter.units["levy"].attribute == "deft"


def test_every_unreadable_key_is_reported_at_once(table):
    misspelt = FORD.replace('at = "0604"', 'at = "64"').replace("deft = 1", "daft = 1")
    said = table.refused(f"overworld start --from {quoted(misspelt)}", "armies[3].at", status=2)
    assert "commanders[1].daft" in said


def test_every_table_that_breaks_a_rule_is_reported_at_once(table):
    misplaced = FORD.replace('at = "0604"', 'at = "0401"').replace('"Perception"', '"Juggling"')
    said = table.refused(f"overworld start --from {quoted(misplaced)}", "armies[3]: 0401 is impassable", status=2)
    assert "commanders[1]: There is no skill called 'Juggling'" in said


JUNK = ['""', '"!"', '"0101"', '"9999"', "-1", "0", "99999", "true", "[]", '["x:y"]', "{}", "1.5"]


SETTINGS = [setting for setting in FORD.splitlines() if " = " in setting]


@settings(max_examples=60)
@given(st.sampled_from(SETTINGS), st.sampled_from(JUNK))
def test_a_spoilt_file_is_played_or_refused_and_never_a_crash(setting, junk):
    key, _, _ = setting.partition(" = ")
    spoilt = FORD.replace(setting, f"{key} = {junk}", 1)
    status, _, _ = Table().attempt(f"overworld start --from {quoted(spoilt)}")
    assert status in (0, 1, 2)
