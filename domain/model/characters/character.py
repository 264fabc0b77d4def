"""Someone in a fight, as they stand at this moment."""

from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Value
from warlog.domain.model.characters.hero import Tie
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.fate.terms import Side, Slot, Track


class Form(Value):
    """An animal shape, which stands in for the caster's skills, stunts and physical track."""

    name: str
    skills: Tally
    stunts: tuple[str, ...]
    aspects: tuple[str, ...]
    boxes: int


class PersonSheet(Value):
    """The figures that a person of the story brings to a fight."""

    name: str = ""
    tier: Tier = Tier.LEADER
    skills: Tally = Tally()
    stunts: tuple[str, ...] = ()
    aspects: tuple[str, ...] = ()
    consequences: tuple[tuple[Slot, str], ...] = ()


class Character(Value):
    """A hero or a foe, with the harm taken and the points left in this fight."""

    id: str
    name: str
    side: Side
    tier: Tier
    skills: Tally = Tally()
    flat: int | None = None
    """The rank of every skill, for a no-skill minion."""
    stunts: tuple[str, ...] = ()
    aspects: tuple[str, ...] = ()
    ties: tuple[Tie, ...] = ()
    physical: int = 2
    mental: int = 2
    numb: bool = False
    """Whether mental stress passes it by."""
    one_track: bool = False
    """Whether its physical boxes take mental stress too."""
    slots: tuple[Slot, ...] = ()
    marked: tuple[tuple[Track, int], ...] = ()
    """The stress boxes that are used, each by its track and number."""
    consequences: tuple[tuple[Slot, str], ...] = ()
    of_the_mind: tuple[tuple[Slot, str], ...] = ()
    """Those of them that absorbed mental stress in this fight."""
    player: str = ""
    purse: str = ""
    """The hero whose fate points it spends, if it has none of its own."""
    fate_points: int = 0
    boosts: int = 0
    mana: int = 0
    bound_to: str = ""
    sheet: int = 0
    """The version of the hero's sheet that it was read from."""
    block: str = ""
    """The stat block that it was made from."""
    person: str = ""
    """The person of the story that it is."""
    as_read: PersonSheet | None = None
    """What it last took from their page, so that a change to that can be followed."""
    zone: str = ""
    """The zone, scene or issue that it is in."""
    out: bool = False
    """Whether it has left the fight, by being taken out or otherwise."""
    enchantments: tuple[str, ...] = ()
    """The lasting spells that are on it."""
    penalties: Tally = Tally()
    form: Form | None = None
    ruled: tuple[str, ...] = ()
    """The figures that the table has ruled for this fight, which a hero's sheet leaves alone."""

    @property
    def ours(self) -> bool:
        return self.side is Side.STRONGHOLD

    @property
    def is_hero(self) -> bool:
        return self.tier is Tier.HERO

    @property
    def mental_wounds(self) -> tuple[tuple[Slot, str], ...]:
        """The consequences that came of mental stress, or that fill a slot which takes no other."""
        return tuple(
            (slot, text)
            for slot, text in self.consequences
            if (slot, text) in self.of_the_mind or not slot.takes(Track.PHYSICAL)
        )

    @property
    def free_slots(self) -> list[Slot]:
        filled = dict(self.consequences)
        return [slot for slot in Slot if slot in self.slots and slot not in filled]

    def rank(self, skill: str) -> int:
        """In whatever form it has now, and with its penalties."""
        skills = self.form.skills if self.form else self.skills
        own = skills[skill] if self.flat is None else self.flat
        return own + self.penalties[skill]

    def track_for(self, stress: Track) -> Track:
        """The track whose boxes take that kind of stress."""
        return Track.PHYSICAL if self.one_track else stress

    def boxes(self, track: Track) -> int:
        if self.track_for(track) is Track.MENTAL:
            return self.mental
        return self.form.boxes if self.form else self.physical

    def free_boxes(self, track: Track) -> list[int]:
        """The numbers of the unmarked boxes, the lowest first."""
        boxes = range(1, self.boxes(track) + 1)
        return [box for box in boxes if (self.track_for(track), box) not in self.marked]
