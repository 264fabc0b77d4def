"""One who fights: the figures brought to the battle, and what has happened since."""

from __future__ import annotations

from warlog.domain.core.events import Part
from warlog.domain.core.values import Amount, Choice, Value
from warlog.domain.encounters.battle.figures import Range, Score
from warlog.domain.encounters.battle.zone import Area, Facing

GREEN, BLUE, RED = range(3)
COLOURS = {1: GREEN, 2: GREEN, 3: GREEN, 4: BLUE, 5: BLUE, 6: RED}


class Side(Choice):
    BAND = "band"
    ENEMY = "enemy"

    @property
    def other(self) -> Side:
        return Side.ENEMY if self is Side.BAND else Side.BAND


class Fate(Choice):
    ESCAPED = "escaped"
    SURRENDERED = "surrendered"
    CAPTURED = "captured"
    KILLED = "killed"


class Effects(Value):
    dice: Amount
    damage: tuple[Amount, Amount, Amount]

    def of(self, faces: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(self.damage[COLOURS[face]] for face in faces)

    @property
    def weight(self) -> int:
        """Six times the average damage."""
        return self.dice * sum(self.of(tuple(COLOURS)))


class Weapon(Effects):
    id: str
    name: str
    score: Score = Score.FIGHT
    reach: int = 0
    range: Range | None = None

    @property
    def furthest(self) -> int:
        return self.range.furthest if self.range else self.reach


class Profile(Value):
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
    decoys: int
    defences: int
    weapons: tuple[Weapon, ...]
    character: str = ""
    """The campaign's id for a hero or a leader."""
    unit: str = ""
    owner: str = ""
    """Whose army the unit belongs to."""
    ally: bool = False
    """On the band's side, but not one of the band."""

    def score(self, score: Score) -> int:
        value: int = getattr(self, score)
        return value

    @property
    def reach(self) -> int:
        return max(weapon.reach for weapon in self.weapons)


class Exit(Value):
    exchange: int
    hidden: bool = False
    following: tuple[str, ...] = ()
    """Nobody, for one who flees."""
    misled: bool = False
    """What it followed was only a decoy."""


class Individual(Part):
    profile: Profile
    hits: int
    markers: int = 0
    fate: Fate | None = None
    waves: list[int] = []
    """Those of an engagement in which it has fought."""

    area: Area | None = None
    facing: Facing = Facing.N
    decoys: list[Area] = []
    slipped: list[int] = []
    """The exchange in which each of its decoys left the zone."""
    exit: Exit | None = None

    hand: list[int] = []
    card: int = 0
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
        return self.markers >= self.profile.out_at

    @property
    def able(self) -> bool:
        """Whether it could fight, here or elsewhere."""
        return not self.out and self.fate in (None, Fate.ESCAPED)

    @property
    def places(self) -> list[Area]:
        """Where it stands, or where its decoys do."""
        return [self.area] if self.area else self.decoys

    @property
    def fleeing(self) -> bool:
        return self.exit is not None and not self.exit.following and self.fate is None

    def lift(self) -> None:
        """Take its figure or its decoys off the map."""
        self.area, self.decoys, self.slipped = None, [], []
