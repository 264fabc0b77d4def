"""A small house, drawn for one test, and a game master who plays in it."""

from pathlib import Path

from tests.table import Table
from warlog.domain.fate.events import CardsTaken, CheckSettled, Struck
from warlog.domain.model.missions.encounter import EncounterEnded

FAILS = "--dice=---- --ok"
SUCCEEDS = "--dice=++++ --ok"
SEIZES = '--dice "++++ ----" --ok'
MISSES = '--dice "---- ++++" --ok'
STANDARD_GUARD = 'name = "Guard"\nno_skill = true'
SEER = '3,0 n name = "Seer"\nno_skill = true\nstunts = ["Orb of Scrying"]'
TRAPPER = '2,0 n name = "Trapper"\nskills = "wits=4"\nstunts = ["Trapmaster"]'


class House:
    """Mira, Tam and Wren stand Outside. Every challenge is at difficulty 1, unless `terms` say."""

    def __init__(self, drawing, *guards, table=None, start="", terms="difficulty = 1"):
        """Rows of the drawing are parted by `/`. A guard is `ZONE FACING [MORE TOML]`."""
        self.table = table or Table().with_heroes()
        Path("house.toml").write_text(_written_map(drawing, terms) + "".join(map(_written_guard, guards)))
        self.table(f"infiltration start --from house.toml {start}")
        for unplaced in self.fight.unplaced:
            self(f"dismiss {unplaced.id}")

    def __call__(self, *lines):
        return self.table(*(f"infiltration {line}" for line in lines))

    def refused(self, line, reason, *, status=1):
        return self.table.refused(f"infiltration {line}", reason, status=status)

    def until(self, who):
        """Everyone passes, and no guard is added who need not be, until it is this one's turn."""
        while self.fight.actor != who or self.fight.arriving:
            self._idle()
        return self

    def finish_exchange(self):
        """Everyone passes, until more guards are due or the next exchange has begun."""
        exchange = self.fight.exchange
        while self.fight.exchange == exchange and not self.fight.arriving:
            self("pass")
        return self

    def next_exchange(self):
        exchange = self.fight.exchange
        while self.fight.exchange == exchange:
            self._idle()
        return self

    def _idle(self):
        if not self.fight.arriving:
            self("pass")
        elif self.fight.sounded:
            self("reinforce")
        else:
            self("reinforce --none")

    @property
    def fight(self):
        return self.table.world.encounter

    @property
    def moods(self):
        return [str(self.fight.mood(each)) for each in self.fight.guards]

    @property
    def invokes(self):
        return {each.name: each.invokes for each in self.fight.aspects.values()}

    @property
    def settled(self):
        """The two totals of the check that the last command settled."""
        check = self.table.event(CheckSettled)
        return check.total, check.against

    @property
    def cards_taken(self):
        """The stress cards of the last command, counted by what they were for."""
        return {each.cause: len(each.cards) for each in self.table.events(CardsTaken)}

    @property
    def stress_dealt(self):
        return {each.who: each.stress for each in self.table.events(Struck)}

    @property
    def won(self):
        """Of the infiltration that the last command ended."""
        return self.table.event(EncounterEnded).won

    def __getitem__(self, id):
        return self.fight.characters[id]


def _written_map(drawing, terms):
    rows = drawing.split("/")
    text = 'map = """\n' + "\n".join(rows) + '"""\n'
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            if sign in "TDS":
                text += f'[[zones]]\nat = "{x},{y}"\n{terms}\n'
    return text


def _written_guard(guard):
    at, facing, *more = guard.split(" ", 2)
    kind = more[0] if more else STANDARD_GUARD
    return f'[[foes]]\nat = "{at}"\nfacing = "{facing}"\n{kind}\n'


def with_heroes(*changes, count=3):
    table = Table(players=",".join(["Ana", "Ben", "Cai", "Dee", "Eli"][:count])).with_heroes()
    for name in ("Odile", "Brannoc")[: max(0, count - 3)]:
        table(f"hero add {name} --skills disguise=4")
    return table.set(*changes) if changes else table


def on_mission(plan, *changes, count=3):
    table = with_heroes(*changes, count=count)
    return table.mission(plan, " ".join(table.world.heroes))
