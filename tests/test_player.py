"""What must hold after any legal play at all."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.player import Player, assert_replays
from tests.table import Table, dump
from warlog.application import commands
from warlog.domain.model.world import World
from warlog.projections.command_line import line_for

seeds = st.integers(0, 10**6)


def played(seed, steps, **manner):
    table = Table("--allies sunriders,gravewood", seed=seed).with_heroes()
    player = Player(table, seed, **manner)
    for _ in range(steps):
        player.step()
    return table, player


@settings(max_examples=12)
@given(seeds, st.integers(0, 250))
def test_every_listed_action_is_accepted(seed, steps):
    table, _ = played(seed, steps, encounters=seed % 2 == 1)
    before = table.snapshot()
    for offer in table.campaign.actions():
        table(line_for(offer.command), "undo")
        assert table.snapshot() == before


@settings(max_examples=6)
@given(seeds)
def test_undo_after_any_command_gives_back_the_same_state(seed):
    table, player = played(seed, 0, encounters=seed % 2 == 1)
    for _ in range(50):
        shown = table.json("show")
        if player.careful_step():
            table("undo")
            assert table.json("show") == shown
            table("redo")


@settings(max_examples=4)
@given(seeds)
def test_any_entry_shows_what_was_shown_then_on_abandoned_lines_too(seed):
    table, player = played(seed, 0, encounters=seed % 2 == 1)
    shown = {}
    for _ in range(130):
        player.step()
        shown[table.campaign.head] = table.state
        if player.random.random() < 0.1:
            table.campaign.do(commands.Undo(what=str(player.random.randint(1, 3))))
    for entry in player.random.sample(list(shown), 30):
        assert table.json(f"show --at {entry}") == {"ok": True} | shown[entry]


@settings(max_examples=4)
@given(seeds)
def test_a_load_from_a_checkpoint_equals_a_full_replay(seed):
    table, _ = played(seed, 230, encounters=seed % 2 == 1)
    history = table.campaign.history()
    world = World()
    for entry in history.journal.entries(range(1, history.head + 1)):
        world.replay(entry.events)
    history.head_cache.world = None
    assert dump(table.world) == dump(world)


@settings(max_examples=6)
@given(seeds)
def test_a_refusal_changes_nothing(seed):
    table, player = played(seed, 0, encounters=seed % 2 == 1)
    stale = [line_for(player.step()) for _ in range(60)]
    refusals = 0
    for line in player.random.sample(stale, 20):
        before = table.snapshot()
        status, _, _ = table.attempt(line)
        if status:
            refusals += 1
            assert table.snapshot() == before
    assert refusals


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_campaign_replays_from_its_events_and_from_its_commands(seed):
    table, player = played(seed, 0)
    player.finish_campaign()
    assert_replays(table)


def test_always_taking_the_first_action_ends_the_campaign():
    table, player = played(3, 0, sensible=1)
    player.finish_campaign()
    assert table.state["outcome"]
    assert table.offered == []
