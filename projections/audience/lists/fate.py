"""What the players may see of a Fate fight: what all five share, then each kind's own."""

from warlog.projections.audience.lists.listed import events, fields
from warlog.projections.audience.lists.shared import AMOUNTS, ASPECT, CHARACTER, ENCOUNTER, LISTING

_TURN = fields(open="who acted moved must_attack")
_EFFORT = fields(
    open="""
        side rank who by action skill tags faces roll suns passed_over drawn_by may_redraw
        modifiers hindered paid_for stunts pushed cards cap_lifted fixed
    """,
    nested={"castings": fields(open="who stunt mana")},
)
_CHECK = fields(
    open="purpose doing about track others",
    nested={"actor": _EFFORT, "opposition": _EFFORT},
)
_TASK = fields(open="task who stress track both_tracks deficit key about", nested={"check": _CHECK})
_FIGHT = ENCOUNTER | fields(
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

_CHALLENGE = _FIGHT | fields(
    open="titles completed",
    nested={"scenes": fields(open="id title difficulty skills suns moons complicable")},
)

_DIPLOMACY = _FIGHT | fields(
    open="counterpart host djinn_gave displaced singled_out second_turn",
    nested={
        "issues": fields(open="id name faction ours theirs burned_for claimed_by"),
        "friendships": fields(open="between name aspect"),
    },
)

_INFILTRATION = _FIGHT | fields(
    open="""
        zones_per_turn map_hall outside cards loose_alarms alarms sounded guard_kinds guard_cap
        facings moods arriving access captured excused escaped
    """,
    hidden="scried",
    nested={"security": fields(open="skill difficulty suns moons title done")},
)

_SKIRMISH = _FIGHT | fields(open="mapped start obstacle_cards")

_UNIT_TYPE = LISTING | fields(
    open="needs fighting armor movement charge homeland guard traits stunts aspects",
    nested={
        "price": AMOUNTS,
        "ranged": fields(open="skill rank aimed range"),
        "body": fields(open="skills boxes"),
    },
)
_ASSAULT = fields(
    open="manner force against moved aimed",
    nested={"groups": fields(open="strikers target")},
)
_WARFARE = _FIGHT | fields(
    open="gauntlet bound mapped obstacles_put rampart_id champions toll",
    nested={
        "kinds": _UNIT_TYPE,
        "units": fields(open="id kind name force owner gift lost"),
        "forces": fields(open="id commander side post detached_from acted_in marched_in left_by"),
        "assault": _ASSAULT,
        "decisions": fields(open="matter who"),
    },
)

AGGREGATES = {
    "challenge": _CHALLENGE,
    "diplomacy": _DIPLOMACY,
    "infiltration": _INFILTRATION,
    "skirmish": _SKIRMISH,
    "warfare": _WARFARE,
}

EVENTS = (
    events(
        "fate",
        open="""
            entered dismissed transformed zone-laid moved order-set turn-began turn-used passed
            delayed check-rolled check-swayed check-settled agenda-left boosts-changed
            mana-changed points-changed cards-taken struck absorbed left aspect-made
            aspect-drawn-on burned aspect-gone openings-changed stunt-used
        """,
        hidden="remembered",
    )
    | events("challenge", open="opened scene-opened scene-changed scene-closed")
    | events(
        "diplomacy",
        open="""
            opened issues-raised attached knocked-off support-gained issues-claimed befriended
            singled-out second-turn-came
        """,
    )
    | events(
        "infiltration",
        open="""
            opened outside-laid cards-left security-set security-beaten alarm-fitted
            alarm-disabled alarm-sounded guards-chosen guard-posted patrolled mood-changed
            guards-called access-gained halted captured escaped
        """,
        hidden="zone-scried",
    )
    | events("skirmish", open="opened obstacles-dealt map-completed")
    | events(
        "warfare",
        open="""
            opened rampart-manned map-completed obstacle-put units-joined force-disbanded
            champion-attached champion-released force-moved long-move-made force-withdrew
            turn-ended assault-declared target-swapped unit-lost novice-took-over decisions-left
        """,
    )
)
