"""What each page shows. A player's is built from the players' view alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from markupsafe import Markup

from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.history import History
from warlog.application.journal.when import entry_at
from warlog.application.queries.log import Log, passages
from warlog.application.queries.show import Show
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import whole_number
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development, Tree
from warlog.projections.audience import Audience
from warlog.projections.html.blocks import html
from warlog.projections.page import Block, Heading, Paragraph, tone_of
from warlog.projections.sheets import heroes, realm, stronghold, threats
from warlog.projections.sheets.dashboard import standing
from warlog.projections.stats import Stats
from warlog.web.standings import Standings

LATEST, CHRONICLE = 4, 200


class Branch(NamedTuple):
    name: str
    price: str
    reach: str
    tone: str
    depth: int


@dataclass
class View:
    """One audience, looking at one entry."""

    history: History
    audience: Audience
    entry: int
    game: Game

    @classmethod
    def of(cls, history: History, audience: Audience, at: str | None, step: str | None) -> "View":
        """`step` counts along the present line, as the timeline does."""
        entry = entry_at(history, at, audience)
        if step:
            back = min(max(0, history.tip.depth - whole_number(step)), history.tip.depth - 1)
            entry = next(islice(history.journal.back_from(history.head), back, None))
        return cls(history, audience, entry, history.game(entry, audience))

    @property
    def is_past(self) -> bool:
        return self.entry != self.history.head

    @property
    def step(self) -> int:
        return self.history.header(self.entry).depth

    def latest(self) -> Markup:
        log = Log(count=LATEST, audience=self.audience)
        narrated = list(log.story(self.history, EntryRange(0, self.entry)))[::-1]
        return _drawn(block for block in passages(narrated, None) if not isinstance(block, Heading))

    def realm(self, standings: Standings) -> dict[str, Any]:
        game, world = self.game, self.game.world
        stats = Stats(standings.at(self.history, self.entry))
        pending = threats.threat_table(world)
        return {
            "standing": _drawn([standing(game)]),
            "threats": _drawn([pending if pending.rows else Paragraph("Nothing is pending.")]),
            "aspects": _drawn(threats.aspects(game)),
            "map": _drawn([realm.realm_map(world)]),
            "army": _drawn(stronghold.units(game)),
            "factions": _drawn(realm.factions(game)),
            "trees": {tree.label: list(_branches(game, tree)) for tree in Tree},
            "charts": _drawn(stats.charts()),
        }

    def heroes(self) -> dict[str, Any]:
        sheets = [heroes.sheet(self.game, hero) for hero in self.game.world.heroes.values()]
        return {"sheets": [_drawn(each) for each in sheets or [heroes.roster(self.game)]]}

    def encounter(self) -> dict[str, Any]:
        show = Show(what="encounter", audience=self.audience)
        try:
            return {"board": _drawn(show.part(self.history, self.game, self.entry))}
        except Refused as error:
            return {"board": _drawn([Paragraph(error.message)])}

    def chronicle(self, search: str, count: int) -> dict[str, Any]:
        log = Log.read({"count": count, "grep": search or None, "audience": self.audience})
        narrated = list(log.story(self.history, EntryRange(0, self.entry)))
        shown = [
            (getattr(block, "entry", 0), _drawn([block], 0)) for block in passages(narrated, None)
        ]
        return {"passages": shown, "search": search, "more": len(narrated) == count and 4 * count}


def _drawn(blocks: Iterable[Block], demote: int = 1) -> Markup:
    return Markup().join(html(blocks, demote))


def _branches(game: Game, tree: Tree) -> Iterator[Branch]:
    """Each development under the last of its prerequisites."""
    members = [each for each in game.book.all(Development).values() if each.tree is tree]
    ids = [each.id for each in members]

    def under(parent: str, depth: int) -> Iterator[Branch]:
        for each in members:
            if next((need for need in reversed(each.needs) if need in ids), "") == parent:
                reach = stronghold.reach_of(game, each)
                yield Branch(each.name, str(each.price), reach, tone_of(reach), min(depth, 4))
                yield from under(each.id, depth + 1)

    return under("", 0)
