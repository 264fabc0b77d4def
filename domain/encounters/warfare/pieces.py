"""What a battle is made of: units, forces, ramparts, assaults and the choices that it waits for."""

from collections import Counter
from collections.abc import Iterable

from warlog.domain.core.english import counted, listed
from warlog.domain.core.rulebook import Listing
from warlog.domain.core.values import Amount, Choice, Name, Value
from warlog.domain.model.fate.terms import Side, Slot, Track

ARMOR = "armor"
"""The skill with which units and ramparts defend."""
NO_FORCE = ""
"""In place of a force's id, for the rampart, which belongs to none."""


class Unit(Value):
    """One body of troops. A single successful strike removes it."""

    id: str
    kind: str
    name: str
    force: str
    owner: str = ""
    """Whose army it comes from. Nobody's, if it is a stunt's or of no faction."""
    gift: str = ""
    """The stunt or spell that raised it, outside its commander's limit."""
    raised_by: str = ""
    """Whose stunt that was, once the unit is not in a force that bears their id."""
    lost: bool = False


def roll_call(units: Iterable[Unit]) -> str:
    """The units in words: `2 cavalry and 1 archer`."""
    counts = Counter(unit.name.lower() for unit in units)
    return listed(counted(count, name.removesuffix("s"), name) for name, count in counts.items())


class Post(Choice):
    """Who leads a force."""

    COMMANDER = "commander"
    NOVICE = "novice"
    """One who took over from a fallen commander."""
    DETACHMENT = "detachment"
    """The leader of a wing that a Battle Master split off."""
    BEAST = "beast"
    """A character who is their own unit."""


class Force(Value):
    """A commander, with the units and champions that move and act with them."""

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


class RampartType(Listing, section="ramparts", noun="rampart"):
    """The figures of a keep or a castle."""

    armor: Amount
    boxes: Amount
    slots: tuple[Slot, ...] = ()
    aspects: tuple[Name, ...] = ()


class Manner(Choice):
    """How one force assaults another."""

    VOLLEY = "volley"
    CLASH = "clash"
    OUTFLANK = "outflank"
    """The clash with which a force strikes back."""


class Group(Value):
    """Units that strike one target with one roll."""

    strikers: tuple[str, ...]
    target: str
    """A unit, or the rampart."""


class Assault(Value):
    """All the strikes of one force in one action."""

    manner: Manner
    force: str
    against: str
    """A force, or `NO_FORCE` if only the rampart is aimed at."""
    groups: tuple[Group, ...] = ()
    moved: bool = False
    aimed: bool = False
    skill: str = ""
    """What the table has ruled that the strikers roll."""
    defence: str = ARMOR
    track: Track = Track.PHYSICAL
    dread: str = ""
    """The enemy's power that costs the commander a stress card once it is over."""


class Matter(Choice):
    """What a decision is about."""

    OUTFLANK = "outflank"
    """A clash is over, and its target may try to strike back."""
    REPLY = "reply"
    """A clash is assigned, and its target has a stunt to use before the rolls."""
    ROUT = "rout"
    """A hero has lost the last unit."""
    LAST_WORD = "last-word"
    """The exchange is about to end, and whoever acted last could still change it."""


class Decision(Value):
    """A choice that the battle waits for."""

    matter: Matter
    who: str
