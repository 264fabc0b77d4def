"""A game master at a table, typing lines at a campaign that lives in memory."""

import io
import json

from warlog.application import Campaign
from warlog.cli.console.terminal import Terminal
from warlog.cli.runner import CommandRunner
from warlog.cli.syntax.parsing import Invocation
from warlog.cli.syntax.words import split
from warlog.projections.command_line import quoted

HEROES = {
    "Mira": "fighting=4,athletics=3,physique=3,survival=2,command=2,will=2,wits=1,tactics=1,stealth=1,marksmanship=1",
    "Tam": "command=4,tactics=3,rapport=3,society=2,engineering=2,fighting=2,will=1,wits=1,athletics=1,physique=1",
    "Wren": "stealth=4,thievery=3,marksmanship=3,disguise=2,athletics=2,wits=2,survival=1,lore=1,society=1,rapport=1",
}


class Table:
    def __init__(self, new="", *, seed=1, players="Ana,Ben,Cai", file=None, campaign=None):
        """`new` is more options for `new`, such as `--option casualties=none`."""
        line = f"new --name Highmoor --players {players} --seed {seed} {new}"
        self.campaign = campaign or Campaign.create(file, command(line))

    def __call__(self, *lines):
        """Type lines that must be accepted, and return what the last one printed."""
        for line in lines:
            status, out, err = self.attempt(line)
            assert status == 0, f"{line}\n{err}"
        return out

    def attempt(self, line):
        out = io.StringIO()
        err = io.StringIO()
        status = CommandRunner(Terminal(out, err), self.campaign).execute(split(line))
        return status, out.getvalue(), err.getvalue()

    def refused(self, line, reason, *, status=1):
        """Type a line that must be refused for this reason and change nothing. Returns the message."""
        assert reason, "A refusal is tested for its reason."
        before = self.snapshot()
        got, out, err = self.attempt(line)
        assert got == status, f"{line} gave status {got}\n{out}{err}"
        assert " ".join(reason.split()) in " ".join(err.split()), f"{line} was refused for another reason\n{err}"
        assert self.snapshot() == before
        return err

    def json(self, line):
        return json.loads(self(f"--json {line}"))

    def set(self, *changes):
        self(f"set {' '.join(map(quoted, changes))} --why test")
        return self

    def with_heroes(self):
        for name, skills in HEROES.items():
            self(f"hero add {name} --skills {skills}")
        return self

    def upkeep(self, **pool):
        """Stand in upkeep with exactly these dice: `food="6,4"`."""
        return self.set("step=upkeep", *(f"pool.{kind}={dice}" for kind, dice in pool.items()))

    def mission(self, plan, party=""):
        """Set out on a mission, skipping the season's earlier steps."""
        self.set("step=opening")
        self(f"mission plan {plan}")
        self.set("step=prepare")
        self(f"mission start {party}")
        return self

    @property
    def state(self):
        return json.loads(json.dumps(self.campaign.state()))

    @property
    def stronghold(self):
        return self.state["stronghold"]

    @property
    def world(self):
        return self.campaign.history().world

    @property
    def offered(self):
        return [action["command"] for action in self.json("next")["actions"]]

    def events(self, kind=object):
        """Those that the last command recorded, in order."""
        history = self.campaign.history()
        [entry] = history.journal.entries([history.head])
        return [each.event for each in entry.events if isinstance(each.event, kind)]

    def event(self, kind):
        """The one event of this class that the last command recorded."""
        [event] = self.events(kind)
        return event

    def snapshot(self):
        return self.campaign.head, dump(self.world)


def command(line):
    """The command that a line stands for."""
    return Invocation().read(split(line)).command


def dump(world):
    """Everything in a world, private figures included."""
    return [(each.address, each.model_dump_json()) for each in world]
