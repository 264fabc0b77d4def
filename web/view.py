"""One viewer, looking at one entry: what they may see there, and what they may click."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, Self, TypeVar, cast

from starlette.datastructures import QueryParams

from warlog.application.journal.history import History
from warlog.application.journal.when import entry_at
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.values import clamp, whole_number
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.now import offers
from warlog.domain.rules.commands import Command, Offer
from warlog.projections.audience import Audience
from warlog.projections.odds.stage import Stage
from warlog.projections.preview import Preview, preview
from warlog.web.access.viewers import Viewer
from warlog.web.actions import Action
from warlog.web.posts import Call, Post
from warlog.web.table import Table

T = TypeVar("T")


@dataclass
class View:
    """A player's is built from the players' game alone.

    Each method that makes an `Action` gives None if the viewer may not do that here.
    """

    table: Table
    history: History
    viewer: Viewer
    entry: int
    query: QueryParams
    """Those of the page's address, and then whatever has been picked on it."""
    _made: dict[object, object] = field(default_factory=dict, init=False)

    @classmethod
    def of(cls, table: Table, history: History, viewer: Viewer, query: QueryParams) -> Self:
        """The query's `at` names a moment, and its `step` counts along the present line."""
        entry = entry_at(history, query.get("at"), viewer.audience)
        if step := query.get("step"):
            last_step = history.tip.depth
            back = last_step - clamp(whole_number(step), 1, last_step)
            entry = next(islice(history.journal.back_from(history.head), back, None))
        return cls(table, history, viewer, entry, query)

    @property
    def audience(self) -> Audience:
        return self.viewer.audience

    @cached_property
    def game(self) -> Game:
        return self.history.game(self.entry, self.audience)

    @property
    def world(self) -> World:
        return self.game.world

    @property
    def is_past(self) -> bool:
        return self.entry != self.history.head

    @property
    def can_play(self) -> bool:
        return bool(self.viewer.author) and not self.is_past

    @cached_property
    def stage(self) -> Stage:
        return Stage(self.game)

    @cached_property
    def offers(self) -> list[Offer]:
        """Those that are open to the viewer."""
        if not self.can_play:
            return []
        return [offer for offer in offers(self.game) if self.may(offer.command)]

    def may(self, command: Declaration) -> bool:
        """Whether the viewer may give it as it stands."""
        return self.viewer.why_not(command, self.game) is None

    def once(self, make: Callable[[Self], T]) -> T:
        """What several parts of one page need, made for the first that asks."""
        if make not in self._made:
            self._made[make] = make(self)
        return cast(T, self._made[make])

    def preview(self, command: Command) -> Preview:
        """What it would do here, in words that the viewer may hear."""
        seen = preview(self.stage, command)
        return seen._replace(sentences=tuple(self.audience.sentences(seen.sentences)))

    def act(self, command: Declaration, label: str) -> Action | None:
        """It gives the command at once. A question may be asked in the past too."""
        if not self.may(command) or (self.is_past and not command.is_question):
            return None
        return Action(label, Post.of(command))

    def offered(self, offer: Offer, label: str = "") -> Action | None:
        """It opens the form first if the offer says to."""
        action = self.act(offer.command, label or offer.summary)
        return action._replace(opens_a_form=offer.asks) if action else None

    def form(self, declaration: type[Declaration], label: str, /, **fields: Any) -> Action | None:
        """It opens a command's form, with these fields filled in as JSON would have them."""
        if self.is_past or not self.viewer.may_try(declaration):
            return None
        return Action(label, Post(words=declaration.words, fields=fields), opens_a_form=True)

    def form_within(self, outer: Call, inner: Call, label: str, *, at: int) -> Action | None:
        """It opens the form of one command, as of an entry, to be given inside another."""
        if not self.viewer.may_try(outer.declaration):
            return None
        post = Post(words=inner.words, fields=inner.fields, within=outer, at=at)
        return Action(label, post, opens_a_form=True)

    def link(self, page: str, query: Mapping[str, object] | None = None) -> str:
        """The address of another page, at the same moment."""
        then = {"at": self.entry} if self.is_past else {}
        pairs = QueryParams({**then, **(query or {})})
        return f"{page}?{pairs}" if pairs else page

    def link_to_the_present(self, page: str) -> str:
        """The address of a page with the rest of this query, such as whose sheet it is."""
        kept = [pair for pair in self.query.multi_items() if pair[0] not in ("at", "step")]
        return f"{page}?{QueryParams(kept)}" if kept else page
