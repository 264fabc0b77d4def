"""The test player, who takes random legal actions from `next`."""

import random
from collections import defaultdict

from tests.table import command, dump
from warlog.application import commands
from warlog.domain import encounters
from warlog.domain.model.world import World
from warlog.projections.command_line import line_for

USUAL_OPENING = 0.8
"""How often an encounter is opened in one of the first two ways that are offered."""
MAY_GIVE_UP = 0.02
"""How often ending or conceding an encounter is among the choices."""


class Player:
    def __init__(self, table, seed, *, sensible=0.5, encounters=False):
        """`sensible` is how often the first offer is taken. `encounters` plays conflicts out."""
        self.table = table
        self.campaign = table.campaign
        self.random = random.Random(seed)
        self.sensible = sensible
        self.encounters = encounters

    def choose(self):
        """The next action, not yet taken. None once the campaign has ended."""
        offers = [offer.command for offer in self.campaign.actions()]
        assert offers or self.table.world.campaign.outcome, "a dead end"
        if not offers:
            return None
        world = self.table.world
        openings = [] if world.encounter else [each for each in offers if _opens(each)]
        if self.encounters and openings and world.mission and not world.mission.result:
            return self.random.choice(openings[:2] if self.random.random() < USUAL_OPENING else openings)
        offers = [each for each in offers if each not in openings]
        if world.encounter and self.random.random() > MAY_GIVE_UP:
            offers = offers[:1] + [each for each in offers[1:] if not _gives_up(each)]
        if self.random.random() < self.sensible:
            return offers[0]
        by_kind = defaultdict(list)
        for each in offers:
            by_kind[each.words].append(each)
        of_one_kind = self.random.choice(list(by_kind.values()))
        return self.random.choice(of_one_kind)

    def step(self):
        """Take one action, and return it. None once the campaign has ended."""
        if chosen := self.choose():
            try:
                self.campaign.do(chosen)
            except Exception as error:
                error.add_note(f"`next` offered: {line_for(chosen)}")
                raise
        return chosen

    def careful_step(self):
        """One action, typed as a line, with undo, redo and the players' view tried on it."""
        before = self.table.snapshot()
        chosen = self.choose()
        if chosen is None:
            return None
        assert command(line_for(chosen)) == chosen
        self.table(line_for(chosen))
        after = self.table.snapshot()
        self.campaign.do(commands.Undo())
        assert self.table.snapshot() == before
        self.campaign.do(commands.Redo())
        assert self.table.snapshot() == after
        if self.table.world.encounter:
            self.table("show encounter", "show encounter --for players --json")
        return chosen

    def finish_encounter(self, *, careful=0.0, limit=3000):
        """`careful` is the share of steps on which undo and redo are tried."""
        for _ in range(limit):
            if self.table.world.encounter is None:
                return
            if self.random.random() < careful:
                self.careful_step()
            else:
                self.step()
        raise AssertionError(f"The encounter has not ended after {limit} actions.")

    def finish_campaign(self, limit=30_000):
        for _ in range(limit):
            if self.step() is None:
                return
        raise AssertionError(f"The campaign has not ended after {limit} actions.")


def assert_replays(table):
    """The stored events alone rebuild the world, and the stored commands and rolls do too."""
    history = table.campaign.history()
    expected = dump(table.world)
    world = World()
    for entry in history.entries(history.line_to(history.head)):
        world.replay(entry.events)
    assert dump(world) == expected
    founding = table.json("log --to 1")["entries"][0]["command"]
    table(f"amend 1 -- {founding}")
    assert dump(table.world) == expected


def _opens(offered):
    return offered.words in [f"{kind} start" for kind in encounters.KINDS]


def _gives_up(offered):
    return offered.words.split()[-1] in ("end", "concede", "surrender")
