"""One who fights: the figures brought to the battle, and what has happened since."""

from __future__ import annotations

from warlog.domain.core.events import Part
from warlog.domain.core.names import find
from warlog.domain.core.values import Choice, Value
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.weapon import Weapon


class Side(Choice):
    """The band is the players' side."""

    BAND = "band"
    ENEMY = "enemy"

    @property
    def other(self) -> Side:
        return Side.ENEMY if self is Side.BAND else Side.BAND


class Fate(Choice):
    """How an individual's part in a fight has ended."""

    ESCAPED = "escaped"
    SURRENDERED = "surrendered"
    CAPTURED = "captured"
    KILLED = "killed"
    DISMISSED = "dismissed"
    """Sent away by the table, and so neither lost nor pursued."""


class Profile(Value):
    """What an individual brings to the battle, which only a ruling changes."""

    id: str
    name: str
    side: Side
    fight: int
    operate: int
    move: int
    strength: int
    sneak: int
    study: int
    speed: int
    sight: int
    out_at: int
    """The markers that put it out."""
    decoys: int
    defences: int
    weapons: tuple[Weapon, ...]
    character: str = ""
    """The campaign's id for a hero or a leader."""
    person: str = ""
    """The person of the story that it is."""
    unit: str = ""
    owner: str = ""
    """Whose army the unit belongs to."""
    ally: bool = False
    """On the band's side, but not one of the band."""
    ranks: tuple[int, ...] = ()
    """A hero's or a person's, as they went into each score, so that the scores can follow."""

    def score(self, score: Score) -> int:
        value: int = getattr(self, score)
        return value

    @property
    def reach(self) -> int:
        """Its own reach, which is that of its longest weapon."""
        return max((weapon.reach for weapon in self.weapons), default=0)

    def weapons_reaching(self, distance: int) -> list[Weapon]:
        """Those that could counter an attacker who is so far away."""
        return [each for each in self.weapons if each.reach and each.reach >= distance]


class Exit(Value):
    """When and how an individual left the zone."""

    exchange: int
    hidden: bool = False
    following: tuple[str, ...] = ()
    """Nobody, for one who flees."""
    misled: bool = False
    """What it followed was only a decoy."""


class Individual(Part):
    """A hero, a unit or anyone else in the battle, as it stands now."""

    profile: Profile
    hits: int
    markers: int = 0
    fate: Fate | None = None
    waves: list[int] = []
    """Those of an engagement in which it has fought."""
    alias: str = ""
    """What the players call an enemy whom they have yet to see."""

    area: Area | None = None
    """None while it is hidden, or not in the zone."""
    last_area: Area | None = None
    """Where it stood when it was last taken off the map."""
    facing: Facing = Facing.N
    decoys: list[Area] = []
    slipped: list[int] = []
    """The exchange in which each of its decoys left the zone."""
    exit: Exit | None = None

    hand: list[int] = []
    card: int = 0
    next_card: int = 0
    """The one that it has chosen for the coming round, which is still in its hand."""
    early_card: int = 0
    """Next round's card, played already in order to screen."""
    tilted: int = 0
    """The round whose card it has tilted."""
    guard: bool = False
    defences: int = 0
    fend: bool = False
    crouched: bool = False

    @property
    def id(self) -> str:
        return self.profile.id

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def side(self) -> Side:
        return self.profile.side

    @property
    def out(self) -> bool:
        """Whether it has too many markers to act."""
        return self.markers >= self.profile.out_at

    @property
    def able(self) -> bool:
        """Whether it could fight, here or elsewhere."""
        return not self.out and self.fate in (None, Fate.ESCAPED)

    @property
    def lost(self) -> bool:
        """Whether it is out, or in the other side's hands, or dead."""
        return self.out or self.fate in (Fate.SURRENDERED, Fate.CAPTURED, Fate.KILLED)

    @property
    def fighting(self) -> bool:
        """Whether it still has a part in its fight, on a map or without one."""
        return not (self.out or self.fate or self.exit)

    @property
    def masked(self) -> bool:
        """Whether this is the players' copy of an unseen enemy, whose figures are blank."""
        return self.name == self.alias

    @property
    def places(self) -> list[Area]:
        """Where it stands, or where its decoys do."""
        return [self.area] if self.area else self.decoys

    @property
    def fleeing(self) -> bool:
        """Whether it has left after nobody, and has neither escaped nor been caught."""
        if self.exit is None or self.exit.following:
            return False
        return self.fate is None and not self.out

    def token_at(self, area: Area) -> str:
        """The id of its token in one of its places. Each decoy has its own."""
        return self.id if self.area else f"{self.id}@{area}"

    def find_weapon(self, typed: str) -> Weapon:
        weapons = {weapon.id: weapon for weapon in self.profile.weapons}
        return find(typed, weapons, f"weapon of {self.name}")

    def lift(self) -> None:
        """Take its figure or its decoys off the map."""
        self.last_area = self.area or self.last_area
        self.area = None
        self.decoys = []
        self.slipped = []

    def remove_card(self, card: int) -> None:
        """Take a card out of its hand, if it is still there."""
        self.hand = [each for each in self.hand if each != card]
