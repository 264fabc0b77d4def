"""Tab in real system shells."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ASKING = {
    "bash": "source ./script; COMP_WORDS=(warlog season st); COMP_CWORD=2; _warlog_completion warlog; echo $COMPREPLY",
    "zsh": "compdef() {}; _arguments() { echo $@ }; source ./script; words=(warlog season st); CURRENT=3; _warlog_completion",
    "fish": "source script; complete --do-complete 'warlog season st'",
}


@pytest.mark.parametrize("name", ASKING)
def test_completion_works_in_a_system_shell(name):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed.")
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    asking = f"warlog --show-completion > script; {ASKING[name]}"
    assert "start" in subprocess.run([name, "-c", asking], env=env, capture_output=True, text=True).stdout
