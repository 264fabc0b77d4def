"""Installed outside the checkout, warlog has all that it needs."""

import os
import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.program import ROOT

LEFT_OUT = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "tests", "docs")


def run(*command, **how):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    return subprocess.run(command, check=True, capture_output=True, text=True, env=environment, **how).stdout


@pytest.mark.posix("it needs git, and a virtual environment of links")
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_demo_runs_from_an_install(source):
    shutil.copytree(ROOT, "source", ignore=LEFT_OUT)
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "./source")
        [wanted] = Path().glob("*.whl")
    else:
        for line in ("init", "add .", "-c user.name=Test -c user.email=test@example.org commit -m Copy"):
            run("git", *line.split(), cwd="source")
        wanted = f"git+{Path('source').absolute().as_uri()}"
    venv.create("env", symlinks=True)
    run(sys.executable, "-m", "pip", "--python", "env/bin/python", "install", "--no-deps", str(wanted))
    # The dependencies are borrowed. A path added like this does not bring the editable install along.
    [packages] = Path("env").glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(site.getsitepackages()[0])
    shutil.rmtree("source")
    assert run("env/bin/warlog", "demo", "kept.warlog").startswith("# The Chronicle of Highmoor")
    assert "<svg" in run("env/bin/warlog", "export", "--format", "html")
    for shipped in ("web/templates/base.html", "web/static/main.js", "web/static/icon.svg", "application/commands.pyi"):
        assert (packages / "warlog" / shipped).exists()
