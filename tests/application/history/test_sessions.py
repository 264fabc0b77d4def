"""Evenings of play."""


def test_only_an_open_session_is_ended(table):
    table.refused("session end", "No session is open")


def test_a_new_session_ends_the_one_that_is_open(table):
    table("session start", "note One", "session start", "note Two", "session end", "note Three")
    assert [each["session"] for each in table.json("log")["entries"]] == [None, 1, 2, None]
