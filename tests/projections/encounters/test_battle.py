import json

from tests.domain.encounters.battle.field import Field, band, enemy
from warlog.projections.encounters.battle import board
from warlog.projections.encounters.battle.drawing import labels, zone_map

YSOLDE = band("Ysolde", "e5", "e", weapons=["sword"])
GARRICK = enemy("Garrick", "f5", "w")


def row_of(field, name):
    """An individual's row of the table under the map, with single spaces."""
    rows = [" ".join(row.split()) for row in field("show encounter").splitlines()]
    return next(row for row in rows if name in row and "/10" in row)


def test_the_board_shows_tiles_cover_walls_facings_and_decoys():
    people = band("Wren", "a1 b2"), enemy("Hob", "g1", "se"), enemy("Pell", "g1")
    field = Field().begun(*people, kind="massacre", escape=["ne"], walls="e1", cover="b2 d2")
    shown = field("show encounter").splitlines()
    top = shown.index("  +------------------+------------------+------------------+")
    assert shown[top + 1 : top + 3] == [
        "1 |>WR?    .     .   |  .    ###    .   | ho↘+   *     *   |",
        "2 |  .   >WR?%   .   | %%%    .     .   |  .     .     *   |",
    ]
    assert max(map(len, shown)) <= 80


def test_cells_and_tokens_are_named_as_commands_take_them():
    field = Field().engaged(YSOLDE, GARRICK, walls="a9")
    cells = {cell.id: cell for cell in zone_map(field.world.encounter).cells}
    assert (len(cells), cells["a9"].ground) == (81, "wall")
    [token] = cells["e5"].tokens
    assert (token.id, token.facing, token.ours, token.active) == ("ysolde", (1, 0), True, True)


def test_labels_are_never_shared():
    field = Field()
    field("battle start --enemies bandit=12,battle-mages=2")
    assert len(set(labels(field.world.encounter).values())) == 14


def test_players_never_see_the_enemys_hand():
    field = Field().set_up(band("Wren"), enemy("Hob"))
    field("battle begin --dice 'wren=5,4,3,2,1 hob=13,11,9,7,6'", "battle round")
    seen = field.json("show --for players")["encounter"]["individuals"]
    assert (seen["wren"]["hand"], seen["hob"]["hand"]) == ([4, 3, 2, 1], [])
    assert field["hob"]["hand"] == [11, 9, 7, 6]
    for line in ("show encounter", "log", "--json log", "replay"):
        said = field(f"{line} --for players").replace(",", " ").split()
        assert "11 9 7 6" not in " ".join(said)
    assert "Hob (13)" in field("log --for players")
    assert "13, 11, 9, 7, 6" in json.dumps(field.json("log"))


def test_the_outcome_of_an_attack_is_its_result_and_damage():
    field = Field().engaged(YSOLDE, GARRICK)
    for options, outcome in [
        ("--dice 4,4,4", {"result": "miss", "damage": 0}),
        ("--dice 3,3,3", {"result": "open", "damage": 0}),
        ("--ok --dice '3,3,3 1,2,2'", {"result": "stopped", "damage": 0}),
        ("--ok --dice '3,3,3 6,6,4 1,1,4,6'", {"result": "hit", "damage": 8}),
    ]:
        field(f"battle attack garrick {options}")
        assert board.outcome(field.events()) == outcome
        field("undo")
    field("battle hustle d5 --dice 4,4,4")
    assert board.outcome(field.events()) == {"result": "failure"}


def test_the_outcome_of_a_parry_that_falls_short_is_still_open():
    field = Field().engaged(YSOLDE, GARRICK)
    field("battle attack garrick --dice 3,3,3", "battle parry --dice 6,6,4")
    assert board.outcome(field.events()) == {"result": "open", "damage": 0}


def test_the_outcome_of_a_chase_is_whether_the_fleer_is_caught():
    field = Field().begun(band("Wren", "a5"), enemy("Hob", "i5"))
    field("battle leave", "battle pursue wren", "battle chase --dice '6,6,4 1,1,1 6,6,4 1,1,1'")
    assert board.outcome(field.events()) == {"result": "caught"}


def test_the_outcome_of_one_check_names_the_winner():
    field = Field().set_up(band("Wren"), enemy("Hob"), kind="check")
    field("battle check --dice 3,3,3")
    assert board.outcome(field.events()) == {"result": "success", "winner": "band"}


def test_a_row_shows_what_an_individual_has_ready():
    field = Field().begun(band("Wren", "a5", defences=1, markers=1), enemy("Hob", "i5"), cover="i5")
    field("battle fend", "battle pass", "battle crouch")
    assert row_of(field, "Wren").endswith("injured, guard, fend, 1 defence")
    assert row_of(field, "Hob").endswith("guard, crouching")


def test_a_row_shows_a_card_that_was_tilted_to_screen():
    field = Field().engaged(GARRICK, YSOLDE)
    field("battle charge ysolde --to f5 --dice 6,6,6", "battle pass", "battle attack garrick --dice 3,3,3", "battle screen")
    assert row_of(field, "Garrick").endswith("screening, 11 tilted")


def test_a_row_shows_how_an_individual_left():
    people = band("Odo", "b5 b9"), enemy("Hob", "g5"), band("Tam", "a1", revealed=True), enemy("Pell", "i1")
    field = Field().begun(*people, kind="ambush")
    field("battle move b5 off", "battle pass", "battle leave --following odo")
    assert row_of(field, "Odo").endswith("1 decoy off the map")
    assert row_of(field, "Hob").endswith("after Odo")
    field("battle discard --as odo")
    assert row_of(field, "Odo").endswith("slipped away in exchange 1")
    field("undo", "battle leave")
    assert row_of(field, "Tam").endswith("fled in exchange 1")
    field.until("odo")
    field("battle reveal")
    assert row_of(field, "Hob").endswith("after a decoy")


def test_an_engagements_board_lists_who_holds_each_hotspot():
    field = Field()
    field("battle start --hotspots 3 --units scout=2 --enemies bandit=2 --kind complication", "battle decree bridge nobody")
    assert "Bridge 1 nobody" in " ".join(field("show encounter").split())
    field("battle hotspot mill")
    shown = " ".join(field("show encounter").split())
    assert "Mill 1 being fought" in shown
    assert "0 of 12" in shown


def test_the_board_of_a_set_up_lists_the_starting_tiles():
    field = Field().set_up(band("Wren"), enemy("Hob"), enemy_tiles=["n", "w"])
    assert "the enemy in n or w" in field("show encounter")


def test_the_board_of_an_infiltration_says_who_must_get_out():
    field = Field().begun(band("Wren", "a5"), band("Tam", "a1"), enemy("Hob", "i5"), kind="ambush")
    field("battle leave", "battle surrender tam")
    assert row_of(field, "Tam").endswith("surrendered")
    field("battle pursue wren", "battle chase")
    assert "the band must get out of the zone" in field("show encounter")
