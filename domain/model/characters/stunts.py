"""A stunt or spell as the rulebook lists it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from warlog.domain.core.names import slug
from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Choice, Name, Number, Value
from warlog.domain.model.fate.checks import Action, Effort
from warlog.domain.model.fate.terms import Conflict, Skill

S = TypeVar("S")


class Fitting(Value):
    """Which checks an effect is for. Whatever is left empty fits any."""

    actions: tuple[Action, ...] = ()
    skills: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    """Facts that must all hold, such as `minor`, `vs-fighting` or `mundane`."""

    def fits(self, effort: Effort) -> bool:
        return (
            effort.action in (self.actions or Action)
            and effort.skill in (self.skills or [effort.skill])
            and all(tag in effort.tags for tag in self.tags)
        )


class For(Choice):
    SELF = "self"
    ANYONE = "anyone"
    UNITS = "units"
    BOOST = "boost"
    """Whoever the holder's boost is spent on."""


class Bonus(Fitting):
    shape: Literal["bonus"]
    amount: Number = 0
    fortune: bool = False
    rank: Skill | None = None
    per_mana: Amount = 0
    who: For = For.SELF


class Swap(Fitting):
    """Its `skills` are those that `use` can stand in for."""

    shape: Literal["swap"]
    use: Skill
    per_mana: Amount = 0


class Targets(Choice):
    ONE = "one"
    TWO = "two"
    ZONE_ENEMIES = "zone-enemies"
    ZONE_CHARACTERS = "zone-characters"
    ZONE_ALL = "zone-all"
    """Units too."""


class Multi(Value):
    shape: Literal["multi"]
    weapon: Skill
    """The attack that it is aimed and defended like."""
    targets: Targets
    use: Skill | None = None
    ignore_distance: bool = False
    anywhere: bool = False
    per_mana: Amount = 0
    leaves: str = ""
    """An aspect that it lays on the zone, hit or miss."""


class Stat(Choice):
    MOVE_POINTS = "move_points"
    FREE_MOVE = "free_move"
    LEAVING_CARDS = "leaving_cards"
    OBSTACLE_COST = "obstacle_cost"
    SHOT_DISTANCE = "shot_distance"
    TURN_ORDER = "turn_order"
    PUSH = "push"
    ASSET_FORTUNE = "asset_fortune"
    UNIT_RANGE = "unit_range"
    UNIT_MOVE = "unit_move"
    UNIT_SIEGE = "unit_siege"
    UNIT_ARMOR = "unit_armor"


class Changes(Fitting):
    shape: Literal["stat"]
    stat: Stat
    add: Number = 0
    rank: Skill | None = None
    """A rank of the holder's to add as well."""
    set: Number | None = None
    units: tuple[str, ...] = ()


class On(Choice):
    HIT = "hit"
    DODGED = "dodged"
    ENEMY_LEAVES = "enemy-leaves"
    SUPPORT_TRIED = "support-tried"
    SUPPORT_WON = "support-won"
    SUPPORT_OPPOSED = "support-opposed"
    CLASH_WON = "clash-won"


class Trigger(Value):
    shape: Literal["trigger"]
    on: On
    do: str
    n: Amount = 1
    skills: tuple[str, ...] = ()
    asks: bool = False
    """Whether it waits to be taken up with `stunt`, since it costs or needs a choice."""


class Gift(Choice):
    SPELL = "spell"
    STUNT = "stunt"
    FORM = "form"
    ASSET = "asset"
    ASSET_SLOT = "asset-slot"
    BIG_BAD = "big-bad"
    UNITS = "units"
    ASPECT = "aspect"
    PENALTY = "penalty"


class Grant(Value):
    shape: Literal["grant"]
    what: Gift
    name: str = ""
    n: Number = 1


class Special(Value):
    shape: Literal["special"]
    key: str


class Note(Value):
    shape: Literal["note"]
    text: Name


Effect = Annotated[
    Bonus | Swap | Multi | Changes | Trigger | Grant | Special | Note, Field(discriminator="shape")
]


class Cost(Value):
    mana: Amount = 0
    fate_points: Amount = 0
    cards: Amount = 0


class Stunt(Listing, section="stunts", noun="stunt"):
    skill: Skill | None = None
    """None for one that heroes cannot learn."""
    effects: tuple[Effect, ...] = ()
    where: tuple[Conflict, ...] = ()
    requires: tuple[str, ...] = ()
    replaces: str = ""
    includes: tuple[str, ...] = ()
    slots: Amount = 1
    cost: Cost = Cost()
    once: bool = False
    """Once an exchange."""
    when: str = ""
    """What the story must allow, after the word "if"."""
    secret: str = ""
    tier: Amount = 0
    lasts: bool = False
    """Whether casting it puts its effects in force for the rest of the mission."""
    swift: bool = False
    """Whether casting it takes no action."""

    def has(self, *shapes: type) -> bool:
        return any(isinstance(effect, shapes) for effect in self.effects)

    def shaped(self, shape: type[S]) -> list[S]:
        return [effect for effect in self.effects if isinstance(effect, shape)]

    @property
    def uses_mana(self) -> bool:
        return bool(self.cost.mana or any(getattr(each, "per_mana", 0) for each in self.effects))

    @property
    def is_plain(self) -> bool:
        """Whether it applies without being asked for."""
        return self.lasts or not (self.when or self.once or self.uses_mana or self.cost != Cost())

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        named = filter(None, (*self.requires, *self.includes, self.replaces))
        yield from (
            f"requires: there is no stunt {id!r}" for id in named if id not in book.all(Stunt)
        )
        for grant in self.shaped(Grant):
            if grant.what is Gift.FORM and grant.name not in book.all(Shape):
                yield f"effects: there is no form {grant.name!r}"


class Shape(Listing, section="forms", noun="form"):
    """An animal form. Its skills are set from the caster's Lore."""

    from_lore: Tally
    keeps: tuple[Skill, ...] | None = None
    """The caster's own skills that stay. None keeps them all."""
    boxes: Amount
    stunts: tuple[Name, ...] = ()
    aspects: tuple[Name, ...] = ()


@lru_cache(maxsize=512)
def known_stunts(book: Rulebook, names: tuple[str, ...]) -> tuple[Stunt, ...]:
    """A name that is not listed is only a note, for the table to apply."""
    listed = book.all(Stunt)
    spelled = {slug(name): s for s in listed.values() for name in (s.id, s.name, *s.aliases)}
    held = [spelled[slug(name)] for name in names if slug(name) in spelled]
    held += [listed[id] for stunt in held for id in stunt.includes]
    replaced = {stunt.replaces for stunt in held}
    return tuple({stunt.id: stunt for stunt in held if stunt.id not in replaced}.values())


def granted(book: Rulebook, names: Iterable[str], what: Gift) -> list[Grant]:
    return [g for s in known_stunts(book, tuple(names)) for g in s.shaped(Grant) if g.what is what]
