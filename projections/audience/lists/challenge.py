"""What the players may see of the challenge phase."""

from warlog.projections.audience.lists.fate import FIGHT
from warlog.projections.audience.lists.listed import events, fields

_CHALLENGE = FIGHT | fields(
    open="titles completed",
    nested={"scenes": fields(open="id title difficulty skills suns moons complicable")},
)

AGGREGATES = {"challenge": _CHALLENGE}

EVENTS = events(
    "challenge",
    open="""
        opened scene-opened scene-changed scene-closed scene-ruled completed-ruled
        scene-named
        setback-reworded
    """,
)
