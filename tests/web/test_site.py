"""The routes and their refusals."""

import re

import pytest

from tests.web.conftest import FILE
from tests.web.pages import Offered
from tests.web.served import TOKEN, Served
from warlog.domain.core import limits
from warlog.web.screens import TABS


def test_only_the_game_master_can_play_and_only_in_the_present(table, served):
    table.with_heroes()
    for page in ("", *TABS):
        assert "season start" in Offered(served.ask(served.gm + page).text).words
        assert "season start" not in Offered(served.ask(f"{served.gm}{page}?step=1").text).words
        assert Offered(served.ask(served.players + page).text).words == set()


def test_a_bad_address_is_refused(served):
    for address, status, reason in [
        ("/nowhere", 404, "Not Found"),
        ("/static/nothing.js", 404, "Not Found"),
        ("/gm/guess/tip", 403, "not the game master's address"),
        ("/?step=far", 400, "not a whole number"),
        ("/?at=99", 409, "no entry 99"),
        ("/commands", 403, "read-only"),
        (f"/gm/{TOKEN}/download/nothing", 409, "no longer held"),
    ]:
        reply = served.ask(address)
        assert (reply.status, reason in reply.text) == (status, True), address


def test_a_bad_post_is_refused_and_changes_nothing(table, served):
    for body, reason in [
        ("not JSON", "Post a JSON object"),
        ("[]", "Post a JSON object"),
        ({"fields": 3}, "Post a JSON object"),
        ({"words": "season start", "expect": 1, "edition": "old"}, "has been reloaded"),
        ({"words": "season start", "expect": 7}, "moved on"),
        ({"words": "season start"}, "not a whole number"),
        *(({"words": words, "expect": 1}, "no command") for words in ("export", "show", "merge", "run", "")),
    ]:
        assert reason in served.ask(served.gm + "do", body).json["error"]["message"], body
    assert table.campaign.head == 1


def test_a_post_has_a_limit(served, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 10)
    assert "the size of a request" in served.ask(served.gm + "do", {"words": "season start"}).text.lower()


def test_a_write_needs_the_token_and_this_host(table, served):
    note = {"words": "note", "fields": {"text": "Rain", "about": "north-oaks; gravewood"}, "expect": 1}
    refused = [
        *(served.ask(served.players + route, note) for route in ("do", "act", "form", "text", "upload")),
        served.ask("/gm/guess/do", note),
        served.ask(served.gm + "do", note, Origin="http://elsewhere.example"),
        served.ask(served.gm, Host="elsewhere.example"),
    ]
    assert {each.status for each in refused} == {403}
    assert all("default-src 'none'" in each.headers["Content-Security-Policy"] for each in refused)
    assert served.ask(served.gm + "do", note).json["entry"] == 2
    assert "Rain" in table("show gravewood")


def test_a_secret_is_in_no_response_to_a_player(table, served):
    table("note MARKER --secret", "set stability=1 --why MARKER", "npc add MARKER --secret", "note MARKER", "undo")
    table("note Public")
    for path in ("", "tip", *TABS, "chronicle?q=mark", "?at=2", "?at=5", "?step=3", "page?of=npc:marker"):
        assert not re.search(f"MARKER|/gm/{TOKEN}", served.ask(served.players + path).text), path
    assert "MARKER" in served.ask(served.gm + "story").text


@pytest.mark.parametrize(
    ("listening_on", "hosts"),
    [
        ("localhost", {"127.0.0.1:8000": 200, "192.0.2.7": 403, "[unclosed": 403}),
        ("0.0.0.0", {"192.0.2.7": 200, "elsewhere.example": 403}),
    ],
)
def test_a_shared_site_answers_to_any_address_but_to_no_foreign_name(table, listening_on, hosts):
    served = Served(FILE, listening_on=listening_on)
    assert {host: served.ask("/tip", Host=host).status for host in hosts} == hosts
    served.stop()
