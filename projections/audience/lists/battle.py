"""What the players may see of a battle.

No decoy is secretly the true one, so the enemy's hands are all that is face down. An enemy whom
the players have yet to see has been through the battle's `disguise` before these lists are applied.
"""

from warlog.projections.audience.lists.listed import events, fields
from warlog.projections.audience.lists.shared import ENCOUNTER

_EFFECTS = fields(open="dice damage")
_PLAN = fields(
    open="kind aggressor advantage stronger map band_tiles enemy_tiles escape limit doom goal",
    nested={"stunts": _EFFECTS | fields(open="name note")},
)

_WEAPON = _EFFECTS | fields(
    open="id name score reach",
    nested={"range": fields(open="free furthest")},
)
_PROFILE = fields(
    open="""
        id name side fight operate move strength sneak study speed sight out_at decoys defences
        character unit owner ally ranks
    """,
    hidden="person",
    nested={"weapons": _WEAPON},
)
_INDIVIDUAL = fields(
    open="""
        hits markers fate waves area facing decoys slipped card next_card early_card tilted guard
        defences fend crouched alias last_area
    """,
    open_if={"hand": lambda individual: individual.profile.side == "band"},
    nested={"profile": _PROFILE, "exit": fields(open="exchange hidden following misled")},
)

_CHECK = fields(
    open="who score base target faces margin triumph fumble",
    nested={"modifiers": fields(open="bonuses penalties")},
)
_ATTACK = fields(
    open="attacker target weapon distance flanked cover surprise ruled defence",
    nested={"lines": fields(open="to meets at")},
)
_BLOW = fields(
    open="answered",
    nested={
        "attack": _ATTACK,
        "check": _CHECK,
        "contests": fields(open="answer paid weapon free", nested={"check": _CHECK}),
    },
)
_FIGHT = fields(
    open="""
        hotspot members quarry begun unaware sprung exchanges round order waiting stunts_used pool
        ended winner closed
    """,
    nested={
        "plan": _PLAN,
        "turn": fields(open="who snap action surprise"),
        "blow": _BLOW,
        "openings": fields(open="who against"),
        "spotted": fields(open="who area by"),
    },
)

_BATTLE = ENCOUNTER | fields(
    open="holders",
    nested={
        "hotspots": fields(open="id name wave who", nested={"plan": _PLAN}),
        "roster": _INDIVIDUAL,
        "fight": _FIGHT,
        "sequels": fields(open="kind fleers pursuers"),
    },
)

AGGREGATES = {"battle": _BATTLE}

# The enemy's cards in `hands-dealt` and `cards-drawn` are kept back by their wordings.
EVENTS = events(
    "battle",
    open="""
        opened fight-opened plan-changed enlisted placed fight-began alerted hands-dealt
        cards-shown turn-began snap-spent action-spent turn-ended moved fended crouched tried
        charged stunt-triggered attacked contested defence-ended attack-settled openings-left
        harmed struggled felled hid decoys-moved decoys-spotted decoy-removed revealed screened
        left fate-met sequels-queued chase-run chase-reversed result-fixed fight-ended
        hotspot-settled fight-closed veiled unveiled restated repositioned dismissed returned
        cards-drawn round-joined attack-lapsed sightings-left turn-given order-ruled clock-ruled
        awareness-ruled terms-ruled pool-ruled wave-ruled card-chosen
    """,
)
