"""What the players may see of the campaign outside its encounters."""

from warlog.projections.audience.lists.listed import events, fields
from warlog.projections.audience.lists.shared import (
    AGGREGATE,
    AMOUNTS,
    ASPECT,
    CHARACTER,
    LISTING,
    STAKES,
    TIE,
    TROOPS,
)

_MISSION_PLAN = fields(open="type target")
_OPTIONS = fields(
    open="""
        casualties difficulty randomizer dice festival_cost_per_region conflict_advantages
        alliance_result powers pace
    """
)
_CAMPAIGN = fields(
    open="""
        id players autarch_player date step spotlight spotlit capital_fallen outcome ended_by
        discards chosen
    """,
    hidden="version seed pack added_packs rolls_made encounters prepared",
    nested={"options": _OPTIONS, "plan": _MISSION_PLAN},
)
_ASPECTS = AGGREGATE | fields(nested={"aspects": ASPECT, "owed": fields(open="side invokes cause")})

_BOON = fields(
    open="id name",
    nested={
        "effects": fields(
            open="shape conflict limit check mode quantity amount permission skill kind"
        )
    },
)
_STRONGHOLD = AGGREGATE | fields(
    open="name stability army aspects favoured used_cancels refreshed_in",
    nested={"developments": _BOON, "artifacts": _BOON},
)
_TREASURY = AGGREGATE | fields(
    open="pool fed festival traded blocked unspent",
    nested={"windfall": AMOUNTS},
)

_HERO = AGGREGATE | fields(
    open="""
        name veteran link skills advances aspects status bound_to thrall peak mastered
        waiting_advances last_mission lost_seasons busy_in break_tried_in retired
    """,
    nested={
        "relationships": TIE,
        "asset": fields(open="name", nested={"ties": TIE}),
        "stunts": fields(open="id name source"),
        "consequences": fields(open="text healed claimable"),
        "captivity": fields(open="captor difficulty"),
    },
)

_REGION = AGGREGATE | fields(open="name owner capital_of rampart", nested={"yields": AMOUNTS})
_MARKET = fields(open="pays gets", nested={"rates": fields(open="disposition rate")})
_FACTION = AGGREGATE | fields(
    open="name role ratings army luxurious disposition stability collapsed dead_leaders unresolved",
    nested={"trade": _MARKET},
)

_SCHEME = LISTING | fields(
    open="track level raises_rating aim highest_disposition",
    nested={"lands": fields(open="shape n")},
)
_AUTARCH = AGGREGATE | fields(
    open="tracks declared_this_year sabotaged",
    nested={
        "threats": fields(open="id target kind conflict difficulty label choices"),
        "plot": fields(open="target", nested={"scheme": _SCHEME}),
        "lasting": _SCHEME,
    },
)

_RESULT = fields(
    open="success captured excused killed issues unresolved pledgers rampart_fell fielded",
    nested={"casualties": TROOPS, "pledged": TROOPS},
)
_MISSION = AGGREGATE | fields(
    open="completed",
    nested={
        "brief": STAKES | fields(nested={"plan": _MISSION_PLAN}),
        "seats": fields(open="hero player fate_points mana"),
        "party": CHARACTER,
        "aspects": ASPECT,
        "result": _RESULT,
    },
)
_QUESTS = AGGREGATE | fields(
    open="host gauntlet_run pelakhar_content_in slain",
    nested={"pledged": TROOPS},
)
_PROFILE = fields(open="name faction region aspects tier skills stunts consequences dead")
# A version would count the secret notes on a thread.
_PERSON = fields(
    open="id listed secret", hidden="version met_in hurt_in", nested={"profile": _PROFILE}
)
_THREAD = fields(open="id name about secret closed how touched", hidden="version touched_in_secret")

AGGREGATES = {
    "aspects": _ASPECTS,
    "autarch": _AUTARCH,
    "campaign": _CAMPAIGN,
    "faction": _FACTION,
    "hero": _HERO,
    "mission": _MISSION,
    "person": _PERSON,
    "quests": _QUESTS,
    "region": _REGION,
    "stronghold": _STRONGHOLD,
    "thread": _THREAD,
    "treasury": _TREASURY,
}

EVENTS = (
    events("aspects", open="opened earned claim-settled written invokes-changed erased")
    | events(
        "autarch",
        open="""
            roused threats-checked threat-raised threat-ended scheme-declared scheme-ended
            track-advanced schemes-counted effect-took-hold effect-lifted empire-sabotaged
        """,
    )
    # The seed in `founded`, a pack's text and a secret note are kept back by their wordings.
    | events(
        "campaign",
        open="""
            founded players-seated options-chosen spotlight-given step-reached calendar-turned
            mission-planned plan-cleared season-passed encounter-opened capital-fell
            outcome-reached note-made note-revealed pack-added hero-chosen
        """,
        hidden="dice-rolled remarked warned reason-given mission-prepared preparation-dropped",
    )
    | events("encounter", open="exchange-began ended stakes-ruled")
    | events("ruling", open="figure-set")
    | events(
        "faction",
        open="""
            met disposition-shifted stability-shifted growth-drawn rating-changed army-changed
            collapsed leader-died leader-restored issues-left renamed market-changed luxury-changed
        """,
    )
    | events(
        "hero",
        open="""
            joined described renamed skills-placed skill-raised mastery-changed advances-marked
            advances-waiting rest-credited seasons-marked trait-worded relationship-formed
            asset-changed stunt-learned stunt-struck bond-changed thrall-raised hurt
            recovery-made status-changed break-tried stunt-renamed retired
        """,
    )
    | events(
        "mission",
        open="party-picked opened challenges-played conflict-decided ended ruled broken-off",
    )
    | events("person", open="met changed hurt revealed")
    | events("thread", open="opened described closed revealed", hidden="touched")
    | events("quests", open="opened advanced")
    | events(
        "region",
        open="charted described ceded yield-changed rampart-changed casualties-suffered",
    )
    | events(
        "stronghold",
        open="""
            founded described theme-worded stability-shifted unit-mustered army-changed
            development-built artifact-gained boon-struck cancels-marked cancels-refreshed
            boon-revised
        """,
    )
    | events(
        "treasury",
        open="""
            opened blocked windfall-gained pool-gathered dice-spent dice-rerolled traded
            people-fed festival-held upkeep-closed restated
        """,
    )
)
