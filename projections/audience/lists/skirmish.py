"""What the players may see of a skirmish."""

from warlog.projections.audience.lists.fate import FIGHT
from warlog.projections.audience.lists.listed import events, fields

_SKIRMISH = FIGHT | fields(open="mapped start obstacle_cards")

AGGREGATES = {"skirmish": _SKIRMISH}

EVENTS = events("skirmish", open="opened obstacles-dealt map-completed")
