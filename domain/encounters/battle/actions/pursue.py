"""After a fight: who goes after the fleers, and whether they get away."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Choice, Count
from warlog.domain.encounters.battle.actions.bases import Checking
from warlog.domain.encounters.battle.events.pursuit import ChaseReversed, ChaseRun, Left
from warlog.domain.encounters.battle.mechanics.checks import pooled_margin, roll_check
from warlog.domain.encounters.battle.mechanics.flight import (
    fleers,
    followers,
    head_start,
    meet_fate,
    require_quarry,
    winners_in_zone,
)
from warlog.domain.encounters.battle.mechanics.sequels import queue_sequel
from warlog.domain.encounters.battle.pieces.check import UNMODIFIED
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Exit, Fate, Individual
from warlog.domain.encounters.battle.pieces.terms import Kind
from warlog.domain.encounters.battle.referee import BattleCommand
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

GOAL_PER_STAGE = 12
ROUNDS_PER_STAGE = 5

Fleer = Annotated[str | None, Argument(Takes.TARGET, "The fleer. Default: the first.")]


class Way(Choice):
    """How a pursuit is settled."""

    CHASE = "chase"
    INFILTRATION = "infiltration"


class Pursue(BattleCommand, words="battle pursue", example="battle pursue hob --as wren"):
    """Send winners who still hold the zone after a fleer."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "fleer who dice")

    fleer: Annotated[str, Argument(Takes.TARGET, "Whom to follow.")]
    who: Annotated[
        tuple[str, ...],
        Option(Takes.WHO, "Who goes. Default: the best mover.", flag="as", commas=True),
    ] = ()
    exchange: Annotated[
        Count | None,
        Option(Takes.NUMBER, "When they set off, if later than the fight's last exchange."),
    ] = None

    def run(self, game: Game, battle: Battle) -> Self:
        winners = winners_in_zone(battle)
        if not winners:
            raise Refused("Only a winner who still holds the zone can set off now.")
        exchange = self.exchange or battle.exchange
        if exchange < battle.exchange:
            raise Refused(f"The fight went on until exchange {battle.exchange}.")
        fastest = max(winners, key=lambda each: each.profile.move)
        pursuers = [battle.find(name) for name in self.who] or [fastest]
        fleer = require_quarry(battle, fastest, self.fleer)
        for who in pursuers:
            if who not in winners_in_zone(battle):
                raise Refused(f"{who.name} is not one of the winners in the zone.")
            battle.record(Left(who=who.id, exit=Exit(exchange=exchange, following=(fleer.id,))))
        return self.but(fleer=fleer.id, who=tuple(each.id for each in pursuers))

    @classmethod
    def fitting(
        cls, game: Game, battle: Battle, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        among = {"fleer": fleers(battle), "who": winners_in_zone(battle)}
        return {who.id: who.name for who in among[field]} if field in among else None

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        if not winners_in_zone(battle):
            return
        for fleer in fleers(battle):
            if fleer.side is not battle.fight.winner:
                yield Offer(cls(fleer=fleer.id), f"Send someone after {fleer.name}", asks=True)


class Chase(BattleCommand, Checking, words="battle chase", example="battle chase"):
    """Settle one fleer's pursuit: by a chase if it left revealed, or else by an infiltration.

    The referee's bonuses and penalties go to the fleer.
    """

    fleer: Fleer = None
    way: Annotated[
        Way | None, Option(Takes.VALUE, "Overrule the manner of its exit.", metavar="WAY")
    ] = None
    stages: Annotated[Count, Option(Takes.NUMBER, "The goal is 12 for each.")] = 1
    clash: Annotated[bool, Switch("If it is caught, a new clash begins.")] = False

    def run(self, game: Game, battle: Battle) -> Self:
        described = "followed by a side that has not lost"
        fleer = _require_fleer(battle, self.fleer, _chased(battle), described)
        way = self.way or _usual_way(fleer)
        if way is Way.INFILTRATION:
            queue_sequel(battle, Kind.AMBUSH, fleer)
        else:
            self._run_chase(game, battle, fleer)
        return self.but(fleer=fleer.id, way=way)

    def _run_chase(self, game: Game, battle: Battle, fleer: Individual) -> None:
        chase = self._roll_chase(game, battle, fleer)
        battle.record(chase)
        if chase.winner == fleer.id:
            meet_fate(battle, [fleer], Fate.ESCAPED)
        elif self.clash:
            queue_sequel(battle, Kind.CLASH, fleer)
        else:
            meet_fate(battle, [fleer], Fate.CAPTURED)

    def _roll_chase(self, game: Game, battle: Battle, fleer: Individual) -> ChaseRun:
        """The first to reach the goal wins or, when time runs out, the highest total."""
        runners = [fleer, *followers(battle, fleer)]
        goal = GOAL_PER_STAGE * self.stages
        totals = {who.id: 0 for who in runners}
        checks = []
        for round, who in product(range(ROUNDS_PER_STAGE * self.stages), runners):
            modifiers = self.modifiers if who is fleer else UNMODIFIED
            if who is fleer and round == 0 and head_start(battle, fleer) > 0:
                modifiers = modifiers.with_bonus("head start")
            check = roll_check(game.dice, who, Score.MOVE, modifiers)
            checks.append(check)
            totals[who.id] += pooled_margin(check)
            if totals[who.id] >= goal:
                break
        # The fleer is the first of the runners, and so wins a tie.
        winner = max(runners, key=lambda who: totals[who.id])
        return ChaseRun(
            fleer=fleer.id,
            goal=goal,
            checks=tuple(checks),
            totals=tuple(totals.items()),
            winner=winner.id,
        )

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        for fleer in _chased(battle):
            if _usual_way(fleer) is Way.INFILTRATION:
                yield Offer(cls(fleer=fleer.id), f"Hunt {fleer.name} in an infiltration")
            else:
                yield Offer(cls(fleer=fleer.id), f"Roll the chase after {fleer.name}")
                yield Offer(cls(fleer=fleer.id, clash=True), "The same, with a clash if caught")


class Reverse(BattleCommand, words="battle reverse", example="battle reverse wren"):
    """Turn a chase round: the pursuers' side has lost, so their quarry now hunts them."""

    fleer: Fleer = None

    def run(self, game: Game, battle: Battle) -> Self:
        fleer = _require_fleer(battle, self.fleer, _reversible(battle), "followed by the losers")
        hunted = tuple(each.id for each in followers(battle, fleer))
        battle.record(ChaseReversed(hunter=fleer.id, hunted=hunted))
        return self.but(fleer=fleer.id)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        for fleer in _reversible(battle):
            yield Offer(cls(fleer=fleer.id), f"{fleer.name} turns on the pursuers")


class Release(BattleCommand, words="battle release", example="battle release"):
    """End the pursuit. Every fleer who is left escapes."""

    def run(self, game: Game, battle: Battle) -> None:
        meet_fate(battle, fleers(battle), Fate.ESCAPED)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(), "Let the rest escape")


def _followed(battle: Battle) -> list[Individual]:
    return [each for each in fleers(battle) if followers(battle, each)]


def _chased(battle: Battle) -> list[Individual]:
    """Fleers who are followed by a side that has not lost."""
    return [each for each in _followed(battle) if each.side is not battle.fight.winner]


def _reversible(battle: Battle) -> list[Individual]:
    """Fleers whose pursuers set off early, and whose own side then won."""
    return [each for each in _followed(battle) if each.side is battle.fight.winner]


def _usual_way(fleer: Individual) -> Way:
    assert fleer.exit is not None
    return Way.INFILTRATION if fleer.exit.hidden else Way.CHASE


def _require_fleer(
    battle: Battle, typed: str | None, among: list[Individual], described: str
) -> Individual:
    """The one of these who was named, or else the first."""
    if typed:
        named = battle.find(typed)
        if named not in among:
            raise Refused(f"{named.name} is not a fleer who is {described}.")
        return named
    if not among:
        raise Refused(f"No fleer is {described}.")
    return among[0]
