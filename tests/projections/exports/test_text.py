"""Whatever the table types reads as it was typed, and its addresses lead where they did."""

import csv
import io
import random
import re

import pytest
from markdown_it import MarkdownIt

from tests.projections.exports.exporting import exported
from warlog.projections.command_line import quoted
from warlog.projections.exports import discord
from warlog.projections.exports.escaping import escaped
from warlog.projections.exports.markdown import markdown
from warlog.projections.exports.obsidian.links import Links
from warlog.projections.page import Bullets, Facts, Heading, Paragraph, Quote, Table

ADDRESSES = (
    "https://example.org/a_b#top",
    "https://example.org/@gm/_x_/*y*/~z?a=1&copy=2",
    "http://example.org/wiki/Mira_(hero)",
    "https://example.org/?a[]=1|2",
)
SCRAPS = (
    *"\\`*_[]<>|~$&#=%^-+:.()!@ \n\t",
    *("a", "é", "1", "100", "1st", "\n", " ", "    ", "---", "```", "amp;", "<b>", "](x)", "1. ", "7) ", "Mira"),
    *(f" {address} " for address in ADDRESSES),
    f" ({ADDRESSES[0]}). ",
)
BLOCKS = {
    "heading": (lambda text: Heading(text), {"h2"}),
    "paragraph": (Paragraph, {"p"}),
    "note": (Quote, {"blockquote", "p"}),
    "bullet": (lambda text: Bullets([text]), {"ul", "li", "p"}),
    "fact": (lambda text: Facts({"Fact": text}), {"ul", "li", "p", "strong"}),
    "cell": (lambda text: Table([""], [[text]]), {"table", "thead", "tbody", "tr", "th", "td"}),
}
ESCAPES = {
    "md": escaped,
    "obsidian": lambda text: Links({"Tam": "Tam"}, {}).escaped(text, within="Tam"),
    "discord": lambda text: escaped(text, discord._words, discord._address),
}
READER = MarkdownIt("gfm-like", {"linkify": False})
READER.normalizeLink = READER.normalizeLinkText = str


def read(text):
    """Its words, its tags and where its links lead."""
    tokens = [each for token in READER.parse(text) for each in token.children or [token]]
    words = "".join(each.content if each.type == "text" else "" if each.tag in ("a", "strong") else " " for each in tokens)
    assert not any(each.type.startswith("html") for each in tokens)
    tags = {each.tag for each in tokens} - {"", "br", "a"}
    return words.split(), tags, [each.attrs["href"] for each in tokens if each.type == "link_open"]


@pytest.mark.parametrize("format", ESCAPES)
@pytest.mark.parametrize("kind", BLOCKS)
def test_any_text_reads_as_it_was_typed(format, kind):
    chance = random.Random(f"{format} {kind}")
    block, its_tags = BLOCKS[kind]
    for _ in range(300):
        text = "".join(chance.choices(SCRAPS, k=chance.randint(1, 10))).strip() or "a"
        [written] = markdown([block(text)], ESCAPES[format])
        words, tags, links = read(written.replace("\u200b", ""))
        assert words[kind == "fact" :] == text.split(), written
        assert tags <= its_tags, written
        assert links == re.findall("|".join(map(re.escape, ADDRESSES)), text), written


@pytest.mark.parametrize("format", ["md", "obsidian", "discord", "partylog", "csv"])
def test_an_address_is_written_as_it_was_typed(table, format):
    table.with_heroes()(*(f"note {quoted(f'See {address}')}" for address in ADDRESSES[:3]), "note 'Write to a_b@example.org'")
    text = exported(table, format)
    assert all(each in text for each in (*ADDRESSES[:3], "a_b@example.org"))


@pytest.mark.parametrize("text", ["#1st", "#1-a", "#1/2", "#war", "==a==", "%%a%%", "a ^name", "$1 or $2"])
def test_obsidian_finds_no_markup_of_its_own(text):
    assert not re.search(r"(?<!\\)([#^$]|==|%%)", escaped(text))


def pieces(table, options=""):
    return table(f"export --format discord {options}").split(f"\n{discord.CUT}\n")


@pytest.mark.parametrize("detail", ["story", "full"])
def test_no_discord_piece_ends_on_a_heading(table, detail):
    table.with_heroes()
    for length in range(1700, 2000, 20):
        table(f"note {'x' * length}", "skirmish start --quick", "skirmish end success")
    for piece in pieces(table, f"--detail {detail}"):
        assert len(piece) <= discord.LIMIT
        assert not re.match(r"#+ |.*:$", piece.splitlines()[-1])


@pytest.mark.parametrize("detail", ["story", "full"])
def test_each_part_of_a_long_note_keeps_its_addresses_and_its_mark(table, detail):
    table(f"note --secret {quoted(f'Read {ADDRESSES[0]} - twice. ' * 150)}")
    parts = [row for piece in pieces(table, f"--for gm --detail {detail}") for row in piece.splitlines() if "twice" in row]
    assert len(parts) > 3
    assert all(part.startswith("> **Secret.** Read") for part in parts)
    assert "".join(parts).count(f"<{ADDRESSES[0]}>") == 150


def test_an_address_cannot_ping_everyone(table):
    table("note 'https://example.org/@everyone a@here /@everyone'")
    assert not re.search("@everyone|@here", table("export --format discord"))


@pytest.mark.parametrize("note", ["Rain fell. " * 20, "Rain fell. " * 130, "Rain fell. " * 400])
def test_an_evenings_recap_is_one_message(table, note):
    table.with_heroes()("session start --title 'The Long Road to Sightrock'", *[f"note {quoted(note)}"] * 8)
    table.mission("conquest sightrock", "mira")("mission end success")
    assert len(pieces(table, "--session 1 --detail recap")) == 1


def test_dice_and_notes_do_not_become_numbers_in_a_spreadsheet(table):
    table("season start", "gather --dice food=6,5,4 --dice timber=5,4", "note 1/2", "note 0012", "set stability=2 --why test")
    text = table("export --format csv").removeprefix("\ufeff")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert text.startswith("entry,session,season,kind,what,before,after,text\r\n")
    assert {"'6,5,4", "'5,4"} <= {row["after"] for row in rows if row["kind"] == "roll"}
    assert [row["text"] for row in rows if row["kind"] == "note"] == ["'1/2", "'0012"]
    assert (rows[-1]["before"], rows[-1]["after"]) == ("0", "2")
