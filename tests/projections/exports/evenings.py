"""Evenings by the test player, and what the log says happened in each."""

from tests.player import Player
from tests.table import Table


def campaign_of_evenings(seed, evenings):
    """A session for each season, with every conflict played out."""
    table = Table("--allies sunriders,gravewood", seed=seed).with_heroes()
    player = Player(table, seed, sensible=0.5, encounters=True)
    for _ in range(evenings):
        date = table.world.campaign.date
        table("session start")
        while table.world.campaign.date == date and player.step():
            pass
        if table.world.campaign.outcome:
            break
    return table


def events_of(table, session):
    """Each with the id of what it happened to."""
    history = table.campaign.history()
    numbers = sorted(history.labels.in_session(session))
    return [(each.originator_id.partition("/")[2], each.event) for entry in history.entries(numbers) for each in entry.events]
