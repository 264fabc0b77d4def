"""What the players may see of any Fate fight. Each kind adds its own, in its own list."""

from warlog.projections.audience.lists.listed import events, fields
from warlog.projections.audience.lists.shared import ASPECT, CHARACTER, ENCOUNTER

_TURN = fields(open="who acted moved must_attack")
_EFFORT = fields(
    open="""
        side rank who by action skill tags faces roll suns passed_over drawn_by may_redraw
        modifiers hindered paid_for stunts pushed cards cap_lifted fixed
    """,
    nested={"castings": fields(open="who stunt mana")},
)
_DEFENCE = fields(open="who skill stunt mana")
_CHECK = fields(
    open="purpose doing about track others",
    nested={"actor": _EFFORT, "opposition": _EFFORT, "chosen": _DEFENCE},
)
_TASK = fields(open="task who stress track both_tracks deficit key about", nested={"check": _CHECK})
FIGHT = ENCOUNTER | fields(
    open="""
        party autarch_points scenario waiting delaying between_exchanges spent killed walked_away
    """,
    hidden="remembered",
    nested={
        "characters": CHARACTER,
        "aspects": ASPECT,
        "zones": fields(open="x y name obstacles"),
        "turn": _TURN,
        "last_turn": _TURN,
        "check": _CHECK,
        "last_check": _CHECK,
        "agenda": _TASK,
        "openings": fields(open="who stunt about"),
    },
)

EVENTS = events(
    "fate",
    open="""
        entered dismissed transformed zone-laid moved order-set turn-began turn-used passed
        delayed check-rolled check-swayed check-settled agenda-left boosts-changed
        mana-changed points-changed cards-taken struck absorbed left aspect-made
        aspect-drawn-on burned aspect-gone openings-changed stunt-used returned ruled
        defence-chosen unharmed aspect-forfeited
    """,
    hidden="remembered",
)
