"""No file is written unasked, and no campaign is written over."""

import shutil
from pathlib import Path

import pytest

from tests.program import attempt, refused, warlog


@pytest.fixture
def file():
    warlog("new a.warlog --name Highmoor --players Ana --seed 1", "season start", "note Stonemarker")
    return Path("a.warlog")


@pytest.mark.parametrize(
    "line",
    [
        "export -o out.md",
        "backup out.md",
        "dump -o out.md",
        "-c out.md note Hi",
        "new out.md --name A --players P",
    ],
)
def test_a_script_cannot_write_a_file(file, line):
    assert attempt("run -", stdin=line).status in (1, 2)
    assert not Path("out.md").exists()


def test_nothing_is_overwritten_without_force_and_a_campaign_never_is(file):
    shutil.copy(file, "copy.db")
    Path("out.md").write_text("Mine")
    assert attempt("export -o out.md").status == 1
    assert Path("out.md").read_text() == "Mine"
    warlog("export -o out.md --force")
    for line in (
        "export -o copy.db --force",
        "dump -o a.warlog --force",
        "backup copy.db",
        "demo copy.db",
    ):
        refused(f"-c a.warlog {line}", "never overwritten", status=3)
    assert Path("copy.db").read_bytes() == file.read_bytes()
