"""Record a release: `python -m tests.release.freeze NAME` makes the folder NAME beside this file.

Its campaign has a line for each script, each from a founding of its own.
"""

import json
import lzma
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.release.surface import surface
from tests.scripted import SCRIPTS, lines_of
from tests.table import Table
from warlog.cli.console.terminal import Terminal
from warlog.cli.tools.scripts import Script

HERE = Path(__file__).parent


def freeze(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "campaign.warlog")
        table = Table(file=file)
        states = {}
        with table.campaign.batch():
            for script in SCRIPTS:
                states |= _play(table, script)
        table.campaign.close()
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript("DELETE FROM checkpoints; VACUUM")
        (folder / "campaign.warlog.xz").write_bytes(lzma.compress(file.read_bytes()))
    (folder / "states.json.xz").write_bytes(lzma.compress(json.dumps(states).encode()))
    parts = [f'"{name}": {_one_key_a_row(part)}' for name, part in surface().items()]
    (folder / "surface.json").write_text("{\n" + ",\n".join(parts) + "\n}\n")


def _one_key_a_row(part):
    rows = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in part.items()]
    return "{\n" + ",\n".join(rows) + "\n}"


def _play(table, script):
    """Returns the state at the script's end, and at every tenth entry on the way."""
    founding, *rest = lines_of(script)
    *_, root = table.campaign.journal.back_from(table.campaign.head)
    # These name entries by number, and the numbers are not the script's own here.
    rest = [line for line in rest if not line.startswith(("hide 2", "amend"))]
    lines = [f"goto {root}", f"amend {root} -- {founding}", *rest]
    terminal = Terminal(sys.stdout, sys.stderr)
    states = {}
    for number, line in enumerate(lines, start=1):
        Script(line, script.parent, "freeze", print).play(table.campaign, terminal)
        if number % 10 == 0 or number == len(lines):
            states[table.campaign.head] = table.state
    return states


if __name__ == "__main__":
    freeze(HERE / sys.argv[1])
