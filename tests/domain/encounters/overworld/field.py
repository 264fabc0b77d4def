"""A table with a war on it, and the armies of the worked examples."""

from tests.table import Table
from warlog.domain.encounters.overworld.attack import Attacked
from warlog.domain.encounters.overworld.reckoning import WarReckoned
from warlog.domain.encounters.overworld.strategy import StrategyTried

PIKES = 'army "Ash Pikes" --at 0305 --for ana --attribute mighty --value 3'
RIDERS = 'army "Fen Riders" --at 0405 --for gm --attribute deft'
MAREN = (
    "commander Maren --at 0305 --mighty 4 --deft 3 --skills influence,nature "
    '--tag "Never yields" --tag "Old wound" --class Warden'
)
RESERVES = ("army Rearguard --at 0110 --for ben", "army Garrison --at 1010 --for gm")
"""Far from the fighting, so that losing an army does not end the war."""


class Field:
    def __init__(self, *set_up, start="", phase="military", table=None):
        """With no `phase`, set-up stays open."""
        self.table = table or Table(players="Ana,Ben")
        self(f"start {start}", *set_up)
        if phase:
            self("begin")
        if phase not in (None, "strategic"):
            self(f"pass --to {phase}")

    def __call__(self, *lines):
        """Type lines after `overworld`, and return what the last printed, on one line."""
        return " ".join(self.table(*(f"overworld {line}" for line in lines)).split())

    def refused(self, line, reason="", *, status=1):
        return self.table.refused(f"overworld {line}", reason, status=status)

    @property
    def war(self):
        return self.table.world.encounter

    def __getitem__(self, id):
        return self.war.units[id]

    @property
    def events(self):
        """Those of the latest entry."""
        history = self.table.campaign.history()
        (entry,) = history.journal.entries([history.head])
        return [recorded.event for recorded in entry.events]

    def last(self, kind):
        return next(event for event in self.events if isinstance(event, kind))

    def attack(self, dice, more="", line="riders --as pikes"):
        """The two totals."""
        self(f'attack {line} {more} --dice "{dice}"')
        fight = self.last(Attacked)
        return fight.attack.throw.total, fight.defence.throw.total

    def strategy(self, line):
        self(f"strategy {line}")
        return self.last(StrategyTried).throw.total

    @property
    def result(self):
        return self.last(WarReckoned)


def duel(*more, pikes="", riders="", **manner):
    return Field(f"{PIKES} {pikes}", f"{RIDERS} {riders}", *RESERVES, *more, **manner)
