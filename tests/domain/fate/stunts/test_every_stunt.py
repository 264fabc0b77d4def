"""Run as a program, this prints the stunts that pytest finds marked as tested."""

import subprocess
import sys
from pathlib import Path

import pytest

from warlog.content.library import Library
from warlog.domain.model.characters.stunts import Stunt

DOMAIN_TESTS = Path(__file__).parents[2]


class MarkedStunts:
    def pytest_collection_finish(self, session):
        for test in session.items:
            for mark in test.iter_markers("stunt"):
                print(*mark.args)


def test_every_stunt_has_a_test_and_every_mark_names_a_stunt():
    collected = subprocess.run([sys.executable, __file__], capture_output=True, text=True, check=True)
    assert set(collected.stdout.split()) == set(Library().all(Stunt))


if __name__ == "__main__":
    sys.exit(pytest.main([str(DOMAIN_TESTS), "--collect-only", "-p", "no:terminal"], plugins=[MarkedStunts()]))
