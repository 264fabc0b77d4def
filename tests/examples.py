"""The examples in the manual. `python -m tests.examples [PAGE...]` writes their real output in.

A command that is shown with output is shown with all of it, unless a line of `...` stands for the
rest. One that is shown with none only sets the scene, and must be accepted.
"""

import os
import re
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

from tests.program import ROOT, attempt

MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
GAP = "..."

_CONSOLE = re.compile(r"(?ms)(?<=^```console\n).*?(?=^```$)")
_STEP = re.compile(r"(?m)^\$ warlog (.*)\n((?:(?!\$ warlog ).*\n)*)")


class Step(NamedTuple):
    line: str
    shown: str
    status: int
    printed: str

    @property
    def is_true(self):
        if not self.shown:
            return self.status == 0
        lines = ("(?:.*\n)*" if each == GAP else re.escape(f"{each}\n") for each in self.shown.splitlines())
        return re.fullmatch("".join(lines), self.printed) is not None

    @property
    def refreshed(self):
        is_whole = self.shown and GAP not in self.shown.splitlines()
        return f"$ warlog {self.line}\n{self.printed if is_whole else self.shown}"


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


def play(page):
    """In the working folder, where the page's first TOML block is saved under the page's name."""
    shutil.copytree(ROOT / "examples", "examples")
    Path(f"{page.stem}.toml").write_text("".join(blocks(page, "toml")[:1]), "utf-8")
    for block in _CONSOLE.findall(page.read_text("utf-8")):
        for line, shown in _STEP.findall(block):
            ran = attempt(line)
            printed = "".join(f"{each.rstrip()}\n" for each in (ran.err + ran.out).strip("\n").splitlines())
            yield Step(line, shown, ran.status, printed)


def refresh(page):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        steps = list(play(page))
    coming = iter(steps)

    def refreshed(block):
        return _STEP.sub(lambda _: next(coming).refreshed, block[0])

    page.write_text(_CONSOLE.sub(refreshed, page.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    os.environ["COLUMNS"] = "80"
    os.environ.pop("WARLOG_CAMPAIGN", None)
    for page in [Path(each).resolve() for each in sys.argv[1:]] or MANUAL:
        refresh(page)
