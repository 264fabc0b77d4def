"""Whole campaigns by the test player, nudged so that between them they reach everything."""

from tests.player import Player
from tests.table import Table
from warlog.application import Refused, commands
from warlog.domain.model.fate.terms import Conflict

TRACKS = [*Conflict, Conflict.WARFARE, Conflict.WARFARE]
"""The Autarch keeps to one in each campaign."""
DARING_SEED = 5
"""The campaign in which the heroes stake all on killing her."""
DOOM = 6
"""How far along her track the Autarch is when they do."""


def tour():
    """Returns the types of mission, the schemes and the endings that were met."""
    types = set()
    schemes = set()
    endings = set()
    for seed, track in enumerate(TRACKS):
        table = Table("--allies sunriders,gravewood", seed=seed).with_heroes()
        player = Player(table, seed, sensible=0.4)
        daring = seed == DARING_SEED
        while not table.world.campaign.outcome:
            _nudge(table, track, daring=daring)
            world = table.world
            if world.autarch.plot:
                schemes.add(world.autarch.plot.scheme.id)
            if world.mission:
                types.add(world.mission.brief.plan.type)
                if daring and world.campaign.capital_fallen:
                    table("mission end success")
            player.step()
        endings.add(table.state["outcome"])
    return types, schemes, endings


def _nudge(table, track, *, daring):
    """Keep the Autarch to one track, and stake all on killing her once the capital is doomed."""
    campaign = table.world.campaign
    if campaign.step == "aftermath":
        for offer in table.campaign.actions():
            if offer.command.words == "scheme declare" and offer.command.track is track:
                table.campaign.do(offer.command)
        table.campaign.do(commands.SeasonEnd())
    elif daring and table.world.autarch.tracks.get(track) == DOOM and not table.world.mission:
        table.attempt("mission plan assassination the-autarch")
        if campaign.step in ("opening", "threats", "prepare"):
            try:
                table.campaign.do(table.campaign.way_on().command)
            except Refused:
                return
            _nudge(table, track, daring=True)
