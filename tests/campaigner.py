"""Whole campaigns by the test player, nudged so that between them they reach everything."""

from tests.player import Player
from tests.table import Table
from warlog.application import Refused, commands
from warlog.domain.model.fate.terms import Conflict


def tour():
    types, schemes, endings = set(), set(), set()
    for seed, track in enumerate([*Conflict, Conflict.WARFARE, Conflict.WARFARE]):
        table = Table("--allies sunriders,gravewood", seed=seed).with_heroes()
        player, world = Player(table, seed, sensible=0.4), lambda table=table: table.world
        while not world().campaign.outcome:
            _nudge(table, track, daring=seed == 5)
            if world().autarch.plot:
                schemes.add(world().autarch.plot.scheme.id)
            if world().mission:
                types.add(world().mission.brief.plan.type)
            if world().campaign.capital_fallen and seed == 5 and world().mission:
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
    elif daring and table.world.autarch.tracks.get(track) == 6 and not table.world.mission:
        table.attempt("mission plan assassination the-autarch")
        if campaign.step in ("opening", "threats", "prepare"):
            try:
                table.campaign.do(table.campaign.way_on().command)
            except Refused:
                return
            _nudge(table, track, daring=True)
