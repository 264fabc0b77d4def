"""What the players may see: each aggregate's fields by its kind, and each event by its name.

The lists hold names and not classes, so reading them loads no encounter. Whatever they leave out
is hidden, and a test fails until it has been listed one way or the other.
"""

from warlog.projections.audience.lists import battle, campaign, fate, overworld

AGGREGATES = campaign.AGGREGATES | fate.AGGREGATES | battle.AGGREGATES | overworld.AGGREGATES
EVENTS = campaign.EVENTS | fate.EVENTS | battle.EVENTS | overworld.EVENTS
