"""What the players may see of an infiltration."""

from warlog.projections.audience.lists.fate import FIGHT
from warlog.projections.audience.lists.listed import events, fields

_INFILTRATION = FIGHT | fields(
    open="""
        zones_per_turn map_hall outside cards loose_alarms alarms sounded guard_kinds guard_cap
        facings moods arriving access captured excused escaped
    """,
    hidden="scried",
    nested={"security": fields(open="skill difficulty suns moons title done")},
)

AGGREGATES = {"infiltration": _INFILTRATION}

EVENTS = events(
    "infiltration",
    open="""
        opened outside-laid cards-left security-set security-beaten alarm-fitted
        alarm-disabled alarm-sounded guards-chosen guard-posted patrolled mood-changed
        guards-called access-gained halted captured escaped security-ruled security-removed
        alarm-ruled access-lost exit-forgotten
    """,
    hidden="zone-scried scrying-ended",
)
