import pytest

from tests.domain.encounters.overworld.field import MAREN, Field, duel, overrun
from tests.table import Table
from warlog.projections.boards import board_of
from warlog.projections.command_line import quoted
from warlog.projections.maps import Grid

BOARD = board_of("overworld")
SMALL = (
    "terrain rough 0201",
    "terrain impassable 0302",
    "army Pikes --at 0101 --for ana --value 3",
    "army Riders --at 0201 --for gm --attribute deft",
    "commander Maren --at 0102 --for ana",
    "cache Gold --at 0301",
    "peril Pit --at 0202",
)


def drawn(field):
    return next(iter(BOARD.blocks(field.war, field.table.world)))


def test_a_small_map_is_drawn_with_outlines_and_numbers():
    assert drawn(Field(*SMALL, start="--size 3x2")).drawing == [
        r" ____      ____",
        r"/0101\____/0301\ ".rstrip(),
        r"\@M3_/0201\_$__/",
        r"/0102\xD2^/0302\ ".rstrip(),
        r"\_@c_/0202\####/",
        r"     \_?__/",
    ]


def test_odd_columns_can_be_the_lowered_ones():
    map = drawn(Field(*SMALL, start="--size 3x2 --lowered-columns odd"))
    assert map.drawing[1] == r" ____/0201\____"
    assert [cell.id for cell in map.cells if cell.lowered] == ["0101", "0102", "0301", "0302"]


def test_cells_and_tokens_carry_what_commands_call_them():
    map = drawn(Field(*SMALL, start="--size 3x2"))
    assert map.grid is Grid.HEXES
    tokens = {cell.id: [(t.id, t.ours) for t in cell.tokens] for cell in map.cells if cell.tokens}
    assert tokens == {
        "0101": [("pikes", True)],
        "0102": [("maren", True)],
        "0201": [("riders", False)],
    }
    assert {cell.id: cell.ground for cell in map.cells if cell.ground} == {
        "0201": "rough",
        "0302": "wall",
    }


def test_a_hundred_armies_on_30_by_30_fit_80_columns_and_march_in_one_command():
    file = 'size = "30x30"\n'
    for column, controller in {1: "ana", 2: "ana", 29: "gm", 30: "gm"}.items():
        for row in range(1, 26):
            file += f'[[armies]]\nat = "{column:02d}{row:02d}"\ncontroller = "{controller}"\n'
    table = Table()
    table(f"overworld start --from {quoted(file)}", "overworld pass --to movement")
    assert table("overworld advance").count(" move from ") == 50
    shown = table("show encounter")
    assert (shown.count("@M2"), shown.count("xM2")) == (50, 50)
    assert max(map(len, shown.splitlines())) <= 80
    assert "    01  03  05  07  09  11  13  15  17  19  21  23  25  27  29\n" in shown
    assert len(table.offered) < 15


def test_the_widest_map_is_drawn_in_strips():
    drawing = drawn(Field("army --at 9902 --for gm", start="--size 99x2", phase=None)).drawing
    assert (drawing.count(""), max(map(len, drawing))) == (2, 79)
    assert drawing[-4].endswith("xM2")


def test_the_board_lists_who_leads_who_has_acted_and_who_is_captive():
    field = duel(MAREN, "attache Odo --at 0405", "advantage Fog --side gm --effect -2 --on 0305")
    field.attack("5 2")
    shown = " ".join(field.table("show encounter --for players").split())
    assert "0305 Ash Pikes Ana Mighty 3 1 led by Maren, has acted" in shown
    assert "Odo GM captive +1 on attack and defence" in shown
    assert "Fog GM -2 on an enemy roll in 0305" in shown
    assert "Destroyed Fen Riders" in shown


def test_an_attack_is_told_with_every_modifier_by_name():
    field = duel(MAREN, "terrain perilous 0305", riders="--hp 2")
    said = field('attack riders --skill influence --dice "6,6,2 1,1,1"')
    assert said.startswith(
        "Led by Maren, Ash Pikes attack Fen Riders, and win: 13 against a critical failure. "
        "Ash Pikes roll 6 and 6, keeping 6, exploding with 2, Mighty +3, Influence +2, "
        "Perilous ground (disadvantage) = 13. "
        "Fen Riders roll 1, checked with 1 and 1: a critical failure. "
        "Fen Riders lose 1 HP, and have 1."
    )


def test_the_state_as_json():
    state = duel(MAREN).table.state["encounter"]
    assert (state["kind"], state["exchange"], state["phase"], state["turn"]) == ("overworld", 1, "military", "players")
    maren = state["units"]["maren"]
    assert (maren["at"], maren["host"], maren["class"]) == ("0305", "ash-pikes", "Warden")


@pytest.mark.parametrize(
    ("dice", "result", "dealt", "taken"),
    [("4 3", "win", 1, 0), ("2 3", "tie", 0, 0), ("2 5", "loss", 0, 1)],
)
def test_the_outcome_of_an_attack_is_its_result_and_damage(dice, result, dealt, taken):
    field = duel()
    field.attack(dice)
    assert BOARD.outcome(field.table.events()) == {"result": result, "damage": dealt, "damage_taken": taken}


def test_a_war_that_has_ended_can_be_shown_and_replayed():
    field = duel(MAREN)
    field.attack("2 5")
    field("concede gm")
    assert "Maren Ana freed" in " ".join(field.table("show encounter").split())
    assert "victory frees Maren" in field.table("replay --step")


def test_strategic_rolls_perils_and_escapes_have_outcomes_too():
    field = duel(MAREN, "peril Pit --at 0109", phase="strategic")
    outcomes = []
    for line in (
        "strategy Speech --skill influence --dice 5",
        "pass --to military",
        "move 0109 --as rearguard --dice 2",
        'attack riders --dice "2 5"',
        'escape --dice "5 2"',
    ):
        field(line)
        outcomes.append(BOARD.outcome(field.table.events()).get("result"))
    assert outcomes == ["modest success", None, "harmed", "loss", "escaped"]


def test_a_rescue_is_told_apart_from_a_release():
    field = overrun()
    field("submit", "stay")
    assert "Maren is rescued" in field("free maren --to rearguard --rescued")
    field.table("undo")
    assert "Maren is released" in field("free maren --to rearguard")


def test_objectives_and_perilous_ground_are_marked_and_explained():
    field = Field(*SMALL, "objective gm 0301", "terrain perilous 0202", start="--size 3x2")
    cells = {cell.id: cell for cell in drawn(field).cells}
    assert cells["0301"].marks == ("cache: Gold", "objective for the GM")
    assert cells["0202"].ground == "danger"
    shown = " ".join(field.table("show encounter").split())
    assert "^ rough, ! perilous, # impassable, $ cache, ? peril, * objective" in shown
    assert "GM's objectives 0301" in shown


def test_the_board_lists_range_ground_and_each_part_of_an_ability():
    odo = 'attache Odo --at 0305 --extra-range 1 --extra-movement 2 --note "Speaks with crows"'
    shown = " ".join(duel(odo, "terrain rough 0305").table("show encounter").split())
    assert "Ash Pikes Ana Mighty 3 1 range 2, rough" in shown
    assert "+1 range, +2 movement, Speaks with crows" in shown


def test_an_attack_names_the_excuse_for_a_skill():
    said = duel(MAREN)('attack riders --skill nature --citing warden --reason "Her own fens" --dice "2 5"')
    assert "and neither gives way: 7 against 7. Maren cites Warden: Her own fens" in said


def test_one_who_is_not_aboard_is_alone_only_with_no_friendly_army_in_the_hex():
    field = duel(f"{MAREN} --apart", "attache Odo --at 0101 --for ben")
    shown = " ".join(field.table("show encounter").split())
    assert "Maren Ana 0305 Mighty 4" in shown
    assert "Odo Ben 0101, alone" in shown
