"""The board of the talks: five issues, with the support and the speakers on each."""

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Any

from warlog.domain.core.english import listed
from warlog.domain.core.events import Event
from warlog.domain.encounters.diplomacy.events import SupportGained
from warlog.domain.encounters.diplomacy.pieces import SUPPORT_TO_CLAIM, Issue
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.missions.mission import ISSUES_TO_WIN
from warlog.domain.model.world import World
from warlog.projections.fate import board
from warlog.projections.fate.fighter import fighter
from warlog.projections.maps import Cell, Gauge, zone_map
from warlog.projections.page import Block, Facts

__all__ = ["blocks", "fighter", "figures", "outcome"]

IN_A_ROW = 3
TITLE_WIDTH = 18
LABELS = {Side.STRONGHOLD: "Heroes", Side.AUTARCH: "Opposition"}
GROUNDS = {Side.STRONGHOLD: "goal", Side.AUTARCH: "danger", None: ""}


def blocks(talks: Diplomacy, world: World) -> Iterator[Block]:
    issues = talks.issues.values()
    cells = [_cell(talks, world, issue, number) for number, issue in enumerate(issues)]
    drawn = zone_map([_wrapped(cell) for cell in cells])
    yield drawn._replace(cells=cells)
    yield _progress(talks, world)
    yield from board.below_the_map(talks, world)


def figures(talks: Diplomacy) -> dict[str, Any]:
    return board.figures(talks) | {
        "issues": {id: _issue_figures(issue) for id, issue in talks.issues.items()},
        "to_attach": [each.id for each in talks.to_attach],
    }


def outcome(events: Sequence[Event[Any]]) -> dict[str, int | str]:
    """That of the action's check, with the support that it gained. Nothing, if it has no check."""
    check = board.outcome(events)
    if not check:
        return {}
    support = sum(each.by for each in events if isinstance(each, SupportGained))
    return check | {"support": support}


def _issue_figures(issue: Issue) -> dict[str, Any]:
    return {
        "name": issue.name,
        "faction": issue.faction or None,
        "support": {side: issue.support(side) for side in Side},
        "claimed_by": issue.claimed_by,
    }


def _progress(talks: Diplomacy, world: World) -> Facts:
    ours = len(talks.claimed_by(Side.STRONGHOLD))
    theirs = len(talks.claimed_by(Side.AUTARCH))
    friendships = talks.standing_friendships(world.aspects.aspects)
    friends = [listed(map(world.name_of, each.between)) for each in friendships]
    return Facts(
        {
            "Claimed": f"{ours} by the heroes, {theirs} by the opposition; {ISSUES_TO_WIN} win",
            "On no issue": listed(each.name for each in talks.standing() if not each.zone),
            "Friends": "; ".join(friends),
            "Acts twice": world.name_of(talks.second_turn) if talks.second_turn else "",
        }
    )


def _cell(talks: Diplomacy, world: World, issue: Issue, number: int) -> Cell:
    row, column = divmod(number, IN_A_ROW)
    return Cell(
        x=column,
        y=row,
        id=issue.id,
        title=issue.name,
        marks=tuple(_marks(world, issue)),
        gauges=() if issue.claimed_by else tuple(_gauges(issue)),
        ground=GROUNDS[issue.claimed_by],
        tokens=tuple(board.token(talks, who) for who in talks.in_zone(issue.id)),
    )


def _marks(world: World, issue: Issue) -> Iterator[str]:
    if issue.faction:
        yield f"({world.name_of(issue.faction)})"
    if issue.claimed_by:
        yield f"Claimed: {LABELS[issue.claimed_by]}"


def _gauges(issue: Issue) -> Iterator[Gauge]:
    for side, label in LABELS.items():
        yield Gauge(label, issue.support(side), SUPPORT_TO_CLAIM, ours=side is Side.STRONGHOLD)


def _wrapped(cell: Cell) -> Cell:
    """An issue is a phrase, which a terminal's narrow box would cut short."""
    first, *rest = wrap(cell.title, TITLE_WIDTH)
    indented = [f"  {part}" for part in rest]
    return cell._replace(title=first, marks=(*indented, *cell.marks))
