"""The lasting figures as a set-up file. Those that a new campaign has anyway are left out."""

from contextlib import suppress
from typing import Any

import tomli_w

from warlog.domain.core.errors import WarlogError
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.play import play
from warlog.domain.rules.figures.founding import New
from warlog.domain.rules.figures.parsers import escaped
from warlog.projections.changes import changes, snapshot
from warlog.projections.state import put

UNDER_WAY = "# A mission or encounter under way is not kept. It starts again.\n"

Document = dict[str, Any]


def export(game: Game) -> str:
    """A file from which `new --from` makes a campaign that stands as this one does."""
    campaign = game.campaign
    document: Document = {"name": game.stronghold.name, "players": campaign.players}
    if options := campaign.options.model_dump(mode="json", exclude_defaults=True):
        document["options"] = options
    if campaign.pack:
        document["pack"] = campaign.pack
    if campaign.added_packs:
        document["added_packs"] = campaign.added_packs
    _add_what_differs(document, game)
    document |= {"year": campaign.date.year, "season": campaign.date.season}
    # Setting one figure can move another: a hero's skills give them a peak, and a region that
    # changes hands loses its rampart. So the file is tried, and what came out wrong is added.
    with suppress(WarlogError):
        _add_what_differs(document, game)
    text = tomli_w.dumps(document, multiline_strings=True)
    if game.world.mission or game.world.encounter:
        return UNDER_WAY + text
    return text


def _add_what_differs(document: Document, game: Game) -> None:
    world = game.world
    founded = Game(World(), game.book.without_packs())
    play(founded, New(setup=tomli_w.dumps(document)))
    for place, _, value in changes(snapshot(founded.world), snapshot(world)):
        put(document, place, escaped(value))
    if world.mission:
        plan = world.mission.brief.plan
        document |= {"step": Step.PREPARE, "plan": f"{plan.type} {plan.target}".strip()}
