from tests.domain.encounters.diplomacy.talks import seated


def test_the_board_shows_support_and_wraps_a_long_issue():
    table = seated()
    table('diplomacy issues "Who Keeps the Tolls of the Ford" B C D E')
    board = table("diplomacy support --dice 0000 --ok", "show encounter")
    assert "Heroes     ##... 2" in board
    assert "of the Ford" in board
    assert table.state["encounter"]["issues"]["1"]["support"] == {"stronghold": 2, "autarch": 0}
