"""The campaign follows the Autarch's life, however she came to lose it or to have it back."""

from warlog.domain.model.campaign.campaign import Outcome, OutcomeReached, Remarked
from warlog.domain.model.campaign.mission_plan import MissionPlan, MissionType
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH
from warlog.domain.model.figures import BY_HAND
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Mission, Result
from warlog.domain.rules.campaign.ending import AUTARCH_ASSASSINATED, AUTARCH_SLAIN, judge_campaign
from warlog.domain.rules.missions.aftermath import break_off_mission, count_the_cost, settle_mission
from warlog.domain.rules.missions.casualties import still_held
from warlog.domain.rules.missions.end_encounter import close
from warlog.domain.rules.missions.picks import Picks, read_picks, suggested_picks

_PLANS_TO_KILL_HER = (
    MissionPlan(type=MissionType.FINALE),
    MissionPlan(type=MissionType.ASSASSINATION, target=THE_AUTARCH),
)
_WON_BY_HER_DEATH = (AUTARCH_SLAIN, AUTARCH_ASSASSINATED, BY_HAND)
"""How the cause of such a victory begins. A set-up file gives its outcome by hand."""


def follow_the_autarch(game: Game, *, was_dead: bool) -> None:
    """End the campaign if she has just died, and take that victory back if she lives again."""
    is_dead = game.world.autarch_is_dead
    if is_dead == was_dead:
        return
    campaign = game.campaign
    is_won = campaign.outcome in (Outcome.VICTORY, Outcome.PYRRHIC_VICTORY)
    if is_dead and not campaign.outcome:
        _end_all_play(game)
    elif not is_dead and is_won and campaign.ended_by.startswith(_WON_BY_HER_DEATH):
        campaign.record(OutcomeReached(outcome=None, cause=BY_HAND))
    elif campaign.outcome:
        stands = f"The {campaign.outcome.label.lower()} stands, since it had another cause."
        campaign.record(Remarked(text=f"{stands} `set outcome=...` changes it."))


def _end_all_play(game: Game) -> None:
    world = game.world
    if world.mission:
        _end_the_mission(game, world.mission)
    elif world.encounter:
        stakes = world.encounter.stakes
        count_the_cost(game, stakes, _stop_the_encounter(game, won=None))
    if not game.campaign.outcome:
        judge_campaign(game, AUTARCH_SLAIN)


def _end_the_mission(game: Game, mission: Mission) -> None:
    """One that set out to kill her has succeeded. Any other that is undecided is broken off."""
    if result := mission.result:
        result = result.but(casualties=still_held(game.world, result.casualties))
        suggested = suggested_picks(game, mission, success=result.success)
        picks = read_picks(game, mission, suggested, success=result.success)
        settle_mission(game, mission, result, picks)
    elif mission.brief.plan in _PLANS_TO_KILL_HER:
        settle_mission(game, mission, _stop_the_encounter(game, won=True), Picks())
    else:
        break_off_mission(game, mission, _stop_the_encounter(game, won=None))


def _stop_the_encounter(game: Game, *, won: bool | None) -> Result:
    """What it had come to, if one is running."""
    if game.world.encounter is None:
        return Result(success=bool(won))
    return close(game, won, "With the Autarch dead, it goes no further")
