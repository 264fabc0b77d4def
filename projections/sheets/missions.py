"""The missions that can be planned, filtered, sorted and folded."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from warlog.domain.core.english import capital, counted
from warlog.domain.core.names import begins, slug
from warlog.domain.core.values import Choice
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Brief
from warlog.domain.model.missions.quests import Quest
from warlog.domain.rules.missions.planning import URGENT, plannable
from warlog.projections.page import Block, Dim, Heading, Paragraph, Table
from warlog.projections.sheets.stakes import outcomes

_SHOWN_OF_A_TYPE = 4
_HEADERS = ("mission plan ...", "Takes", "Reward")


class Order(Choice):
    """What the missions can be sorted by."""

    DIFFICULTY = "difficulty"
    NAME = "name"
    TYPE = "type"
    CONFLICT = "conflict"


_SORT_KEYS: dict[Order, Callable[[Brief], tuple[str, int]]] = {
    Order.DIFFICULTY: lambda brief: ("", brief.difficulty),
    Order.NAME: lambda brief: (brief.plan.target, brief.difficulty),
    Order.TYPE: lambda brief: (brief.plan.type, brief.difficulty),
    Order.CONFLICT: lambda brief: (brief.conflict, brief.difficulty),
}


class Search(NamedTuple):
    """Which missions are wanted, and in what order. What is left out narrows nothing."""

    about: str | None = None
    types: tuple[MissionType, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    highest_difficulty: int | None = None
    order: Order | None = None

    def among(self, game: Game) -> list[Brief]:
        """Those that fit, of all that can be planned."""
        briefs = [brief for brief in plannable(game) if self._fits(game, brief)]
        return sorted(briefs, key=_SORT_KEYS[self.order]) if self.order else briefs

    def _fits(self, game: Game, brief: Brief) -> bool:
        if self.types and brief.plan.type not in self.types:
            return False
        if self.conflicts and brief.conflict not in self.conflicts:
            return False
        if self.highest_difficulty is not None and brief.difficulty > self.highest_difficulty:
            return False
        if not self.about:
            return True
        return any(begins(slug(self.about), slug(name)) for name in _names(game, brief))


def _names(game: Game, brief: Brief) -> list[str]:
    """All that a mission is about. A quest is about the faction that offers it."""
    ids = [brief.plan.target, brief.enemy, brief.region]
    if brief.plan.type is MissionType.QUEST:
        ids.append(game.book.all(Quest)[brief.plan.target].faction)
    ids = [id for id in ids if id]
    return [brief.title, str(brief.plan), *ids, *map(game.world.name_of, ids)]


def every_mission(game: Game, briefs: Sequence[Brief]) -> Iterator[Block]:
    """A row for each, with the words that would plan it."""
    yield Heading("Missions that can be planned", 1)
    rows = [_row(game, brief) for brief in briefs]
    yield Table(_HEADERS, rows) if rows else Paragraph("None fits.")


def folded_missions(game: Game, briefs: Sequence[Brief]) -> Iterator[Block]:
    """Every threat and scheme, and the easiest few of each other type."""
    shown = []
    folded = []
    for type in dict.fromkeys(brief.plan.type for brief in briefs):
        alike = [brief for brief in briefs if brief.plan.type is type]
        alike.sort(key=lambda brief: brief.difficulty)
        easiest = alike if type in URGENT else _few_of(alike)
        shown += easiest
        if rest := len(alike) - len(easiest):
            folded.append(counted(rest, type))
    yield from every_mission(game, shown)
    if folded:
        yield Paragraph(f"These are the easiest of each type. Not shown: {', '.join(folded)}.")
        yield Paragraph(
            Dim(
                "`list missions --all` has them all. Narrow it with a name, --type, --conflict or "
                "--max-difficulty, and add --full for the opposition and the stakes."
            )
        )


def _few_of(alike: list[Brief]) -> list[Brief]:
    """A few more are shown sooner than folded."""
    return alike if len(alike) <= _SHOWN_OF_A_TYPE + 2 else alike[:_SHOWN_OF_A_TYPE]


def _row(game: Game, brief: Brief) -> tuple[str, str, str]:
    reward = capital(outcomes(game, brief).success)
    return str(brief.plan), f"{brief.conflict} {brief.difficulty}", reward
