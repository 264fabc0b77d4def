"""Whatever the game master keeps back is in no view or export of the players'."""

import re

import pytest

from tests.projections.exports.exporting import FORMATS, exported
from tests.table import Table


@pytest.fixture
def secrets():
    table = Table(seed=918273645).with_heroes()
    table("note MARKER-1 --secret --about echo", "note MARKER-2", f"hide {table.campaign.head + 2}")
    table(
        "set stability=2 --why MARKER-3",
        "note MARKER-4",
        "undo",
        "mark MARKER-5",
        "note Public --by MARKER-6",
    )
    table(
        "skirmish start --no-map",
        "skirmish foe Rat --cap 1",
        "skirmish attack rat --bonus 1 --why MARKER-7",
    )
    return table


@pytest.mark.parametrize("format", FORMATS)
def test_no_secret_reaches_a_players_export(secrets, format):
    text = exported(secrets, format)
    assert "Public" in text
    assert not re.search("marker|918273645", text, re.IGNORECASE)
    assert "MARKER-1" in exported(secrets, format, "--for gm")


@pytest.mark.parametrize("as_json", ["", "--json"])
def test_no_secret_reaches_a_players_view(secrets, as_json):
    lines = [
        "show",
        "show echo",
        "show encounter",
        "log",
        "log --grep marker",
        "log --about echo",
        "replay",
        "replay --step",
        "diff 1",
        "why stability",
    ]
    for line in lines:
        text = secrets(f"{line} --for players {as_json}")
        assert not re.search('marker|918273645|"command": "', text, re.IGNORECASE), line
    assert "MARKER-3" in secrets("why stability")
    for format in ("script", "setup"):
        secrets.refused(f"export --format {format}", "holds the game master's secrets")
