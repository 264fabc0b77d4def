"""What happened in one encounter. Each kind has an `account` module that works it out."""

from dataclasses import dataclass, field
from fractions import Fraction
from importlib import import_module
from typing import NamedTuple

from warlog.domain.model.missions.encounter import Encounter, EncounterEnded
from warlog.domain.model.world import World
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.boards import board_of
from warlog.projections.maps import Map
from warlog.projections.page import Block


class Feat(NamedTuple):
    """Something that belongs on the page of each one whom it concerns."""

    ids: tuple[str, ...]
    text: str
    """A whole sentence: `Mira took out Malthias.`"""


class Longshot(NamedTuple):
    """An unlikely roll that changed something."""

    chance: Fraction
    deed: str
    """To follow "The longest odds:", as in `Tam hit Malthias`."""


@dataclass
class EncounterAccount:
    """Its sentences are in the past tense. Any of them is empty if there is nothing to say."""

    address: str
    title: str
    first_entry: int
    last_entry: int
    over: bool = False
    won: bool | None = None
    sides: str = ""
    """Who stood against whom, or what there was to do: one sentence."""
    turning_point: str = ""
    """What decided it: one or two sentences, of 45 words at most."""
    standout: str = ""
    """Who did most: one sentence."""
    course: list[Block] = field(default_factory=list)
    """Its part of the story, to follow `sides`."""
    feats: list[Feat] = field(default_factory=list)
    longshot: Longshot | None = None
    players: dict[str, str] = field(default_factory=dict)
    """Who played each hero that took part, by the hero's id. It is empty if that is not known."""
    cast: tuple[str, ...] = ()
    """The ids of everyone and everything that it names."""

    @property
    def kind(self) -> str:
        kind, _, _ = self.address.partition("/")
        return kind


class Accountant:
    """Watches the entries of one encounter. The first that it sees may be from mid-fight."""

    def __init__(self, view: EntryView) -> None:
        self.account = EncounterAccount(view.moment.encounter, "", view.number, view.number)

    def see(self, view: EntryView) -> None:
        """Take in the next entry."""
        account = self.account
        account.last_entry = view.number
        self.watch(view)
        for _, _, event in view.events:
            if isinstance(event, EncounterEnded):
                account.over = True
                account.won = event.won

    def close(self, view: EntryView) -> EncounterAccount:
        """`view` is the latest entry, whether or not the encounter ended with it."""
        encounter = view.encounter
        self.account.title = encounter.title
        self.account.cast = tuple(encounter.names())
        heroes = [id for id in self.account.cast if id in view.world.heroes]
        self.account.players = {id: encounter.player_of(id) for id in heroes}
        self.conclude(view)
        return self.account

    def weigh(self, chance: Fraction, deed: str) -> None:
        """Keep a roll that changed something, if it is the least likely so far."""
        longshot = self.account.longshot
        if longshot is None or chance < longshot.chance:
            self.account.longshot = Longshot(chance, deed)

    def watch(self, view: EntryView) -> None:
        """Note what matters in one entry."""
        raise NotImplementedError

    def conclude(self, view: EntryView) -> None:
        """Fill in the account's sentences and its course."""
        raise NotImplementedError


def map_of(encounter: Encounter, world: World) -> Map | None:
    """The map on its board, if it has one."""
    blocks = board_of(encounter.kind).blocks(encounter, world)
    return next((block for block in blocks if isinstance(block, Map) and block.cells), None)


def accountant_for(view: EntryView) -> Accountant:
    """Only that kind is loaded."""
    module = import_module(f"warlog.projections.encounters.{view.moment.kind}.account")
    accountant: Accountant = module.ACCOUNTANT(view)
    return accountant
