"""A table with a battle laid out on it. Turns run in the order in which people are listed."""

import tomli_w

from tests.table import Table
from warlog.domain.encounters.battle.zone import Area, Ground, Tile, Zone
from warlog.projections.command_line import quoted

ANYWHERE = [tile.value for tile in Tile]


def band(name, at="", facing="n", **figures):
    return {"side": "band", "name": name, "at": at.split(), "facing": facing, **figures}


def enemy(name, at="", facing="n", **figures):
    return band(name, at, facing, **figures) | {"side": "enemy"}


def zone(walls="", cover=""):
    covered = Zone().laid(Ground.COVER, map(Area.parse, cover.split()))
    return covered.laid(Ground.WALL, map(Area.parse, walls.split()))


class Field(Table):
    def set_up(self, *people, walls="", cover="", options="", **terms):
        document = {"map": str(zone(walls, cover)), "band": [], "enemy": [], **terms}
        for person in people:
            document[person["side"]].append({k: v for k, v in person.items() if k != "side"})
        self.order = [person["name"].lower() for person in people]
        self(f"battle start --from {quoted(tomli_w.dumps(document))} {options}")
        return self

    def begun(self, *people, **terms):
        """In the first turn of round 1, with everyone where set-up allows them to be."""
        self.set_up(*people, **{"band_tiles": ANYWHERE, "enemy_tiles": ANYWHERE} | terms)
        self(f"battle begin --dice '{self.hands()}'", "battle round")
        return self

    def engaged(self, *people, **terms):
        """In the first turn of round 2, everyone having run to their places in round 1."""
        corners = {"band": ["a1"], "enemy": ["i9"]}
        self.begun(*(each | {"at": corners[each["side"]], "speed": 30} for each in people), **terms)
        for each in people:
            self(f"battle move {each['at'][0]} --facing {each['facing']}", "battle pass")
        self("battle round")
        return self

    def hands(self):
        head_cache = [id for id in self.order if self[id]["area"] or self[id]["decoys"]]
        cards = ((id, range(13 - n, 8 - n, -1)) for n, id in enumerate(head_cache))
        return " ".join(f"{id}={','.join(map(str, hand))}" for id, hand in cards)

    def idle(self):
        steps = {"deal": f"battle deal --dice '{self.hands()}'", "cards": "battle round"}
        return self(steps.get(self.stage, "battle pass"))

    def until(self, who, *, round=None, exchange=None):
        """Everyone passes until it is someone's turn."""
        wanted = {"turn": who, "round": round, "exchange": exchange}
        while any(value not in (None, self.battle[key]) for key, value in wanted.items()):
            self.idle()
        return self

    @property
    def battle(self):
        return self.state["encounter"]

    @property
    def stage(self):
        return self.battle["stage"]

    def __getitem__(self, id):
        return self.battle["individuals"][id]
