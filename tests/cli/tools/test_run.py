"""Scripts."""

from pathlib import Path

import pytest

from tests.program import attempt, refused, warlog

NEW = "new a.warlog --name Highmoor --players Ana,Ben --seed 1"


def test_a_script_is_kept_whole_or_names_the_line_that_failed():
    script = "# An evening\nnew --name A --players P\n\nwarlog season start\nfeed\n"
    ran = attempt("-c a.warlog run -", stdin=script)
    assert ran.status == 1
    assert "line 5" in ran.err
    assert ran.out == ""
    assert list(Path().iterdir()) == []
    warlog("-c a.warlog run -", stdin=script.replace("feed", "gather"))
    refused("run -", "line 2 failed", status=1, stdin="feed\nseason start")
    assert warlog("run - --dry-run", "show --json", stdin="feed").json["entry"] == 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_from_a_word_processor_reads_the_same(encoding):
    Path("evening.txt").write_text(
        "NOTE \u201cZoë\u2019s toll\u201d \u2013secret\r\nSet stability=\u20132 --why \u2018a b\u2019\r\n",
        encoding,
        newline="",
    )
    warlog(NEW, "run evening.txt")
    assert warlog("log -n 2 --json").json["entries"][0]["command"] == 'note "Zoë\u2019s toll" --secret'
    assert warlog("show --json").json["stronghold"]["stability"] == -2


def test_a_script_that_founds_needs_a_name_for_the_file():
    refused("run -", "Name the file to make", status=2, stdin="new --name A --players P")


def test_a_script_may_ask_a_question():
    assert "Nothing has changed it" in warlog(NEW, "run -", stdin="why stability").out


def test_a_long_line_that_fails_is_quoted_in_part():
    warlog(NEW)
    refused("run -", "x...\n", status=2, stdin="x" * 200)
