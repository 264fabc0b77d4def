"""Units, the forces that they make up, and the assaults of one force on another."""

from collections import Counter
from collections.abc import Iterable

from warlog.domain.core.english import counted, listed
from warlog.domain.core.values import Choice, Value
from warlog.domain.model.fate.terms import Side


class Unit(Value):
    id: str
    kind: str
    name: str
    force: str
    owner: str = ""
    """Whose army it comes from. Nobody's, if it is a stunt's or of no faction."""
    gift: str = ""
    """The stunt or spell that raised it, outside its commander's limit."""
    lost: bool = False


class Post(Choice):
    """Who leads a force."""

    COMMANDER = "commander"
    NOVICE = "novice"
    DETACHMENT = "detachment"
    BEAST = "beast"
    """A character who is their own unit."""


class Force(Value):
    id: str
    """That of its first commander."""
    commander: str
    side: Side
    post: Post = Post.COMMANDER
    detached_from: str = ""
    acted_in: int = 0
    """The last exchange in which it had its turn."""
    marched_in: int = 0
    """The last in which it made a long move."""
    left_by: str = ""
    """The zone from which it marched off the map."""


class Manner(Choice):
    VOLLEY = "volley"
    CLASH = "clash"
    OUTFLANK = "outflank"


class Group(Value):
    strikers: tuple[str, ...]
    target: str
    """A unit, or the rampart."""


class Assault(Value):
    manner: Manner
    force: str
    against: str
    """A force, or nothing if only the rampart is aimed at."""
    groups: tuple[Group, ...] = ()
    moved: bool = False
    aimed: bool = False


class Matter(Choice):
    OUTFLANK = "outflank"
    REPLY = "reply"
    """A clash is assigned, and its target has a stunt to use before the rolls."""
    ROUT = "rout"
    LAST_WORD = "last-word"
    """The exchange is about to end, and whoever acted last could still change it."""


class Decision(Value):
    """Something that the battle waits for."""

    matter: Matter
    who: str


def roll_call(units: Iterable[Unit]) -> str:
    """`2 cavalry and 1 archer`."""
    counts = Counter(unit.name.lower() for unit in units)
    return listed(counted(count, name.removesuffix("s"), name) for name, count in counts.items())
