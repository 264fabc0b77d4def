import json

from tests.domain.encounters.battle.field import Field, band, enemy
from warlog.projections.encounters.battle import board
from warlog.projections.encounters.battle.drawing import labels, zone_map

YSOLDE, GARRICK = band("Ysolde", "e5", "e", weapons=["sword"]), enemy("Garrick", "f5", "w")


def latest_events(field):
    history = field.campaign.history()
    return [each.event for entry in history.journal.entries([history.head]) for each in entry.events]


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
    assert [(t.id, t.facing, t.ours, t.active) for t in cells["e5"].tokens] == [("ysolde", (1, 0), True, True)]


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
        assert board.outcome(latest_events(field)) == outcome
        field("undo")
    field("battle hustle d5 --dice 4,4,4")
    assert board.outcome(latest_events(field)) == {"result": "failure"}
