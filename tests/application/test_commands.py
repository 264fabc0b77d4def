"""The commands as classes, for programs, editors and type checkers."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.program import ROOT
from warlog.application import catalogue, commands


def test_a_nested_command_is_given_to_python_as_an_object():
    with pytest.raises(ValueError, match="as an object"):
        commands.Amend(entry=3, command="note Hello")


def test_every_command_is_listed_under_its_words_run_together():
    assert commands.UpkeepEnd.words == "upkeep end"
    assert dir(commands) == commands.__all__
    assert {getattr(commands, name) for name in dir(commands)} == set(catalogue.every_declaration().values())


def test_a_misspelt_command_is_no_attribute():
    with pytest.raises(AttributeError, match="no command Mustr"):
        commands.Mustr()


def test_naming_a_command_loads_no_encounter_and_no_database():
    program = "import sys; from warlog.application import commands; commands.Muster; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "warlog.domain.encounters.skirmish" not in loaded
    assert "sqlalchemy" not in loaded


CHECKED = """\
from warlog.application import commands
reveal_type(commands.Muster(unit="militia"))
commands.Mustr(unit="militia")
commands.Muster(unit="militia", cuont=2)
"""


@pytest.mark.posix("mypy finds the package through links")
def test_mypy_knows_each_commands_class_and_sees_what_is_misspelt():
    program = Path("program.py").absolute()
    program.write_text(CHECKED)
    checked = subprocess.run([sys.executable, "-m", "mypy", program], cwd=ROOT, capture_output=True, text=True)
    assert f'Revealed type is "{commands.Muster.__module__}.Muster"' in checked.stdout
    assert 'has no attribute "Mustr"' in checked.stdout
    assert 'Unexpected keyword argument "cuont"' in checked.stdout
