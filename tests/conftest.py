import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.table import Table

pytest_plugins = ["tests.browsers", "tests.databases"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("WARLOG_CAMPAIGN", raising=False)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("settings")))


@pytest.fixture
def table():
    """A new campaign with three players and nothing else."""
    return Table()


def pytest_runtest_setup(item):
    if sys.platform == "win32" and (mark := item.get_closest_marker("posix")):
        pytest.skip(f"Not on Windows: {mark.args[0]}.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI nothing may be skipped: {report.longrepr}"
    return report
