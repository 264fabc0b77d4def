"""The steps of a season, and which of them the table is at."""

from typing import NamedTuple

from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.world import World

_STOPS = {
    "Opening": (Step.OPENING,),
    "Threats": (Step.THREATS,),
    "Upkeep": (Step.UPKEEP,),
    "Party": (Step.PREPARE, Step.PARTY),
    "Mission": (Step.MISSION,),
    "Aftermath": (Step.AFTERMATH,),
}


class Stop(NamedTuple):
    """One place on the track."""

    name: str
    is_behind: bool
    is_now: bool


def track(world: World) -> list[Stop]:
    """In the order of play."""
    now = next(at for at, steps in enumerate(_STOPS.values()) if world.campaign.step in steps)
    return [Stop(name, at < now, at == now) for at, name in enumerate(_STOPS)]
