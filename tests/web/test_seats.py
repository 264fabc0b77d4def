"""Seats: their addresses, what the game master can do about them, and an evening played from them."""

import re
from pathlib import Path

import pytest
import uvicorn
from playwright.sync_api import expect

from tests.program import refused, warlog
from tests.web.conftest import FILE
from tests.web.crowd import Crowd
from tests.web.pages import Offered
from tests.web.served import TOKEN, Served
from warlog.web.access import addresses
from warlog.web.screens import TABS
from warlog.web.tasks import TASKS


def do(served, player, words, head, **fields):
    return served.ask(served.seat(player) + "do", {"words": words, "fields": fields, "expect": head}).json


def act(served, address, post, head):
    reply = served.ask(address + "act", {"seen": head, **post}).json
    while "job" in reply:
        reply = served.ask(f"{address}job/{reply['job']}").json
    return reply


def token_in(address):
    return address.rstrip("/").rpartition("/")[2]


@pytest.fixture
def announced(table, monkeypatch):
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    return lambda options="": warlog(f"serve --port 0 {options}").out.splitlines()


def test_each_players_address_is_printed_and_survives_a_restart(table, announced):
    def tokens():
        return {line.split(": ")[0]: token_in(line) for line in announced()[2:]}

    before = tokens()
    assert list(before) == ["Ana", "Ben", "Cai"]
    table.set("players=Ana,Ben,Cai,Dee")
    after = tokens()
    assert before.items() < after.items()
    assert len(set(after.values())) == 4
    assert not any(token.encode() in Path(FILE).read_bytes() for token in after.values())


def test_a_shared_server_gives_its_address_on_the_network_and_answers_to_its_home_names(monkeypatch):
    monkeypatch.setattr(addresses, "_on_the_local_network", lambda: "192.0.2.7")
    monkeypatch.setattr(addresses.socket, "gethostname", lambda: "Attic")
    shared = addresses.Addresses.of("0.0.0.0", 8024)
    assert shared.players == "http://192.0.2.7:8024/"
    assert {"attic", "attic.lan", "attic.local"} < shared.names
    assert "attic.example" not in shared.names


def test_a_public_address_must_be_encrypted(table):
    refused("serve --port 0 --public-url http://example.org", "https://", status=2)


def test_a_token_is_on_no_page_but_the_game_masters(served):
    tokens = [TOKEN, *(token_in(served.seat(each)) for each in ("Ana", "Cai"))]
    for page in ("", "turn", *TABS, "seats", "start", "commands"):
        for address in (served.seat("Ben"), served.players):
            assert not any(f"/{token}" in served.ask(address + page).text for token in tokens)
    page = served.ask(served.gm + "seats").text
    assert page.count("as a QR code") == 3
    assert served.seat("Ana") in page


def test_a_revoked_address_and_that_of_one_who_has_left_stop_working(table, served):
    old, bens = served.seat("Ana"), served.seat("Ben")
    act(served, served.gm, {"words": "revoke a seat", "fields": {"player": "ana"}}, 1)
    assert [served.ask(each + "tip").status for each in (old, served.seat("Ana"), bens)] == [403, 200, 200]
    table.set("players=Ana,Cai")
    assert served.ask(bens + "tip").status == 403


def test_a_seat_cannot_use_the_game_masters_tasks_or_files(table, served):
    seat = served.seat("Ana")
    for words in set(TASKS) - {"ask to undo", "make a hero"}:
        fields = {each.name: "2" for each in TASKS[words].parameters() if each.required}
        assert "for the game master" in act(served, seat, {"words": words, "fields": fields}, 1)["refused"], words
    assert served.ask(seat + "upload?name=x", b"x").status == 403


def test_the_seats_can_be_made_read_only_and_that_survives_a_restart(table, served):
    assert do(served, "Ana", "note", 1, text="Rain")["entry"] == 2
    act(served, served.gm, {"words": "set the seats", "fields": {"read_only": True}}, 2)
    again = Served(FILE)
    assert not do(again, "Ana", "note", 2, text="Hail")["ok"]
    assert "note" not in Offered(again.ask(again.seat("Ana")).text).words
    again.stop()


def test_a_note_makes_a_programs_expect_stale_and_not_a_pages_move(table, served):
    table.upkeep(food="6,5")
    head = table.campaign.head
    do(served, "Ben", "note", head, text="Rain")
    assert "moved on" in do(served, "Ana", "muster", head, unit="militia")["error"]["message"]
    muster = {"words": "muster", "fields": {"unit": "militia"}}
    assert "musters" in act(served, served.seat("Ana"), muster, head)["told"]
    assert "moved on" in act(served, served.seat("Cai"), muster, head)["refused"]
    assert table.stronghold["units"] == {"militia": 11}


def test_no_response_to_a_seat_holds_a_secret(table, served):
    table.with_heroes()("note MARKER --secret", "npc add MARKER --secret", "thread add MARKER? --secret")
    table("set stability=1 --why MARKER", "mark MARKER", "note MARKER", "undo", "skirmish start --quick")
    table("auto", "set turn=mira --why MARKER")
    seat = served.seat("Ana")
    head = table.campaign.head
    entries = [f"entry?at={number}" for number in range(1, head)]
    replies = [served.ask(seat + page).text for page in ("", *TABS, "commands", "commands?forgotten", *entries)]
    offered = Offered("".join(replies))
    for post in {str(each): each for each in (*offered.forms, *offered.acts)}.values():
        replies.append(served.ask(seat + "form", post).text)
    for words, fields in [
        ("show", {"what": "mar"}),
        ("show", {"audience": "gm"}),
        ("list", {"what": "notes"}),
        ("log", {}),
        ("log", {"all": True}),
        ("why", {"figure": "stability"}),
        ("brief", {}),
        ("note", {"text": "Who?", "about": ["marke"]}),
        ("undo", {}),
    ]:
        replies.append(str(act(served, seat, {"words": words, "fields": fields}, head)))
        replies.append(served.ask(seat + "form", {"words": words, "fields": fields, "at": 9}).text)
    assert [each for each in replies if re.search("marker", each, re.IGNORECASE)] == []


def test_an_evening_with_a_game_master_and_three_phones(table, served, gm, arrives):
    def looks(person, page=""):
        return person.opens(served.seat(names[person]) + page)

    table.with_heroes()("session start", "season start", "gather --dice food=6,5,4")
    names = {arrives("phone", has_touch=True): name for name in ("Ana", "Ben", "Cai")}
    ana, ben, cai = names
    gm.opens(served.gm)
    looks(cai, "realm")

    looks(ana).clicks_on("Feed the people")
    looks(ben, "season").clicks_on(re.compile("^Muster.*[Mm]ilitia"))
    cai.sees("musters militia", cai.panel)
    ana.sees("musters militia", ana.panel).clicks_on("Ask to undo").sends()
    gm.sees("Ana asks to take back").clicks_on("Agree")
    assert table.stronghold["units"] == {"militia": 10}
    looks(ana).clicks_on("Feed the people").clicks_on("Undo", within=ana.toast).clicks_on("Feed the people")

    table("upkeep end", "mission plan conquest north-oaks")
    for person, hero in zip(names, ("Mira", "Tam", "Wren"), strict=True):
        expect(looks(person).button("Set out")).to_have_count(0)
        person.clicks_on(f"Choose {hero}")
    cai.clicks_on("Set out with Mira (Ana), Tam (Ben) and Wren (Cai)")
    table("skirmish start --no-map", "skirmish foe Rat --cap 1")
    table.set("turn=mira")
    looks(ben).sees("Waiting for Ana")
    expect(ben.button("Mira attacks")).to_have_count(0)
    looks(ana).sees("Your turn").sees("to succeed", ana.main)
    expect(ana.button("Mira attacks")).to_be_in_viewport()
    ana.clicks_on("Mira attacks")
    for person in (gm, ben, cai):
        person.sees("Mira attacks", person.panel)
    assert table.json("log -n 1")["entries"][0]["by"] == "Ana (seat)"


def test_eight_phones_at_once_lose_and_double_nothing():
    crowd = Crowd("crowd.warlog", actions=40)
    assert crowd.lost_or_doubled(crowd.play()) == {}
    assert set(crowd.refusals) <= {"stale"}
    assert {words for _, words, _ in crowd.kept} - {"note"}
    warlog("-c crowd.warlog check")
