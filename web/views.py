"""What each page shows. A player's is built from the players' view alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, Self

from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.history import History
from warlog.application.journal.when import entry_at
from warlog.application.queries.log import Log, passages
from warlog.application.queries.show import latest_board
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import clamp, whole_number
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development, Tree
from warlog.projections.audience import Audience
from warlog.projections.maps import Map
from warlog.projections.narration import NarratedEntry
from warlog.projections.page import Block, Chart, Facts, Heading, Paragraph
from warlog.projections.sheets import heroes, realm, stronghold, threats
from warlog.projections.sheets.dashboard import standing
from warlog.projections.stats import Stats
from warlog.web.standings import Standings

_LATEST_ENTRIES = 4
_DEEPEST_INDENT = 4
_CHRONICLE_GROWTH = 4


class Branch(NamedTuple):
    """A development in its tree."""

    name: str
    price: str
    reach: str
    depth: int

    @property
    def is_built(self) -> bool:
        return self.reach == stronghold.BUILT

    @property
    def is_affordable(self) -> bool:
        return self.reach == stronghold.AFFORDABLE


class Realm(NamedTuple):
    """The cards of the realm's page."""

    standing: Facts
    threats: Block
    aspects: list[Block]
    charts: list[Chart]
    map: Map
    trees: dict[str, list[Branch]]
    army: list[Block]
    factions: list[Block]


class Chronicle(NamedTuple):
    """The last entries that fit a search."""

    blocks: list[Block]
    search: str
    more: int | None
    """How many entries to ask for next, if there may be earlier ones."""


@dataclass
class View:
    """One audience, looking at one entry."""

    history: History
    audience: Audience
    entry: int
    game: Game

    @classmethod
    def of(cls, history: History, audience: Audience, at: str | None, step: str | None) -> Self:
        """`step` counts along the present line, as the timeline does."""
        entry = entry_at(history, at, audience)
        if step:
            last_step = history.tip.depth
            back = last_step - clamp(whole_number(step), 1, last_step)
            entry = next(islice(history.journal.back_from(history.head), back, None))
        return cls(history, audience, entry, history.game(entry, audience))

    @property
    def is_for_gm(self) -> bool:
        return self.audience is Audience.GM

    @property
    def is_past(self) -> bool:
        return self.entry != self.history.head

    @property
    def can_play(self) -> bool:
        return self.is_for_gm and not self.is_past

    @property
    def step(self) -> int:
        """Where the entry is on the timeline."""
        return self.history.header(self.entry).depth

    def latest(self) -> list[Block]:
        """The last few entries, the newest first."""
        story = self._story(Log(count=_LATEST_ENTRIES, audience=self.audience))
        blocks = passages(reversed(story), None)
        return [block for block in blocks if not isinstance(block, Heading)]

    def realm(self, standings: Standings) -> Realm:
        game = self.game
        stats = Stats(standings.at(self.history, self.entry))
        return Realm(
            standing=standing(game),
            threats=threats.pending(game.world),
            aspects=list(threats.aspects(game)),
            charts=list(stats.charts()),
            map=realm.realm_map(game.world),
            trees={tree.label: list(_branches(game, tree)) for tree in Tree},
            army=list(stronghold.units(game)),
            factions=list(realm.factions(game)),
        )

    def hero_sheets(self) -> list[list[Block]]:
        """With no heroes, the roster says how to make one."""
        sheets = [list(heroes.sheet(self.game, hero)) for hero in self.game.world.heroes.values()]
        return sheets or [list(heroes.roster(self.game))]

    def board(self) -> list[Block]:
        """The running encounter or else the last, as `show encounter` has it."""
        try:
            return list(latest_board(self.history, self.game, self.entry, self.audience))
        except Refused as error:
            return [Paragraph(error.message)]

    def chronicle(self, search: str, count: int) -> Chronicle:
        log = Log.read({"count": count, "grep": search or None, "audience": self.audience})
        story = self._story(log)
        more = count * _CHRONICLE_GROWTH if len(story) == count else None
        return Chronicle(list(passages(story, None)), search, more)

    def _story(self, log: Log) -> list[NarratedEntry]:
        return list(log.story(self.history, EntryRange(0, self.entry)))


def _branches(game: Game, tree: Tree) -> Iterator[Branch]:
    """Each development under the last of its prerequisites that is in the same tree."""
    members = {id: each for id, each in game.book.all(Development).items() if each.tree is tree}

    def parent_of(development: Development) -> str | None:
        needs = [need for need in development.needs if need in members]
        return needs[-1] if needs else None

    def under(parent: str | None, depth: int) -> Iterator[Branch]:
        for each in members.values():
            if parent_of(each) == parent:
                reach = stronghold.reach_of_development(game, each)
                yield Branch(each.name, str(each.price), reach, min(depth, _DEEPEST_INDENT))
                yield from under(each.id, depth + 1)

    return under(None, 0)
