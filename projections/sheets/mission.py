"""The mission that is planned or under way, and the board of an encounter."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.missions.mission import Brief, Mission
from warlog.domain.model.world import World
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.domain.rules.missions.mission_types import brief_for
from warlog.projections import phrases
from warlog.projections.boards import board_of
from warlog.projections.page import Block, Dim, Facts, Heading, Paragraph, Strong, Table
from warlog.projections.sheets.dashboard import mission_summary, title_and_terms


def mission(game: Game) -> Iterator[Block]:
    """The one under way, with its party, or else the one that is planned."""
    under_way = game.world.mission
    plan = under_way.brief.plan if under_way else game.campaign.plan
    yield Heading(mission_summary(game) or "No mission is planned", 1)
    if under_way:
        yield from _party(game.world, under_way)
    if brief := _brief_at_hand(game):
        yield from _prospects(game, brief)
    else:
        yield Paragraph(Dim("`list missions` has those that can be planned."))
    # One whose plan can no longer be played has no prospects to be told in.
    untold = [each.plan for each in game.campaign.prepared if not brief or each.plan != plan]
    yield Facts({"Also prepared (secret)": ", ".join(map(str, untold))})


def missions_in_full(game: Game, briefs: Iterable[Brief]) -> Iterator[Block]:
    """Missions that need not be planned yet, each with the line that would plan it."""
    for brief in briefs:
        yield Heading(title_and_terms(brief), 1)
        yield Paragraph(Dim(f"Plan it with `mission plan {brief.plan}`."))
        yield from _prospects(game, brief)


def _prospects(game: Game, brief: Brief) -> Iterator[Block]:
    # Imported here, since it loads the encounters, and every `show` loads this module.
    from warlog.projections.sheets.prospects import prospects

    return prospects(game, brief)


def _brief_at_hand(game: Game) -> Brief | None:
    if game.world.mission:
        return game.world.mission.brief
    with suppress(Refused):
        return brief_for(game, game.campaign.plan) if game.campaign.plan else None
    return None


def _party(world: World, under_way: Mission) -> Iterator[Block]:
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
