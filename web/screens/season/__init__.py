"""The season: its steps as a track, and under it the things that the present step is played on."""

from warlog.web.screens.season.chores import chores
from warlog.web.screens.season.guidance import first_steps, looking_back
from warlog.web.screens.season.missions import missions
from warlog.web.screens.season.onward import on_things
from warlog.web.screens.season.party import party
from warlog.web.screens.season.result import result
from warlog.web.screens.season.threats import next_pool, schemes, threats
from warlog.web.screens.season.track import track
from warlog.web.screens.season.under_way import standing_alone, under_way
from warlog.web.screens.season.upkeep import upkeep
from warlog.web.view import View

__all__ = ["context", "on_things"]


def context(view: View) -> dict[str, object]:
    """A card that has no place at this step is empty, or None."""
    if view.world.campaign.outcome:
        return {"looking_back": looking_back(view)}
    return {
        "track": track(view.world),
        "first_steps": first_steps(view),
        "threats": threats(view),
        "next_pool": next_pool(view),
        "upkeep": upkeep(view),
        "missions": missions(view),
        "party": party(view),
        "under_way": under_way(view),
        "result": result(view),
        "schemes": schemes(view),
        "chores": chores(view),
        "standing_alone": standing_alone(view),
    }
