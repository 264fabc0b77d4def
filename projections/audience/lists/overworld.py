"""What the players may see of a war on the overworld, which is all of it."""

from warlog.projections.audience.lists.listed import events, fields
from warlog.projections.audience.lists.shared import ENCOUNTER, LISTING, TROOPS

_MAP = fields(
    open="rows lowered",
    nested={"legend": LISTING | fields(open="symbol cost perilous")},
)

_UNIT = fields(open="id name controller at movement dismissed kind")
_ARMY = _UNIT | fields(
    open="attribute value hp full_hp range first_side",
    nested={"troops": TROOPS},
)
_COMMANDER = _UNIT | fields(
    open="host mighty deft smart skills tags class_ kit hero",
    hidden="person",
    nested={"sheet": fields(open="name mighty deft smart skills tags")},
)
_ATTACHE = _UNIT | fields(
    open="host",
    hidden="person",
    nested={"ability": fields(open="bonus advantage only extra_range extra_movement note")},
)

_WAR = ENCOUNTER | fields(
    open="""
        players round_limit military_actions objectives regions setbacks phase side acted orders
        fresh cornered
    """,
    nested={
        "map": _MAP,
        "units": _ARMY | _COMMANDER | _ATTACHE,
        "caches": fields(open="name effect uses"),
        "perils": fields(open="name number damage"),
        "advantages": fields(open="id name side effect uses army hex"),
        "opening": fields(open="army hex"),
    },
)

AGGREGATES = {"overworld": _WAR}

EVENTS = events(
    "overworld",
    open="""
        war-opened terrain-laid region-labelled objectives-set cache-placed peril-placed
        unit-placed war-began turn-began units-readied order-given stayed moved boarded
        cache-recovered peril-met opening-changed attacked hp-changed army-destroyed cornered
        escape-tried captured freed strategy-tried council-held army-won-over advantage-gained
        advantage-spent setback-changed war-reckoned unit-ruled unit-put unit-dismissed
        controller-ruled skills-ruled cornering-lapsed acted-ruled orders-ruled setback-lifted
        rounds-ruled military-actions-ruled objectives-dropped cache-ruled peril-ruled
        advantage-ruled
    """,
)
