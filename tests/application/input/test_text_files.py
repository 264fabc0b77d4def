"""Text as people save it, in a file or a pipe."""

from pathlib import Path

import pytest

from tests.program import attempt, refused, warlog
from warlog.domain.core import limits

UNICODE = [(name, "Zoë, Иван и カイ") for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")]
CODE_PAGES = [
    ("windows-1252", "François, Hélène, Noël"),
    ("windows-1252", "José Muñoz"),
    ("windows-1252", "Anaïs"),
    ("windows-1252", "Irène"),
    ("windows-1252", "Zoë\u2019s"),
    ("windows-1251", "Иван Грозный"),
    ("windows-1251", "Старый страж северной башни"),
    ("cp932", "山田太郎"),
    ("cp932", "北の塔の最後の守り手"),
    ("cp866", "Старый страж северной башни"),
]
WAYS_IN = ["run notes.txt", "run -", "shell"]


@pytest.fixture(autouse=True)
def campaign():
    warlog("new a.warlog --name Highmoor --players Ana")


def noted(line, text, encoding):
    """Returns the note as it was stored, and the warnings."""
    saved = f"note {text}\r\n".encode(encoding)
    Path("notes.txt").write_bytes(saved)
    warnings = warlog(line, stdin=saved).err
    return warlog("log -n 1 --json").json["entries"][0]["text"], warnings


@pytest.mark.parametrize("line", WAYS_IN)
@pytest.mark.parametrize(("encoding", "text"), UNICODE)
def test_unicode_is_read_without_a_word(line, encoding, text):
    assert noted(line, text, encoding) == (text, "")


@pytest.mark.parametrize("line", WAYS_IN)
@pytest.mark.parametrize(("encoding", "text"), CODE_PAGES)
def test_a_code_page_is_read_and_named(line, encoding, text):
    stored, warning = noted(line, text, encoding)
    assert stored == text
    assert f"taken for {encoding}" in warning
    assert "--encoding" in warning


@pytest.mark.parametrize("line", WAYS_IN)
@pytest.mark.parametrize(("encoding", "text"), [("cp1250", "Łucja"), ("cp1251", "Ян")])
def test_what_is_too_short_to_tell_is_warned_of_and_can_be_named(line, encoding, text):
    assert "--encoding" in noted(line, text, encoding)[1]
    assert noted(f"{line} --encoding {encoding}", text, encoding) == (text, "")


def test_every_file_that_a_command_names_takes_the_encoding():
    Path("heroes.csv").write_bytes("Name\nŁucja\n".encode("cp1250"))
    assert "windows-1252" in warlog("hero import heroes.csv --dry-run --json").json["warnings"][0]
    assert "Łucja joins" in warlog("hero import heroes.csv --encoding cp1250").out
    assert "Łucja joins" in warlog("amend 2 --encoding cp1250 -- hero import heroes.csv").out
    Path("setup.toml").write_bytes('name = "Łódź"\nplayers = ["Ana"]\n'.encode("cp1250"))
    assert "Łódź" in warlog("new b.db --from setup.toml --encoding cp1250").out


@pytest.mark.parametrize("line", WAYS_IN)
@pytest.mark.parametrize("encoding", ["klingon", "hex", "utf-16", "utf-8"])
def test_an_encoding_that_is_unknown_or_does_not_fit_keeps_nothing(line, encoding):
    saved = "note Zoë\n".encode("cp1252")
    Path("notes.txt").write_bytes(saved)
    assert "encoding" in attempt(f"{line} --encoding {encoding}", stdin=saved).err
    assert warlog("show --json").json["entry"] == 1


@pytest.mark.parametrize("line", ["note Zo\udceb", "hero add \udcc8\udce2an", "note Hi --by Zo\udceb"])
def test_an_argument_that_is_not_unicode_is_refused_rather_than_clipped(line):
    ran = attempt(f"{line} --json")
    assert ran.status == 2
    assert "not Unicode" in ran.json["error"]["message"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_unicode_file_stays_unicode_beside_one_whose_encoding_is_named(encoding):
    Path("a.csv").write_bytes("Name\nZoë\n".encode(encoding))
    Path("b.csv").write_bytes("Name\nŁucja\n".encode("cp1250"))
    heroes = warlog("hero import a.csv b.csv --encoding windows-1250", "show --json").json["heroes"]
    assert [hero["name"] for hero in heroes.values()] == ["Zoë", "Łucja"]


def test_what_is_not_text_or_is_too_large_is_refused():
    Path("binary.csv").write_bytes(b"Name\nMira\x00\n")
    refused("hero import binary.csv", "not a text file", status=2)
    Path("huge.csv").write_bytes(b"x" * (limits.FILE_BYTES + 1))
    refused("hero import huge.csv", "limit on the size", status=2)
