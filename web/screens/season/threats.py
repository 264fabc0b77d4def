"""The Autarch's side of a season: threats and their cost, the pool they thin, and her schemes."""

from collections.abc import Iterator
from typing import NamedTuple

from warlog.application.queries.odds import OddsOfPlan
from warlog.domain.core.english import capital
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.campaign.mission_plan import MissionPlan
from warlog.domain.model.stronghold.resources import Amounts
from warlog.domain.model.threats.autarch import Threat
from warlog.domain.model.threats.scheme import Scheme
from warlog.domain.rules.missions.planning import PlanMission
from warlog.domain.rules.missions.preparing import planned_or_under_way
from warlog.domain.rules.seasons import gather
from warlog.domain.rules.seasons.declare_scheme import DeclareScheme, declarable, targets_for
from warlog.domain.rules.threats.by_hand import AddThreat, RemoveThreat
from warlog.domain.rules.threats.cancel import CancelThreat, cancellers
from warlog.domain.rules.threats.pick_conflict import PickConflict
from warlog.projections import phrases
from warlog.projections.preview import is_accepted
from warlog.projections.sheets.threats import threat_table
from warlog.web.actions import Action
from warlog.web.view import View

_BEFORE_GATHERING = (Step.OPENING, Step.THREATS)


class Danger(NamedTuple):
    """A pending threat, or the scheme that is afoot."""

    title: str
    takes: str
    cost: str
    is_faced: bool
    answers: list[Action | None]
    strike: Action | None = None


class Threats(NamedTuple):
    """All that hangs over the Stronghold."""

    dangers: list[Danger]
    add: Action | None


class NextPool(NamedTuple):
    """The dice that gathering would roll, as things stand."""

    dice: Amounts
    silent: list[str]
    """The names of the regions that would give none."""
    odds: Action | None


class ComingScheme(NamedTuple):
    """One that the Autarch could declare now."""

    scheme: Scheme
    lands: str
    declare: Action | None


def threats(view: View) -> Threats | None:
    """Once the pool is gathered, they are shown only if something is still pending."""
    world = view.world
    rows = threat_table(world).rows
    pending = list(world.autarch.threats.values())
    dangers = []
    for threat, (title, takes, cost) in zip(pending, rows, strict=False):
        answers = [_face(view, threat.facing), *_other_answers(view, threat)]
        is_faced = planned_or_under_way(world) == threat.facing
        strike = None if is_faced else view.form(RemoveThreat, "Strike it out", threat=threat.id)
        dangers.append(Danger(title, takes, capital(cost), is_faced, answers, strike))
    if plot := world.autarch.plot:
        title, takes, cost = rows[-1]
        is_faced = planned_or_under_way(world) == plot.foiling
        dangers.append(Danger(title, takes, capital(cost), is_faced, [_face(view, plot.foiling)]))
    if world.mission or not (dangers or world.campaign.step in _BEFORE_GATHERING):
        return None
    return Threats(dangers, view.form(AddThreat, "Add a threat by hand"))


def _face(view: View, plan: MissionPlan) -> Action | None:
    command = PlanMission(type=plan.type, target=plan.target)
    planned = view.world.campaign.plan
    if plan == planned or not is_accepted(view.stage, command):
        return None
    instead = ", in place of the planned one" if planned else ""
    return view.act(command, f"Face it as the mission{instead}")


def _other_answers(view: View, threat: Threat) -> Iterator[Action | None]:
    for boon in cancellers(view.world, threat):
        cancel = CancelThreat(threat=threat.id, using=boon.id)
        if is_accepted(view.stage, cancel):
            yield view.act(cancel, f"Cancel it with {boon.name}, used once a year")
    for offer in view.offers:
        if isinstance(offer.command, PickConflict) and offer.command.threat == threat.id:
            conflict = offer.command.conflict
            yield view.offered(offer, f"Have it come as {conflict} {threat.choices[conflict]}")


def next_pool(view: View) -> NextPool | None:
    """Until it is gathered."""
    world = view.world
    if world.campaign.step not in _BEFORE_GATHERING:
        return None
    silent = gather.silent_regions(world)
    return NextPool(
        dice=gather.next_pool(world, silent),
        silent=[region.name for region in world.held if region.id in silent],
        odds=view.form(OddsOfPlan, "The odds that it pays for a wish list"),
    )


def schemes(view: View) -> list[ComingScheme]:
    """In the aftermath."""
    if view.world.campaign.step is not Step.AFTERMATH or view.world.encounter:
        return []
    return [
        ComingScheme(scheme, phrases.blows(scheme.lands), _declare(view, scheme))
        for scheme in declarable(view.game)
    ]


def _declare(view: View, scheme: Scheme) -> Action | None:
    targets = targets_for(view.world, scheme)
    label = f"Declare {scheme.name}"
    if len(targets) > 1:
        return view.form(DeclareScheme, label, track=scheme.track)
    against = "".join(f" against {view.world.name_of(id)}" for id in targets)
    return view.act(DeclareScheme(track=scheme.track), label + against)
