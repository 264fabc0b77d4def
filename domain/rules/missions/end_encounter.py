"""Ending an encounter, and letting its result flow into the campaign."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field, field_validator

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Unreadable
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter, EncounterEnded
from warlog.domain.model.missions.mission import ConflictDecided, Result, Verdict
from warlog.domain.rules.campaign.ending import AUTARCH_SLAIN, judge_campaign
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.missions.aftermath import count_the_cost, settle_mission
from warlog.domain.rules.missions.casualties import still_held
from warlog.domain.rules.missions.manifest import manifest_of, running
from warlog.domain.rules.missions.picks import Picks, needs_a_choice, read_picks

SETTLED_AT_THE_TABLE = "The table settled the rest"


def close(game: Game, won: bool | None, how: str) -> Result:
    """End the running encounter and report its result, leaving the mission as it is."""
    encounter = running(game, Encounter)
    result = manifest_of(encounter.kind).wrap_up(game, encounter, won)
    result = result.but(casualties=still_held(game.world, result.casualties))
    encounter.record(EncounterEnded(won=won, how=how))
    game.world.dismiss(encounter)
    return result


def conclude(game: Game, won: bool | None, how: str) -> None:
    """End the running encounter, and let its result flow into the campaign in this same entry."""
    stakes = running(game, Encounter).stakes
    result = close(game, won, how)
    mission = game.world.mission
    if mission is None:
        count_the_cost(game, stakes, result)
        if THE_AUTARCH in result.killed:
            judge_campaign(game, AUTARCH_SLAIN)
        return
    mission.record(ConflictDecided(result=result, attacking=stakes.attacking))
    if not needs_a_choice(game, mission, success=result.success):
        picks = read_picks(game, mission, Picks(), success=result.success)
        settle_mission(game, mission, result, picks)


class End(Rolling, GameCommand):
    """Break the encounter off with the result that the table gives it."""

    needs_a_verdict: ClassVar[bool] = True

    verdict: Annotated[
        Verdict | None,
        Argument(Takes.VALUE, "How it went for the Stronghold's side.", metavar="RESULT"),
        Field(validate_default=True),
    ] = None

    @field_validator("verdict")
    @classmethod
    def _given_if_needed(cls, verdict: Verdict | None) -> Verdict | None:
        if verdict is None and cls.needs_a_verdict:
            raise Unreadable("say how it went, with success or failure")
        return verdict

    def run(self, game: Game) -> None:
        conclude(game, self.verdict is Verdict.SUCCESS, SETTLED_AT_THE_TABLE)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for verdict in Verdict:
            yield Offer(
                cls(verdict=verdict), f"Settle the rest at the table, as a {verdict}", asks=True
            )
