"""A secret note, person or thread, before it is revealed and after."""

import re

import pytest

from tests.projections.exports.exporting import FORMATS, exported
from tests.table import Table

VIEWS = (
    "show",
    "show echo",
    "show gravewood",
    "show mira",
    "show pays",
    "show session:1",
    "brief",
    "list npcs",
    "list threads",
    "list notes",
    "log",
    "log --about echo",
    "log --grep xyzzy",
    "diff 1",
    "why threads.pays.about",
    "why threads.pays.touched",
)
SECRETS = (
    "npc add Xyzzy --in echo --faction gravewood --aspect Xyzzy-Born --secret",
    "npc edit xyzzy --aspect Xyzzy-Bred",
    "thread add 'Xyzzy rises' --about mira --about xyzzy",
    "note 'Xyzzy waits' --about pays --about echo --secret",
    "note 'It has [[Xyzzy]] in it' --about mira",
    "thread close rises --how 'Xyzzy fell'",
)


def campaign(*secrets):
    table = Table().with_heroes()
    table("session start", "thread add 'Who pays?' --about echo", "season start", "set season=summer --why test", *secrets)
    return table


def without_numbers(text):
    return re.sub(r"\d+", "N", text)


@pytest.mark.parametrize("as_json", ["", "--json"])
def test_players_see_the_same_campaign_with_its_secrets_as_without(as_json):
    plain = campaign()
    secretive = campaign(*SECRETS)
    for line in VIEWS:
        line = f"{line} --for players {as_json}"
        assert without_numbers(secretive(line)) == without_numbers(plain(line)), line
    for line in ("show xyzzy", "show person:x", "show thread:rises", "why people.xyzzy.name", "why threads.x.name"):
        assert secretive.attempt(f"{line} --for players") == plain.attempt(f"{line} --for players"), line


@pytest.mark.parametrize("format", FORMATS)
def test_no_export_has_one(format):
    table = campaign(*SECRETS)
    assert "xyzzy" not in exported(table, format).casefold()
    assert "Xyzzy" in exported(table, format, "--for gm")


@pytest.mark.parametrize("line", ["show echo", "show xyzzy", "show mira", "list notes", "list npcs", "brief", "log"])
def test_the_game_master_sees_each_marked(line, monkeypatch):
    monkeypatch.setenv("COLUMNS", "400")
    rows = [row for row in campaign(*SECRETS)(line).splitlines() if re.search("Xyzzy (waits|rises)|Xyzzy in it", row)]
    assert rows or line == "list npcs"
    assert all("(secret)" in row or "This is secret" in row for row in rows)


def test_a_reveal_belongs_to_its_own_evening():
    table = campaign(*SECRETS)
    note = next(each["entry"] for each in table.json("list notes")["notes"] if "waits" in each["text"])
    table("session start", "reveal xyzzy", f"reveal {note}")
    assert "xyzzy" not in table("export --session 1").casefold()
    assert all(each in table("export --session 2") for each in ("Xyzzy-Bred", "> Xyzzy waits"))
    assert [each["text"] for each in table.json("show echo --for players")["page"]["notes"]] == ["Xyzzy waits"]
    assert [each["secret"] for each in table.json("show echo")["page"]["notes"]] == [False]
    assert "rises" not in table("show xyzzy --for players")
    table("undo 2")
    assert "xyzzy" not in table("export").casefold()


def test_a_revealed_thread_does_not_give_away_whom_it_is_about():
    table = campaign("npc add Xyzzy --secret", "thread add Plot --about xyzzy --about mira", "reveal plot")
    for line in ("show plot", "show --json", "why threads.plot.about", "diff 1", "export --format csv"):
        assert "xyzzy" not in table(f"{line} --for players").casefold(), line


def test_a_hidden_note_is_revealed_by_an_old_number_and_the_reveal_outlives_an_amendment(table):
    table("note One", "note Hushed", "hide 3", "amend 2 -- note Uno", "reveal 3", "amend 2 --drop")
    assert [each["text"] for each in table.json("list notes --for players")["notes"]] == ["Hushed"]


def test_only_a_secret_is_revealed(table):
    table("note Open", "note Shut --secret", "npc add Odo", "reveal 3")
    table.refused("reveal 2", "know the note of entry 2 already")
    table.refused("reveal 3", "already")
    table.refused("reveal 1", "not a note")
    table.refused("reveal odo", "no secret")
    table.refused("reveal", "Name a secret", status=2)


def test_a_link_shows_only_its_other_words():
    table = campaign("npc add Xyzzy --secret", "note 'Mira met [[Xyzzy|a stranger]].' --about mira")
    table(f"reveal {table.campaign.head}")
    views = [table(f"{line} --for players {as_json}") for line in VIEWS for as_json in ("", "--json")]
    for text in (*views, *(exported(table, format) for format in FORMATS)):
        assert "xyzzy" not in text.casefold()
    for line in ("log", "diff 1", "show session:1", "export"):
        assert "Mira met a stranger." in table(f"{line} --for players"), line


def test_revealing_someone_twice_does_not_reveal_a_thread_about_them(table):
    table("npc add 'Zed Quill' --secret", "thread add 'Who pays Zed?' --about zed", "reveal zed")
    assert not table.world.people["zed-quill"].secret
    table.refused("reveal zed", "reveal thread:who-pays-zed")
    table("reveal thread:who-pays-zed")
    assert not table.world.threads["who-pays-zed"].secret


def test_a_threads_links_give_no_secret_away():
    table = campaign("npc add Xyzzy --secret", "thread add 'Where is [[Xyzzy]]?'")
    assert table.world.threads["where-is-xyzzy"].secret
    table.refused("thread close pays --how '[[Xyzzy]] does.'", "reveal person:xyzzy")
    table("reveal person:xyzzy", "thread close pays --how '[[Xyzzy]] does.'")


@pytest.mark.parametrize("line", ["note Seen --about xyzzy", "thread add Seen --about xyzzy"])
def test_the_game_master_is_told_what_a_reveal_leaves_secret(line):
    table = campaign("npc add Xyzzy --secret", line)
    what = table.campaign.head if line.startswith("note") else "seen"
    assert '"Xyzzy" is still secret' in table(f"reveal {what}")
    assert "Xyzzy" not in table("log --for players")


def test_only_the_game_masters_brief_says_what_is_prepared():
    table = campaign("""mission prepare conquest north-oaks --from 'map = "S . ."'""")
    assert table.json("brief")["standing"]["Prepared (secret)"] == "conquest north-oaks"
    assert table("brief --for players") == campaign()("brief --for players")


def test_undo_says_which_secrets_it_took_back(table):
    taken = table("npc add Xyzzy --secret", "note Waits --about xyzzy", "undo 2")
    assert "(secret) Xyzzy enters" in taken
    assert "(secret) Waits" in taken
