"""The routes and their refusals, called in this process with no socket."""

import asyncio
import json
from typing import NamedTuple

import pytest

from warlog.domain.core import limits
from warlog.web.pages import PAGES
from warlog.web.site import site

GM = "/gm/token"


class Reply(NamedTuple):
    status: int
    text: str


def ask(table, url, body=None, *, host="localhost", listening_on="localhost"):
    path, _, query = url.partition("?")
    scope = {
        "type": "http",
        "method": "GET" if body is None else "POST",
        "path": path,
        "query_string": query.encode(),
        "headers": [(b"host", host.encode())],
    }
    sent = []

    async def receive():
        return {"type": "http.request", "body": (body or "").encode()}

    async def send(message):
        sent.append(message)

    asyncio.run(site(table.campaign, "token", host=listening_on, by="Ana")(scope, receive, send))
    start, *parts = sent
    return Reply(start["status"], b"".join(part["body"] for part in parts).decode())


@pytest.mark.parametrize("page", PAGES)
def test_only_the_game_master_has_buttons_and_only_in_the_present(table, page):
    table.with_heroes()
    assert 'class="card play"' in ask(table, f"{GM}/{page}").text
    for url in (f"/{page}", f"{GM}/{page}?step=1"):
        status, text = ask(table, url)
        assert status == 200
        assert 'class="card play"' not in text


@pytest.mark.parametrize(
    ("url", "status", "reason"),
    [
        ("/nowhere", 404, "Not Found"),
        ("/static/nothing.js", 404, "Not Found"),
        ("/gm/guess/tip", 403, "not the game master's address"),
        ("/?step=far", 400, "not a whole number"),
        ("/?at=99", 409, "no entry 99"),
    ],
)
def test_a_bad_address_is_refused(table, url, status, reason):
    reply = ask(table, url)
    assert reply.status == status
    assert reason in reply.text


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("not JSON", "Post a JSON object"),
        ("[]", "Post a JSON object"),
        ('{"fields": 3}', "Post a JSON object"),
        ('{"words": "season start", "expect": 1, "edition": "old"}', "has been reloaded"),
    ],
)
def test_a_bad_post_is_refused_and_changes_nothing(table, body, reason):
    assert reason in json.loads(ask(table, f"{GM}/do", body).text)["error"]["message"]
    assert table.campaign.head == 1


def test_a_post_has_a_limit(table, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 10)
    assert "the size of a request" in ask(table, f"{GM}/do", '{"words": "season start"}').text.lower()


def test_a_post_is_played_for_the_game_master_alone(table):
    note = json.dumps({"words": "note", "fields": {"text": "Rain"}, "expect": 1})
    assert ask(table, "/do", note) == (403, "The players' address is read-only.")
    assert json.loads(ask(table, f"{GM}/do", note).text)["entry"] == 2


def test_a_form_takes_a_files_contents_in_a_text_area(table):
    assert '<textarea name="file"' in ask(table, f"{GM}/form", '{"words": "skirmish start"}').text


def test_a_full_chronicle_links_to_earlier_entries(table):
    table.with_heroes()
    assert "n=8" in ask(table, "/chronicle?n=2").text
    assert "Earlier entries" not in ask(table, "/chronicle").text


@pytest.mark.parametrize(
    ("listening_on", "host", "status"),
    [
        ("localhost", "127.0.0.1:8000", 200),
        ("localhost", "192.0.2.7", 403),
        ("localhost", "[unclosed", 403),
        ("0.0.0.0", "192.0.2.7", 200),
        ("0.0.0.0", "elsewhere.example", 403),
    ],
)
def test_a_shared_site_answers_to_any_address_but_to_no_foreign_name(table, listening_on, host, status):
    assert ask(table, "/tip", host=host, listening_on=listening_on).status == status
