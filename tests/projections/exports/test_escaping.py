"""Names and notes stay text in every format, whatever they hold."""

import csv
import io
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

from tests.projections.exports.exporting import exported
from warlog.projections.command_line import quoted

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


@pytest.fixture
def hostile(table):
    for name in HOSTILE:
        table(f"hero add {quoted(name)}", f"note {quoted(name)}")
    table.set(f"name={HOSTILE[0]}")("skirmish start --quick")
    return table


class Text(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text = ""
        self.tags = set()
        self.feed(html)

    def handle_data(self, data):
        self.text += data

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)


@pytest.mark.parametrize("format", ["md", "html", "sheets"])
def test_names_stay_text_on_a_page(hostile, format):
    text = exported(hostile, format)
    if format == "md":
        text = MarkdownIt("gfm-like", {"linkify": False}).render(text)
    page = Text(text)
    assert all(name in page.text for name in HOSTILE)
    assert not page.tags & {"b", "em", "a", "link", "img"}
    assert format != "md" or "script" not in page.tags
    assert format != "html" or "svg" in page.tags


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
    assert [cell for row in rows for cell in row.values() if cell[:1] in ("=", "+", "-", "@")] == ["-2"]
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
