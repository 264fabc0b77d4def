"""The example campaign as it was released still plays, roll for roll."""

import shutil
from pathlib import Path

from tests.program import ROOT, warlog


def test_the_released_example_ends_as_it_did():
    shutil.copy(Path(__file__).with_name("highmoor-0.1.0.txt"), "highmoor.txt")
    shutil.copy(ROOT / "examples/roster.csv", "roster.csv")
    warlog("-c played.warlog run highmoor.txt")
    state = warlog("-c played.warlog show --json").json
    assert state["stronghold"]["stability"] == 3
    assert state["stronghold"]["units"] == {"militia": 8, "infantry": 4}
