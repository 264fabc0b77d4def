"""A one-off command loads only what it needs."""

import subprocess
import sys

import pytest

from tests.program import warlog

NEW = "new a.warlog --name Highmoor --players Ana,Ben --seed 1"


@pytest.mark.parametrize(
    "arguments",
    [
        ["--help"],
        ["muster", "--help"],
        ["export", "--help"],
        ["odds", "check", "1", "--against", "1"],
    ],
)
def test_help_does_not_import_the_database(arguments):
    code = f"import sys; from warlog.cli.main import main; main({arguments}); sys.exit('sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


@pytest.mark.parametrize("line", ["undo", "log", "show encounter", "skirmish pass"])
def test_a_command_in_a_skirmish_imports_no_other_kind_of_encounter(line):
    warlog(NEW, "skirmish start --quick", "skirmish pass")
    code = (
        f"import sys; from warlog.cli.main import main; assert main({line.split()}) == 0; "
        "sys.exit('warlog.domain.encounters.warfare' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
