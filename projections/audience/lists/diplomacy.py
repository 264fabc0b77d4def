"""What the players may see of the talks."""

from warlog.projections.audience.lists.fate import FIGHT
from warlog.projections.audience.lists.listed import events, fields

_DIPLOMACY = FIGHT | fields(
    open="counterpart host djinn_gave displaced singled_out second_turn",
    nested={
        "issues": fields(open="id name faction ours theirs burned_for claimed_by"),
        "friendships": fields(open="between name aspect"),
    },
)

AGGREGATES = {"diplomacy": _DIPLOMACY}

EVENTS = events(
    "diplomacy",
    open="""
        opened issues-raised attached knocked-off support-gained issues-claimed befriended
        singled-out second-turn-came issue-ruled support-ruled issue-reopened
    """,
)
