"""The lasting figures as a set-up file. Those that a new campaign has anyway are left out."""

from typing import Any

import tomli_w

from warlog.domain.campaign.founding import New
from warlog.domain.game import Game
from warlog.domain.play import play
from warlog.domain.seasons.calendar import Step
from warlog.domain.world import World
from warlog.projections.changes import changes, snapshot


def export(game: Game) -> str:
    world, campaign = game.world, game.campaign
    options = campaign.options.model_dump(mode="json", exclude_defaults=True)
    document: dict[str, Any] = {"name": game.stronghold.name, "players": campaign.players}
    document |= {"year": campaign.date.year, "season": campaign.date.season}
    fresh = Game(World(), game.book)
    new = {"name": game.stronghold.name, "players": campaign.players, "pack": campaign.pack or None}
    play(fresh, New.model_validate(new | {"option": [f"{k}={v}" for k, v in options.items()]}))
    for place, _, value in changes(snapshot(fresh.world), snapshot(world)):
        *tables, name = place.path
        table = document
        for key in tables:
            table = table.setdefault(key, {})
        table[name] = "none" if value is None else value
        # A region that changes hands loses its rampart, even one that it began with.
        if tables[:1] == ["regions"] and name == "owner" and world.regions[tables[1]].rampart:
            table["rampart"] = world.regions[tables[1]].rampart
    if world.mission:
        plan = world.mission.brief.plan
        document |= {"step": Step.PREPARE, "plan": f"{plan.type} {plan.target}".strip()}
    document |= {"options": options} if options else {}
    document |= {"pack": campaign.pack} if campaign.pack else {}
    warning = "# A mission or encounter under way is not kept. It starts again.\n"
    return warning * bool(world.mission or world.encounter) + tomli_w.dumps(
        document, multiline_strings=True
    )
