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
from warlog.cli.tools.run import Script

HERE = Path(__file__).parent


def freeze(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "campaign.warlog")
        table, states = Table(file=file), {}
        with table.campaign.batch():
            for script in SCRIPTS:
                states |= _play(table, script)
        table.campaign.close()
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript("DELETE FROM checkpoints; VACUUM")
        (folder / "campaign.warlog.xz").write_bytes(lzma.compress(file.read_bytes()))
    (folder / "states.json.xz").write_bytes(lzma.compress(json.dumps(states).encode()))
    lines = [
        f'"{part}": {{\n' + ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in held.items()) + "\n}"
        for part, held in surface().items()
    ]
    (folder / "surface.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _play(table, script):
    """Returns the state at the script's end, and at every tenth entry on the way."""
    founding, *lines = lines_of(script)
    *_, root = table.campaign.journal.back_from(table.campaign.head)
    lines = [f"goto {root}", f"amend {root} -- {founding}", *(line for line in lines if not line.startswith(("hide 2", "amend")))]
    states = {}
    for number, line in enumerate(lines, start=1):
        Script(line, script.parent, "freeze", print).play(table.campaign, None, Terminal(sys.stdout, sys.stderr))
        if number % 10 == 0 or number == len(lines):
            states[table.campaign.head] = table.state
    return states


if __name__ == "__main__":
    freeze(HERE / sys.argv[1])
