"""What the players may see of warfare."""

from warlog.projections.audience.lists.fate import FIGHT
from warlog.projections.audience.lists.listed import events, fields
from warlog.projections.audience.lists.shared import AMOUNTS, LISTING

_UNIT_TYPE = LISTING | fields(
    open="needs fighting armor movement charge homeland guard traits stunts aspects",
    nested={
        "price": AMOUNTS,
        "ranged": fields(open="skill rank aimed range"),
        "body": fields(open="skills boxes"),
    },
)
_ASSAULT = fields(
    open="manner force against moved aimed skill defence track dread",
    nested={"groups": fields(open="strikers target")},
)
_WARFARE = FIGHT | fields(
    open="gauntlet bound mapped obstacles_put rampart_id champions toll",
    nested={
        "kinds": _UNIT_TYPE,
        "units": fields(open="id kind name force owner gift raised_by lost"),
        "forces": fields(open="id commander side post detached_from acted_in marched_in left_by"),
        "assault": _ASSAULT,
        "decisions": fields(open="matter who"),
    },
)

AGGREGATES = {"warfare": _WARFARE}

EVENTS = events(
    "warfare",
    open="""
        opened rampart-manned map-completed obstacle-put units-joined force-disbanded
        champion-attached champion-released force-moved long-move-made force-withdrew
        turn-ended assault-declared target-swapped unit-lost novice-took-over decisions-left
        units-left command-taken ruled
    """,
)
