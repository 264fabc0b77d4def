"""A stunt or spell as the rulebook lists it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from warlog.domain.core.names import slug
from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Choice, Name, Number, Value
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.fate.checks import Action, Effort
from warlog.domain.model.fate.terms import Conflict, Skill

S = TypeVar("S")

MAJOR_FORTUNE = 2
"""Major fortune counts as this many sources."""


class Fitting(Value):
    """Which checks an effect is for. Whatever is left empty fits any."""

    actions: tuple[Action, ...] = ()
    skills: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    """Facts that must all hold, such as `minor`, `vs-fighting` or `mundane`."""

    def fits(self, effort: Effort) -> bool:
        if self.actions and effort.action not in self.actions:
            return False
        if self.skills and effort.skill not in self.skills:
            return False
        return all(tag in effort.tags for tag in self.tags)


class For(Choice):
    """Whose checks a bonus helps."""

    SELF = "self"
    ANYONE = "anyone"
    UNITS = "units"
    BOOST = "boost"
    """Whoever the holder's boost is spent on."""


class Bonus(Fitting):
    """An addition to a check, or fortune on it."""

    shape: Literal["bonus"]
    amount: Number = 0
    fortune: bool | Literal["major"] = False
    rank: Skill | None = None
    per_mana: Amount = 0
    who: For = For.SELF

    @property
    def fortunes(self) -> int:
        """How many sources of fortune it is."""
        return MAJOR_FORTUNE if self.fortune == "major" else int(self.fortune)


class Swap(Fitting):
    """Its `skills` are those that `use` can stand in for."""

    shape: Literal["swap"]
    use: Skill
    per_mana: Amount = 0


class Targets(Choice):
    """Whom one attack strikes."""

    ONE = "one"
    TWO = "two"
    ZONE_ENEMIES = "zone-enemies"
    ZONE_CHARACTERS = "zone-characters"
    ZONE_ALL = "zone-all"
    """Units too."""


class Multi(Value):
    """An attack of its own, often on several targets."""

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
    or_one: bool = False
    """Whether it may be aimed at one target alone."""


class Mental(Value):
    """A shot at one character's mind. Will defends, and the stress is mental."""

    shape: Literal["mental"]
    use: Skill


class Stat(Choice):
    """A figure of a fight that a stunt can change."""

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
    """An addition to a figure of a fight, or a new value for it."""

    shape: Literal["stat"]
    stat: Stat
    add: Number = 0
    rank: Skill | None = None
    """A rank of the holder's to add as well."""
    set: Number | None = None
    units: tuple[str, ...] = ()


class On(Choice):
    """What can set a trigger off."""

    HIT = "hit"
    DODGED = "dodged"
    ENEMY_LEAVES = "enemy-leaves"
    SUPPORT_TRIED = "support-tried"
    SUPPORT_WON = "support-won"
    SUPPORT_OPPOSED = "support-opposed"
    CLASH_WON = "clash-won"


class Trigger(Value):
    """A reaction. `do` is the key of its handler in a fight's manifest."""

    shape: Literal["trigger"]
    on: On
    do: str
    n: Amount = 1
    skills: tuple[str, ...] = ()
    asks: bool = False
    """Whether it waits to be taken up with `stunt`, since it costs or needs a choice."""


class Gift(Choice):
    """What a stunt can grant."""

    SPELL = "spell"
    STUNT = "stunt"
    FORM = "form"
    ASSET = "asset"
    ASSET_SLOT = "asset-slot"
    BIG_BAD = "big-bad"
    UNITS = "units"
    ASPECT = "aspect"
    PENALTY = "penalty"
    MANA = "mana"
    MANA_A_YEAR = "mana-a-year"
    NO_BACKLASH = "no-backlash"
    GROUND = "ground"
    """A kind of obstacle in which the holder moves freely."""
    SECOND_SHAPE = "second-shape"
    """The stat block that the holder comes back as, when taken out by physical stress."""


class Grant(Value):
    """Something that the holder has for as long as they have the stunt."""

    shape: Literal["grant"]
    what: Gift
    name: str = ""
    n: Number = 1


class Special(Value):
    """An effect with code of its own, under this key in a fight's manifest."""

    shape: Literal["special"]
    key: str
    text: str = ""
    """What the code does. A pack that gives none borrows the built-in words with the key."""


class Note(Value):
    """An effect that is left to the table."""

    shape: Literal["note"]
    text: Name


Effect = Annotated[
    Bonus | Swap | Multi | Mental | Changes | Trigger | Grant | Special | Note,
    Field(discriminator="shape"),
]


class Cost(Value):
    """What one use of a stunt takes."""

    mana: Amount = 0
    fate_points: Amount = 0
    cards: Amount = 0


class Stunt(Listing, section="stunts", noun="stunt"):
    """A stunt or a spell: its effects, and when and at what cost they apply."""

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
    rests: bool = False
    """Not two turns running."""
    power: bool = False
    """Whether it is a named foe's, which applies unasked only while the option `powers` is on."""
    when: str = ""
    """What the story must allow, after the word "if"."""
    secret: str = ""
    tier: Amount = 0
    lasts: bool = False
    """Whether casting it puts its effects in force for the rest of the mission."""
    swift: bool = False
    """Whether casting it takes no action."""

    def has(self, *shapes: type) -> bool:
        """Whether any of its effects is of one of these shapes."""
        return any(isinstance(effect, shapes) for effect in self.effects)

    def shaped(self, shape: type[S]) -> list[S]:
        """Its effects of one shape."""
        return [effect for effect in self.effects if isinstance(effect, shape)]

    def grants(self, what: Gift) -> list[Grant]:
        return [grant for grant in self.shaped(Grant) if grant.what is what]

    @property
    def uses_mana(self) -> bool:
        if self.cost.mana:
            return True
        scaling = [each for each in self.effects if isinstance(each, Bonus | Swap | Multi)]
        return any(each.per_mana for each in scaling)

    @property
    def is_plain(self) -> bool:
        """Whether it applies without being asked for."""
        if self.lasts:
            return True
        is_free = self.cost == Cost() and not self.uses_mana
        return is_free and not (self.when or self.once or self.rests)

    @property
    def is_an_attack(self) -> bool:
        """Whether it is a way to attack, and not only a help to one."""
        swaps = [each for each in self.shaped(Swap) if Action.ATTACK in each.actions]
        return bool(swaps) or self.has(Multi, Mental)

    @property
    def is_attack_power(self) -> bool:
        """Such a power is an action of its own, so its bonuses help no other."""
        return self.power and self.is_an_attack

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        for id in (*self.requires, *self.includes, self.replaces):
            if id and id not in book.all(Stunt):
                yield f"requires: there is no stunt {id!r}"
        for grant in self.grants(Gift.FORM):
            if grant.name not in book.all(Shape):
                yield f"effects: there is no form {grant.name!r}"
        for grant in self.grants(Gift.SECOND_SHAPE):
            if grant.name not in book.all(StatBlock):
                yield f"effects: there is no foe {grant.name!r}"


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
    """The stunts of these names, with those that they include and without those they replace.

    A name that is not listed is only a note, for the table to apply.
    """
    listings = book.all(Stunt)
    by_slug = {}
    for stunt in listings.values():
        for name in (stunt.id, stunt.name, *stunt.aliases):
            by_slug[slug(name)] = stunt
    named = [by_slug[slug(name)] for name in names if slug(name) in by_slug]
    included = [listings[id] for stunt in named for id in stunt.includes]
    held = {stunt.id: stunt for stunt in named + included}
    replaced = {stunt.replaces for stunt in held.values()}
    return tuple(stunt for stunt in held.values() if stunt.id not in replaced)


def granted(book: Rulebook, names: Iterable[str], what: Gift) -> list[Grant]:
    """All that the stunts of these names grant of one kind."""
    stunts = known_stunts(book, tuple(names))
    return [grant for stunt in stunts for grant in stunt.grants(what)]
