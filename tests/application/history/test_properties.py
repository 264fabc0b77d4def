"""Mending and merging, on the test player's campaigns and on the released one."""

import random
import shutil
from collections import Counter

import pytest

from tests.application.history.released import released_table
from tests.player import Player
from tests.table import Table, command, dump
from warlog.application import Campaign, commands
from warlog.application.history.misfits import Misfits
from warlog.projections.command_line import line_for

RELEASED = "released"


@pytest.fixture(params=[1, 2, 3, RELEASED])
def played(request):
    """A campaign in the file ours.warlog, and the chance that the test is to use."""
    if request.param == RELEASED:
        return released_table("ours.warlog"), random.Random(0)
    table = Table("--allies sunriders,gravewood", seed=request.param, file="ours.warlog").with_heroes()
    chance = random.Random(request.param)
    play_on(table, chance, 80)
    return table, chance


def play_on(table, chance, steps):
    """With the odd undo, mark, note and session."""
    player = Player(table, chance.random(), encounters=True)
    asides = ("undo", "mark here", "session start", "session end", "note {}", "note {} --secret")
    with table.campaign.batch():
        for _ in range(steps):
            if chance.random() < 0.2:
                table.attempt(chance.choice(asides).format(chance.random()))
            else:
                player.step()


def entries_of(table):
    """All but merges, without what differs from copy to copy."""
    journal = table.campaign.journal
    rows = journal.rows(range(1, journal.tip() + 1))
    return Counter(
        (row.header.time, row.header.author, row.header.command.partition("}")[0], row.header.rolls, tuple(row.events))
        for row in rows
        if not row.header.command.startswith('["merge"')
    )


def test_dropping_an_entry_and_putting_it_in_again_gives_the_same_state(played):
    table, chance = played
    mended = 0
    for entry in chance.sample(table.json("log -n 30")["entries"][1:], 12):
        history = table.campaign.history()
        number = history.line().copy_of(entry["entry"])
        parent = history.header(number).parent
        head, expected = table.snapshot()
        try:
            report = table.campaign.do(commands.Amend(entry=number, drop=True))
        except Misfits:
            continue
        if "again," in report.text or "other dice" in report.text:
            table(f"goto {head}")
            continue
        again = command(entry["command"])
        dice = [f"{roll['label']}={roll['faces']}" for roll in entry["rolls"]]
        table(line_for(commands.Amend(entry=parent, after=True, command=again, dice=dice)))
        assert dump(table.world) == expected
        mended += 1
    assert mended


def test_a_merge_in_either_direction_holds_every_entry_of_both(played):
    ours, chance = played
    shutil.copy("ours.warlog", "theirs.warlog")
    theirs = Table(campaign=Campaign.open("theirs.warlog"))
    play_on(ours, chance, 15)
    play_on(theirs, chance, 15)
    theirs(f"amend {theirs.campaign.head} --after -- note Forgotten")
    both = entries_of(ours) | entries_of(theirs)
    worlds = dump(ours.world), dump(theirs.world)
    shutil.copy("ours.warlog", "before.warlog")

    said = ours("merge theirs.warlog")
    theirs("merge before.warlog")
    assert entries_of(ours) == entries_of(theirs) >= both
    assert (dump(ours.world), dump(theirs.world)) == worlds
    assert "nothing that is not here" in ours("merge theirs.warlog")
    ours("goto " + said.partition("warlog goto ")[2].split()[0], "check")
    assert dump(ours.world) == worlds[1]
