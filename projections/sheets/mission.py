"""The mission under way, and the board of an encounter."""

from collections.abc import Iterator

from warlog.domain.core.english import listed
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.world import World
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.projections import phrases
from warlog.projections.boards import board_of
from warlog.projections.page import Block, Facts, Heading, Paragraph, Strong, Table
from warlog.projections.sheets.dashboard import mission_summary


def mission(game: Game) -> Iterator[Block]:
    """Its party and its aspects, once it has set out."""
    world = game.world
    under_way = world.mission
    yield Heading(mission_summary(game) or "No mission is planned", 1)
    if under_way is None:
        return
    rows = [
        (world.name_of(id), seat.player, str(seat.fate_points), str(seat.mana or ""))
        for id, seat in under_way.seats.items()
    ]
    yield Table(("Hero", "Player", "Fate points", "Mana"), rows)
    completed = "" if under_way.completed is None else str(under_way.completed)
    aspects = listed(f"{each.name} ({each.invokes})" for each in under_way.aspects)
    yield Facts({"Challenges completed": completed, "Aspects": aspects})


def board(encounter: Encounter, world: World) -> Iterator[Block]:
    """The kind's own board, between a heading and what is due."""
    kind = "" if encounter.kind in encounter.title.lower() else f"{encounter.kind}, "
    yield Heading(f"{encounter.title}: {kind}{phrases.stage(encounter)}", 1)
    yield from board_of(encounter.kind).blocks(encounter, world)
    if not encounter.over:
        yield Paragraph(Strong(manifest_of(encounter.kind).due(encounter)))
