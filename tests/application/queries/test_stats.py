"""Charts and luck."""


def test_stats_set_each_players_rolls_against_the_expectation(table):
    table.with_heroes().mission("conquest sightrock", "ben=mira")
    table(
        "challenge start",
        "challenge advantage A --dice +3 --ok",
        "challenge advantage B --dice -1 --ok",
    )
    assert table.json("stats")["luck"] == [{"who": "Ben", "rolls": 2, "total": 2, "expected": 0}]
    assert "Y1 Spr   10  ##########" in table("stats")
