"""A table with a battle laid out on it. Turns run in the order in which people are listed."""

import tomli_w

from tests.table import Table
from warlog.domain.encounters.battle.events.attacks import AttackSettled, Contested
from warlog.domain.encounters.battle.events.endings import FateMet
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import Tile
from warlog.domain.encounters.battle.pieces.zone import Ground, Zone
from warlog.projections.command_line import quoted

ANYWHERE = [tile.value for tile in Tile]
CORNERS = {"band": "a1", "enemy": "i9"}


def band(name, at="", facing="n", **figures):
    return {"side": "band", "name": name, "at": at.split(), "facing": facing, **figures}


def enemy(name, at="", facing="n", **figures):
    return band(name, at, facing, **figures) | {"side": "enemy"}


def zone(walls="", cover=""):
    covered = Zone().with_ground(Ground.COVER, map(Area.parse, cover.split()))
    return covered.with_ground(Ground.WALL, map(Area.parse, walls.split()))


def start_from(options="", **document):
    """The line that starts a battle from a file with these keys."""
    return f"battle start --from {quoted(tomli_w.dumps(document))} {options}"


class Field(Table):
    def set_up(self, *people, walls="", cover="", options="", **terms):
        """Before the fight begins, with those placed who have an area."""
        sides = {"band": [], "enemy": []}
        for person in people:
            entry = dict(person)
            sides[entry.pop("side")].append(entry)
        self.order = [person["name"].lower() for person in people]
        self(start_from(options, map=str(zone(walls, cover)), **sides, **terms))
        return self

    def begun(self, *people, **terms):
        """In the first turn of round 1, with everyone where set-up allows them to be."""
        anywhere = {"band_tiles": ANYWHERE, "enemy_tiles": ANYWHERE}
        self.set_up(*people, **(anywhere | terms))
        self(f"battle begin --dice '{self.hands()}'", "battle round")
        return self

    def engaged(self, *people, **terms):
        """In the first turn of round 2, everyone having run to their places in round 1."""
        runners = [person | {"at": [CORNERS[person["side"]]], "speed": 30} for person in people]
        self.begun(*runners, **terms)
        for person in people:
            self(f"battle move {person['at'][0]} --facing {person['facing']}", "battle pass")
        self("battle round")
        return self

    def hands(self):
        """Dice that deal 13 to 9 to the first in the zone, 12 to 8 to the second, and so on."""
        in_zone = [id for id in self.order if self[id]["area"] or self[id]["decoys"]]
        hands = []
        for position, id in enumerate(in_zone):
            cards = [str(card - position) for card in (13, 12, 11, 10, 9)]
            hands.append(f"{id}={','.join(cards)}")
        return " ".join(hands)

    def idle(self):
        if self.stage == "deal":
            self(f"battle deal --dice '{self.hands()}'")
        elif self.stage == "cards":
            self("battle round")
        else:
            self("battle pass")

    def until(self, who, *, round=None, exchange=None):
        """Everyone passes until it is someone's turn."""
        given = {"turn": who, "round": round, "exchange": exchange}
        wanted = {key: value for key, value in given.items() if value is not None}
        while any(self.battle[key] != value for key, value in wanted.items()):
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

    def contest(self):
        """The parry, dodge or counter that the last command rolled."""
        return self.event(Contested).contest

    def upshot(self):
        """How the last command settled an attack."""
        return self.event(AttackSettled).upshot

    def fates(self):
        """The fate that each met in the last command, by id."""
        return {id: event.fate for event in self.events(FateMet) for id in event.who}
