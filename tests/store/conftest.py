from pathlib import Path

import pytest

from tests.program import warlog


@pytest.fixture
def file():
    """A campaign of three entries, the last of them the note Stonemarker."""
    warlog("new a.warlog --name Highmoor --players Ana --seed 1", "season start", "note Stonemarker")
    return Path("a.warlog")
