"""What the players may see: each aggregate's fields by its kind, and each event by its name.

The lists hold names and not classes, so reading them loads no encounter. Whatever they leave out
is hidden, and a test fails until it has been listed one way or the other.
"""

from functools import reduce
from operator import or_

from warlog.projections.audience.lists import (
    battle,
    campaign,
    challenge,
    diplomacy,
    fate,
    infiltration,
    overworld,
    skirmish,
    warfare,
)
from warlog.projections.audience.lists.listed import Events, Fields

_LISTS = (campaign, battle, challenge, diplomacy, infiltration, overworld, skirmish, warfare)

AGGREGATES: dict[str, Fields] = reduce(or_, (each.AGGREGATES for each in _LISTS))
EVENTS: Events = reduce(or_, (each.EVENTS for each in _LISTS), fate.EVENTS)
