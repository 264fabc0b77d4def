"""Keeping a map and foes for a mission, until its conflict starts from them."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.documents import field_name, read_toml
from warlog.domain.core.errors import Refused, Unreadable, WarlogError
from warlog.domain.core.names import match
from warlog.domain.model.campaign.campaign import MissionPrepared, PreparationDropped
from warlog.domain.model.campaign.mission_plan import MissionPlan, MissionType
from warlog.domain.model.campaign.preparation import PlayedAs, Preparation
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Brief
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.domain.rules.missions.mission_types import brief_for, read_plan, targets_of
from warlog.domain.rules.missions.rehearsal import rehearse
from warlog.domain.rules.missions.start_encounter import require_not_empty

_TELLING_KEYS = {
    PlayedAs.BATTLE: {"band", "enemy", "hotspots"},
    PlayedAs.OVERWORLD: {"armies", "commanders", "attaches", "objectives", "caches", "perils"},
}
"""Keys that no other kind's file has."""


class PrepareMission(
    GameCommand,
    words="mission prepare",
    example="""mission prepare --from 'map = "S . ."'""",
):
    """Keep a map and foes for a mission, secret until its conflict starts from them.

    The file is one that `KIND start --from` takes, and is checked at once. It stays with its own
    mission if the plan changes. Preparing again replaces it.
    """

    type: Annotated[
        MissionType | None,
        Argument(Takes.VALUE, "For a mission other than the planned one.", metavar="TYPE"),
    ] = None
    target: Annotated[str | None, Argument(Takes.TARGET, "That mission's target.")] = None
    file: Annotated[
        str | None, Option(Takes.CONTENTS, "The map and foes, as TOML.", flag="from")
    ] = None
    kind: Annotated[
        PlayedAs | None,
        Option(Takes.VALUE, "What it is a file for, if that is unclear.", "KIND", flag="as"),
    ] = None
    discard: Annotated[bool, Switch("Throw away what was prepared.")] = False

    def run(self, game: Game) -> Self:
        require_not_empty(self.file, "--from")
        if self.discard and not (self.file or self.kind):
            plan = self._plan_to_discard(game.world)
            game.campaign.record(PreparationDropped(plan=plan))
        elif self.file and not self.discard:
            plan = self._prepare(game, self.file)
        else:
            raise Unreadable("Give either --from FILE or --discard.")
        return self.but(target=plan.target or None) if self.type else self

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        return targets_of(game, given.get("type")) if field == "target" else None

    def _prepare(self, game: Game, file: str) -> MissionPlan:
        brief = self._brief(game)
        kind = self.kind or _kind_of(file, brief)
        rehearsal = rehearse(game, brief, kind, file)
        preparation = Preparation(plan=brief.plan, kind=kind, file=file)
        game.campaign.record(MissionPrepared(preparation=preparation, title=brief.title))
        for warning in rehearsal.warnings:
            game.campaign.record(warning)
        return brief.plan

    def _brief(self, game: Game) -> Brief:
        world = game.world
        plan = read_plan(game, self.type, self.target) if self.type else _plan_at_hand(world)
        if not (world.mission and world.mission.brief.plan == plan):
            return brief_for(game, plan)
        if conflict_has_begun(world):
            raise Refused(f"The conflict has begun, so it is too late to prepare {plan}.")
        return world.mission.brief

    def _plan_to_discard(self, world: World) -> MissionPlan:
        """It is sought among those that are prepared, since it may be no mission any more."""
        plans = [each.plan for each in world.campaign.prepared]
        if not plans:
            raise Refused("Nothing is prepared.")
        if self.type:
            meant = [plan for plan in plans if plan.type is self.type]
        else:
            meant = [plan for plan in plans if plan == planned_or_under_way(world)]
        if meant and self.target:
            spellings = [(plan.target, world.name_of(plan.target)) for plan in meant]
            target = match(self.target, spellings, "prepared target")
            meant = [plan for plan in meant if plan.target == target]
        if len(meant) != 1:
            raise Refused(f"Name one of the prepared missions: {', '.join(map(str, plans))}.")
        return meant[0]


def planned_or_under_way(world: World) -> MissionPlan | None:
    """The mission that the table has in hand."""
    return world.mission.brief.plan if world.mission else world.campaign.plan


def conflict_has_begun(world: World) -> bool:
    """Whether that of the mission under way is being played, or has been."""
    if world.mission is None:
        return False
    encounter = world.encounter
    is_running = encounter is not None and encounter.kind in tuple(PlayedAs)
    return is_running or world.mission.result is not None


def prepared_start(game: Game) -> Offer | None:
    """The bare start of what was prepared for the mission under way, if anything was."""
    mission = game.world.mission
    preparation = game.campaign.preparation_for(mission.brief.plan) if mission else None
    if preparation is None:
        return None
    start = manifest_of(preparation.kind).start
    return Offer(start(), "Play the conflict from the prepared map and foes")


def why_not_as_prepared(game: Game) -> str | None:
    """Why the file for the mission under way no longer fits: the party or the world has changed."""
    mission = game.world.mission
    if mission is None or conflict_has_begun(game.world):
        return None
    if preparation := game.campaign.preparation_for(mission.brief.plan):
        try:
            rehearse(game, mission.brief, preparation.kind, preparation.file)
        except WarlogError as error:
            return error.message
    return None


def _plan_at_hand(world: World) -> MissionPlan:
    plan = planned_or_under_way(world)
    if plan is None:
        raise Refused(
            "No mission is planned. Plan one with `mission plan`, or name its type and target."
        )
    return plan


def _kind_of(file: str, brief: Brief) -> PlayedAs:
    keys = {field_name(key) for key in read_toml(file, "the file")}
    for kind, telling in _TELLING_KEYS.items():
        if keys & telling:
            return kind
    return PlayedAs(brief.conflict)
