"""In every format and at every detail, a secret is marked for the GM and absent for players."""

import re

import pytest

from tests.projections.exports.exporting import FORMATS, exported
from warlog.projections.exports.detail import Detail

SECRETS = ("Xyzzy waits", "Xyzzy slipped", "Xyzzy rises", "Xyzzy fell", "Xyzzy-Born")


@pytest.fixture
def secretive(table):
    table.with_heroes()("session start", "note 'Xyzzy slipped' --about mira")
    table(f"hide {table.state['entry']}", "npc add Plugh --in sightrock --aspect Xyzzy-Born --secret")
    table("thread add 'Xyzzy rises' --about mira --secret", "thread close rises --how 'Xyzzy fell'")
    table("skirmish start --quick", "note 'Xyzzy waits for [[Tam]]' --secret", "skirmish end success")
    return table


@pytest.mark.parametrize("detail", Detail)
@pytest.mark.parametrize("format", FORMATS)
def test_players_have_none(secretive, format, detail):
    text = exported(secretive, format, f"--detail {detail}")
    assert not re.search("xyzzy|plugh|Regions.Sightrock", text, re.IGNORECASE)


@pytest.mark.parametrize("detail", Detail)
@pytest.mark.parametrize("format", FORMATS)
def test_the_game_master_has_each_marked(secretive, format, detail):
    text = exported(secretive, format, f"--detail {detail} --for gm")
    if format == "html":
        text = re.sub(r"</(p|li|blockquote|tr)>", "\n", " ".join(text.split()))
    if format == "obsidian":
        # A secret's own note is marked once, in its heading.
        text = re.sub(r"(?ms)^vault.(People|Threads).*?^# \(secret\).*?<!-- warlog:end", "", text)
    rows = [row for row in text.splitlines() if any(secret in row for secret in SECRETS)]
    assert any("Xyzzy waits" in row for row in rows)
    assert [row for row in rows if "secret" not in row.casefold()] == []


@pytest.mark.parametrize("format", ["md", "discord", "obsidian"])
def test_the_record_marks_what_the_rules_keep_from_players(table, format):
    assert "(secret) The seed is 1." in exported(table, format, "--detail full --for gm")
