"""Prints the figures behind docs/performance.md, or the parts of them that are named."""

import compileall
import platform
import sqlite3
import sys

from benchmarks import browser, journals, terminal
from benchmarks.campaigns import WORK
from benchmarks.rows import HEADING

PARTS = {"terminal": terminal.measure, "browser": browser.measure, "journals": journals.measure}
LAYERS = ("application", "cli", "content", "domain", "migrations", "projections", "store", "web")


def main(parts: list[str]) -> None:
    if not set(parts) <= set(PARTS):
        sys.exit(f"The parts are {', '.join(PARTS)}.")
    WORK.mkdir(exist_ok=True)
    for folder in LAYERS:
        compileall.compile_dir(WORK.parents[1] / folder, quiet=1)
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}\n\n{HEADING}")
    for part in parts:
        PARTS[part]()


if __name__ == "__main__":
    main(sys.argv[1:] or list(PARTS))
