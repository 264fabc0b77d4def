from tests.domain.encounters.skirmish.field import ROW, on_the_map


def test_the_board_fits_eighty_columns_and_a_finished_fight_can_be_stepped_through():
    table = on_the_map("marksmanship=4", "2,0")
    table('skirmish attack foe1 --dice "+1 0" --ok')
    board = table("show encounter")
    assert max(map(len, board.splitlines())) <= 80
    for text in ("|0,2 Hero Start|", "@ Mira", "> Foe1", "[x][2]", "# Obstacle"):
        assert text in board
    table("skirmish end success")
    assert "Mira attacks Foe1" in table("replay")
    assert table("replay --step").count("|0,2 Hero Start|") == 3
    assert "over" in table("show encounter")


def test_the_set_up_says_who_lays_the_next_card(table):
    table.with_heroes()("skirmish start", "skirmish oppose boss")
    assert "spotlight player lays zone 2" in table(ROW[0])
    assert "spotlight player lays Hero Start" in table(*ROW[1:])
