"""A table with a war on it, and the armies and situations of the worked examples."""

from tests.table import Table
from warlog.domain.encounters.overworld.events.combat import Attacked
from warlog.domain.encounters.overworld.events.ending import WarReckoned
from warlog.domain.encounters.overworld.events.strategy import StrategyTried

PIKES = 'army "Ash Pikes" --at 0305 --for ana --attribute mighty --value 3'
RIDERS = 'army "Fen Riders" --at 0405 --for gm --attribute deft'
MAREN = (
    "commander Maren --at 0305 --mighty 4 --deft 3 --skills influence,nature "
    '--tag "Never yields" --tag "Old wound" --class Warden'
)
REARGUARD = "army Rearguard --at 0110 --for ben"
GARRISON = "army Garrison --at 1010 --for gm"
RESERVES = (REARGUARD, GARRISON)
"""Far from the fighting, so that losing an army does not end the war."""

# These draw on a `mustered_table`.
INFANTRY = "army --unit infantry --count 3 --at 0305 --for ana"


MILITIA = "army --unit militia --at 0405 --for gm"
MIRA = "commander mira --hero --at 0305"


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
        """Type lines after `overworld`, and return what the last printed, unwrapped."""
        printed = self.table(*(f"overworld {line}" for line in lines))
        return " ".join(printed.split())

    def refused(self, line, reason, *, status=1):
        return self.table.refused(f"overworld {line}", reason, status=status)

    def offered(self, verb):
        """What follows the verb, in each offer of that command."""
        words = f"overworld {verb}"
        return [line.removeprefix(words).strip() for line in self.table.offered if line.startswith(words)]

    @property
    def war(self):
        return self.table.world.encounter

    def __getitem__(self, id):
        return self.war.units[id]

    @property
    def advantages(self):
        """The side, effect and uses of each."""
        return [(each.side, str(each.effect), each.uses) for each in self.war.advantages.values()]

    def attack(self, dice, more="", line="riders --as pikes"):
        """Returns the two totals."""
        self(f'attack {line} {more} --dice "{dice}"')
        fight = self.table.event(Attacked)
        return fight.attack.throw.total, fight.defence.throw.total

    def strategy(self, line):
        """Returns the total."""
        self(f"strategy {line}")
        return self.table.event(StrategyTried).throw.total

    @property
    def result(self):
        return self.table.event(WarReckoned)


def mustered_table():
    """A campaign with three heroes, and four infantry beside its ten militia."""
    return Table().with_heroes().set("units.infantry=4")


def setting_up(*set_up, **options):
    """A war whose set-up is still open."""
    return Field(*set_up, phase=None, **options)


def duel(*set_up, pikes="", riders="", **options):
    """The Pikes face the Riders, in the players' military turn."""
    return Field(f"{PIKES} {pikes}", f"{RIDERS} {riders}", *RESERVES, *set_up, **options)


def planning(*set_up, **options):
    """A duel in the players' strategic turn, with Maren leading the Pikes."""
    return duel(MAREN, *set_up, phase="strategic", **options)


def march(*set_up, pikes=""):
    """The Pikes have no enemy near, in the players' turn to move."""
    return Field(f"{PIKES} {pikes}", *RESERVES, *set_up, phase="movement")


def overrun(*set_up, dice="5 2", **options):
    """The Riders have just destroyed the Pikes, who hosted Maren."""
    field = duel(MAREN, *set_up, **options)
    field("pass")
    field.attack(dice, line="pikes --as riders")
    return field
