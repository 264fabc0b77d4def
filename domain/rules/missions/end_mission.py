"""Ending a mission by its result."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import match
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import (
    ISSUES,
    ISSUES_TO_WIN,
    Brief,
    Mission,
    Result,
    Verdict,
)
from warlog.domain.model.stronghold.resources import Resource
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.missions.aftermath import narrowest_issues, settle_mission
from warlog.domain.rules.missions.casualties import read_casualties, still_held
from warlog.domain.rules.missions.end_encounter import SETTLED_AT_THE_TABLE, close
from warlog.domain.rules.missions.picks import Picks, read_picks, suggested_picks
from warlog.domain.rules.missions.pledges import issue_owners, pledges_for, read_pledgers
from warlog.domain.rules.missions.result_choices import result_choices
from warlog.domain.rules.threats.scheme_effects import Lose


class EndMission(
    Rolling, GameCommand, words="mission end", example="mission end success --casualties militia=3"
):
    """End the mission with its result, and take the consequences.

    A conflict that is being played here is broken off, keeping the harm done so far.
    """

    verdict: Annotated[
        Verdict | None,
        Argument(Takes.VALUE, "Left out when the conflict was played here.", metavar="RESULT"),
    ] = None
    casualties: Annotated[
        Tally,
        Option(Takes.TROOPS, "Units lost on the Stronghold's side.", metavar="[LENDER.]UNIT=N,..."),
    ] = Tally()
    enemy_casualties: Annotated[Tally, Option(Takes.TROOPS, "Units that the enemy lost.")] = Tally()
    issues: Annotated[Amount | None, Option(Takes.NUMBER, "Issues claimed, in diplomacy.")] = None
    pledgers: Annotated[
        tuple[str, ...],
        Option(
            Takes.FACTION,
            "In A Call to Arms, the faction behind each issue won. Fewer share them by turns.",
            commas=True,
        ),
    ] = ()
    captured: Annotated[tuple[str, ...], Option(Takes.HERO, "Heroes taken.", commas=True)] = ()
    steal: Annotated[
        tuple[Resource, ...],
        Option(Takes.VALUE, "A heist's haul.", metavar="RESOURCE", commas=True),
    ] = ()
    spoils: Annotated[
        tuple[str, ...], Option(Takes.REGION, "Regions taken with a capital.", commas=True)
    ] = ()
    host: Annotated[str | None, Option(Takes.HERO, "Who carries the Djinn.")] = None
    lose: Lose = ()
    rampart_fell: Annotated[bool, Switch("The region's keep or castle was taken out.")] = False

    def run(self, game: Game) -> "EndMission":
        mission = game.world.mission
        assert mission is not None
        if mission.result:
            result = self._played_result(game, mission.result)
        else:
            result = self._typed_result(game, mission)
        if self.rampart_fell:
            _require_a_rampart(game, mission.brief)
            result = result.but(rampart_fell=True)
        pledgers = read_pledgers(game.world, self.pledgers, result.issues or 0)
        if pledgers:
            result = result.but(pledged=pledges_for(game.world, result.issues or 0, pledgers))
        typed = Picks(steal=self.steal, spoils=self.spoils, host=self.host, lose=self.lose)
        picks = read_picks(game, mission, typed, success=result.success)
        settle_mission(game, mission, result, picks)
        return self.but(pledgers=pledgers, **dict(picks))

    def _played_result(self, game: Game, result: Result) -> Result:
        verdict = Verdict.of(result.success)
        if self.verdict not in (None, verdict):
            raise Refused(f"The conflict was played here, and was a {verdict}.")
        if self.casualties or self.enemy_casualties or self.captured or self.issues is not None:
            raise Refused("The conflict was played here, so its losses cannot be typed.")
        return result.but(casualties=still_held(game.world, result.casualties))

    def _typed_result(self, game: Game, mission: Mission) -> Result:
        """What was typed, added to what an encounter that is broken off had come to."""
        if self.verdict is None:
            raise Refused("Say how it went: success or failure.")
        brief = mission.brief
        success = self.verdict is Verdict.SUCCESS
        so_far = Result(success=success)
        if game.world.encounter:
            so_far = close(game, success, SETTLED_AT_THE_TABLE)
        party = [(id, game.world.name_of(id)) for id in mission.seats]
        captured = [match(name, party, "hero of the party") for name in self.captured]
        so_far = self._with_issues(game, brief, so_far)
        ours = read_casualties(game, self.casualties, STRONGHOLD, brief.enemy)
        theirs = read_casualties(game, self.enemy_casualties, brief.enemy, STRONGHOLD)
        return so_far.but(
            casualties=so_far.casualties + ours + theirs,
            captured=tuple(dict.fromkeys([*so_far.captured, *captured])),
        )

    def _with_issues(self, game: Game, brief: Brief, so_far: Result) -> Result:
        """The count that the talks reached stands, unless another is typed."""
        issues = self._issues(brief.conflict)
        if so_far.issues is not None and self.issues in (None, so_far.issues):
            return so_far
        pledged = pledges_for(game.world, issues or 0, so_far.pledgers)
        return so_far.but(issues=issues, unresolved=(), pledged=pledged)

    def _issues(self, conflict: Conflict) -> int | None:
        if conflict is not Conflict.DIPLOMACY:
            if self.issues is not None:
                raise Refused(f"Issues are claimed in diplomacy, and this mission is {conflict}.")
            return None
        success = self.verdict is Verdict.SUCCESS
        if self.issues is None:
            return narrowest_issues(success=success)
        possible = range(ISSUES_TO_WIN, ISSUES + 1) if success else range(ISSUES_TO_WIN)
        if self.issues not in possible:
            raise Refused(f"A {self.verdict} is {possible[0]} to {possible[-1]} issues claimed.")
        return self.issues

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        mission = game.world.mission
        return result_choices(game, mission, given.get("verdict")).get(field) if mission else None

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        mission = game.world.mission
        assert mission is not None
        verdicts = [Verdict.of(mission.result.success)] if mission.result else list(Verdict)
        for verdict in verdicts:
            success = verdict is Verdict.SUCCESS
            picks = suggested_picks(game, mission, success=success)
            won_over = issue_owners(game.world)[: narrowest_issues(success=success)]
            pledgers = tuple(faction.id for faction in won_over)
            command = cls(verdict=verdict, pledgers=pledgers, **dict(picks))
            yield Offer(command, f"The mission ends in {verdict}", asks=True)


def _require_a_rampart(game: Game, brief: Brief) -> None:
    region = game.world.regions.get(brief.region)
    if not (region and region.rampart):
        raise Refused("No keep or castle stands in this mission's way.")
