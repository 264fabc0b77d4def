"""The board of the talks: five issues, with the support and the speakers on each."""

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Any

from warlog.domain.core.english import listed
from warlog.domain.core.events import Event
from warlog.domain.encounters.diplomacy.state import (
    SUPPORT_TO_CLAIM,
    Diplomacy,
    Issue,
    SupportGained,
)
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.missions.mission import ISSUES_TO_WIN
from warlog.domain.model.world import World
from warlog.projections.fate import board as shared
from warlog.projections.maps import Cell, zone_map
from warlog.projections.page import Block, Facts

IN_A_ROW, TITLE_WIDTH = 3, 18
SIDES = {Side.STRONGHOLD: "Heroes", Side.AUTARCH: "Opposition"}
GROUNDS = {Side.STRONGHOLD: "goal", Side.AUTARCH: "danger", None: ""}


def blocks(talks: Diplomacy, world: World) -> Iterator[Block]:
    cells = [_cell(talks, world, issue, n) for n, issue in enumerate(talks.issues.values())]
    yield zone_map([_wrapped(cell) for cell in cells])._replace(cells=cells)
    ours, theirs = (len(talks.claimed_by(side)) for side in Side)
    friends = talks.friends(world.aspects.aspects)
    yield Facts(
        {
            "Claimed": f"{ours} by the heroes, {theirs} by the opposition; {ISSUES_TO_WIN} win",
            "On no issue": listed(each.name for each in talks.standing() if not each.zone),
            "Friends": "; ".join(listed(map(world.name_of, each.between)) for each in friends),
            "Acts twice": talks.second_turn and world.name_of(talks.second_turn),
        }
    )
    yield from shared.below_the_map(talks, world)


def figures(talks: Diplomacy) -> dict[str, Any]:
    issues = {
        issue.id: {
            "name": issue.name,
            "faction": issue.faction or None,
            "support": {side: issue.support(side) for side in Side},
            "claimed_by": issue.claimed_by,
        }
        for issue in talks.issues.values()
    }
    to_attach = [each.id for each in talks.to_attach]
    return shared.figures(talks) | {"issues": issues, "to_attach": to_attach}


def outcome(events: Sequence[Event[Any]]) -> dict[str, int | str]:
    counted = shared.outcome(events)
    support = sum(each.by for each in events if isinstance(each, SupportGained))
    return counted and counted | {"support": support}


def _cell(talks: Diplomacy, world: World, issue: Issue, number: int) -> Cell:
    marks = [f"({world.name_of(issue.faction)})"] if issue.faction else []
    if issue.claimed_by:
        marks.append(f"Claimed: {SIDES[issue.claimed_by]}")
    else:
        marks += [f"{label:<11}{_bar(issue.support(side))}" for side, label in SIDES.items()]
    tokens = tuple(shared.token(talks, who) for who in talks.in_zone(issue.id))
    y, x = divmod(number, IN_A_ROW)
    return Cell(x, y, issue.id, issue.name, tuple(marks), GROUNDS[issue.claimed_by], tokens)


def _bar(support: int) -> str:
    return f"{'#' * support:.<{SUPPORT_TO_CLAIM}} {support}"


def _wrapped(cell: Cell) -> Cell:
    """An issue is a phrase, which a terminal's narrow box would cut short."""
    first, *rest = wrap(cell.title, TITLE_WIDTH)
    return cell._replace(title=first, marks=(*(f"  {line}" for line in rest), *cell.marks))
