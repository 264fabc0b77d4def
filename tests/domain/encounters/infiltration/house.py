"""A small house, drawn for one test, and a game master who plays in it."""

from pathlib import Path

from tests.table import Table

FAILS, SUCCEEDS = "--dice=---- --ok", "--dice=++++ --ok"


class House:
    """Mira, Tam and Wren stand Outside. Every challenge is at difficulty 1, unless `terms` say."""

    def __init__(self, drawing, *guards, table=None, start="", terms="difficulty = 1"):
        """Rows of the drawing are parted by `/`. A guard is `ZONE FACING [MORE TOML]`."""
        self.table = table or Table().with_heroes()
        rows = drawing.split("/")
        text = 'map = """\n' + "\n".join(rows) + '"""\n'
        for y, row in enumerate(rows):
            for x in (x for x, sign in enumerate(row) if sign in "TDS"):
                text += f'[[zones]]\nat = "{x},{y}"\n{terms}\n'
        for guard in guards:
            at, facing, *more = guard.split(" ", 2)
            kind = more[0] if more else 'name = "Guard"\nno_skill = true'
            text += f'[[foes]]\nat = "{at}"\nfacing = "{facing}"\n{kind}\n'
        Path("house.toml").write_text(text)
        self.table(f"infiltration start --from house.toml {start}")
        for unplaced in self.fight.unplaced:
            self(f"dismiss {unplaced.id}")

    def __call__(self, *lines):
        return self.table(*(f"infiltration {line}" for line in lines))

    def refused(self, line, reason="", *, status=1):
        return self.table.refused(f"infiltration {line}", reason, status=status)

    def until(self, who):
        """Everyone passes, and no guard is added who need not be, until it is this one's turn."""
        while self.fight.actor != who or self.fight.arriving:
            self._idle()
        return self

    def finish_exchange(self):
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
        fight = self.fight
        self("reinforce" + " --none" * (not fight.sounded) if fight.arriving else "pass")

    @property
    def fight(self):
        return self.table.world.encounter

    @property
    def moods(self):
        return [str(self.fight.mood(each)) for each in self.fight.guards]

    @property
    def invokes(self):
        return {each.name: each.invokes for each in self.fight.aspects.values()}

    def __getitem__(self, id):
        return self.fight.characters[id]


def with_heroes(*changes, count=3):
    table = Table(players=",".join(["Ana", "Ben", "Cai", "Dee", "Eli"][:count])).with_heroes()
    for name in ("Odile", "Brannoc")[: max(0, count - 3)]:
        table(f"hero add {name} --skills disguise=4")
    return table.set(*changes) if changes else table


def on_mission(plan, *changes, count=3):
    table = with_heroes(*changes, count=count)
    return table.mission(plan, " ".join(table.world.heroes))
