import csv
import io
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

from tests.player import Player
from tests.program import warlog
from tests.table import Table
from warlog.application import Campaign
from warlog.domain.catalogue import every_event
from warlog.projections.command_line import quoted
from warlog.projections.narration import wording_of

FOR_PLAYERS = ("md", "html", "obsidian", "discord", "partylog", "csv")
HOSTILE = (
    "<b>Bold",
    "[red]Red",
    "=1+1",
    "@everyone",
    "a|b",
    "[[x]] ```y",
    "../../up",
    "*star* #tag",
)


def exported(table, format, options=""):
    if format != "obsidian":
        return table(f"export --format {format} {options}")
    table(f"export --format obsidian -o vault --force {options}")
    return "\n".join(f"{path}\n{path.read_text()}" for path in Path("vault").rglob("*.md"))


def test_every_event_has_its_wording():
    assert len(every_event()) > 150
    assert all(callable(wording_of(event)) for event in every_event().values())


@pytest.fixture
def secrets():
    table = Table(seed=918273645).with_heroes()
    table("note MARKER-1 --secret --about echo", "note MARKER-2", f"hide {table.campaign.head + 2}")
    table(
        "set stability=2 --why MARKER-3",
        "note MARKER-4",
        "undo",
        "mark MARKER-5",
        "note Public --by MARKER-6",
    )
    table(
        "skirmish start --no-map",
        "skirmish foe Rat --cap 1",
        "skirmish attack rat --bonus 1 --why MARKER-7",
    )
    return table


@pytest.mark.parametrize("format", FOR_PLAYERS)
def test_no_secret_reaches_a_players_export(secrets, format):
    text = exported(secrets, format)
    assert "Public" in text
    assert not re.search("marker|918273645", text, re.IGNORECASE)
    assert "MARKER-1" in exported(secrets, format, "--for gm")


@pytest.mark.parametrize("as_json", ["", "--json"])
def test_no_secret_reaches_a_players_view(secrets, as_json):
    lines = [
        "show",
        "show echo",
        "show encounter",
        "log",
        "log --grep marker",
        "log --about echo",
        "replay",
        "replay --step",
        "diff 1",
        "why stability",
    ]
    for line in lines:
        text = secrets(f"{line} --for players {as_json}")
        assert not re.search('marker|918273645|"command": "', text, re.IGNORECASE), line
    assert "MARKER-3" in secrets("why stability")
    for format in ("script", "setup"):
        secrets.refused(f"export --format {format}")


@pytest.fixture
def hostile(table):
    for name in HOSTILE:
        table(f"hero add {quoted(name)}", f"note {quoted(name)}")
    table.set(f"name={HOSTILE[0]}")("skirmish start --quick")
    return table


class Text(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", set()
        self.feed(html)

    def handle_data(self, data):
        self.text += data

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)


@pytest.mark.parametrize("format", ["md", "html"])
def test_names_stay_text_on_a_page(hostile, format):
    text = exported(hostile, format)
    page = Text(text if format == "html" else MarkdownIt("gfm-like", {"linkify": False}).render(text))
    assert all(f"{name} joins the heroes" in page.text for name in HOSTILE)
    assert not page.tags & {"b", "em", "a", "script", "link", "img"}
    assert format == "md" or "svg" in page.tags


def test_names_stay_text_in_a_terminal(hostile):
    hostile("note $'\\u001b[31mRed'")
    assert all(name in hostile("show heroes") for name in HOSTILE)
    assert "\x1b" not in hostile("log")


def test_discord_pieces_fit_and_cannot_ping(hostile):
    hostile(
        f"note {'x' * 5000}",
        f"note {quoted(chr(0x1F409) * 3000)}",
        "note '--- 8< ---'",
        'note "<@123> @here"',
    )
    text = exported(hostile, "discord")
    pieces = re.split(r"(?m)^--- 8< ---$", text)
    assert len(pieces) > 5
    assert all(0 < len(piece.encode("utf-16-le")) // 2 <= 2000 for piece in pieces)
    assert not re.search(r"@\w|^\|", text, re.MULTILINE)
    assert text.count("x") >= 5000


def test_no_cell_of_the_csv_is_a_formula(hostile):
    hostile("skirmish end success", "season start --dice ++0-", "set stability=-2 --why test")
    text = exported(hostile, "csv")
    rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
    assert text.startswith("\ufeff")
    assert [cell for row in rows for cell in row.values() if cell[:1] in (*"=+-@",)] == ["-2"]
    assert {"roll", "change", "note"} == {row["kind"] for row in rows}


def test_every_wikilink_leads_to_a_note_inside_the_folder(hostile):
    text = exported(hostile, "obsidian")
    notes = list(Path().rglob("*.md"))
    links = set(re.findall(r"(?<!\\)\[\[([^\]]+)\]\]", re.sub(r"(?s)```text.*?```|(?m:^title: [^\n]*)", "", text)))
    assert all(note.parts[0] == "vault" for note in notes)
    assert len(links) > 10
    assert links <= {note.stem for note in notes}
    assert all(yaml.safe_load(note.read_text().split("---\n")[1])["title"] for note in notes)


def test_partylog_has_its_front_matter_scenes_and_notation(hostile):
    hostile("skirmish end success", "hero add Mira --skills fighting=4", "session start")
    hostile(
        "skirmish start --no-map --heroes mira",
        "skirmish foe Rat --cap 0",
        'skirmish attack rat --dice "0 +2" --ok',
    )
    text = exported(hostile, "partylog")
    assert yaml.safe_load(text.split("---\n")[1])["players"] == ["Ana", "Ben", "Cai"]
    assert "## Session 1\n" in text
    assert "@(Mira) attacks Rat with Fighting.\nd: 4 vs 2 -> success\n=> Rat takes 2" in text
    assert all(line == "```" for line in text.splitlines() if "`" in line)


def test_a_session_log_has_a_recap_and_leaves_out_undone_play(table):
    table.with_heroes()(
        "session start --title Thaw --date 2026-03-01",
        "season start",
        "gather --dice food=6,6,6 --dice timber=4,4",
    )
    table(
        "note Regretted",
        "undo",
        "build barracks",
        "feed",
        "upkeep end",
        "mission plan conquest sightrock",
    )
    table("mission start mira", "note Rain.", "mission end success", "session end", "note Later")
    text = table("export --session 1")
    assert re.findall(r"(?m)^#+ (.*)", text) == [
        *("Highmoor, Session 1: Thaw", "In brief", "Where things stand", "What is next"),
        *("Spring, year 1", "Conquest of Sightrock"),
    ]
    assert all(
        each in text
        for each in ("- Conquest of Sightrock: success. Sightrock joins Highmoor.", "- Built: Barracks.", "4 (was 3)", "> Rain.")
    )
    assert not any(each in text for each in ("Regretted", "Later", "joins the heroes"))


@pytest.mark.parametrize("seed", range(4))
def test_an_exported_script_makes_a_campaign_in_the_same_state(seed):
    table = Table("--option randomizer=deck" * (seed == 1), seed=seed).with_heroes()
    table(
        "session start",
        "note $'Two\\nlines, \"quoted\" and \\\\ $HOME'",
        "note -- --dashes",
        "mark early",
    )
    player = Player(table, seed, encounters=True)
    for step in range(500):
        player.step()
        if step % 50 == 49:
            table("undo 3")
    Path("script.txt").write_text(table("export --format script --for gm"))
    warlog("-c again.warlog run script.txt")
    with Campaign.open("again.warlog") as campaign:
        again = Table(campaign=campaign)
        assert again.state | {"entry": 0} == table.state | {"entry": 0}
        assert again("export") == table("export")


def test_a_note_that_an_export_no_longer_writes_is_named(table):
    table.set("season=summer")("note Oops")
    table("export --format obsidian -o vault", "undo 2")
    assert "Seasons/Year 1 Summer.md" in table("export --format obsidian -o vault --force")
