"""After a fight: who goes after the fleers, and whether they get away."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.values import Choice, Count
from warlog.domain.encounters.battle.checks import PLAIN, Check, Modifiers, check, pooled
from warlog.domain.encounters.battle.figures import Score
from warlog.domain.encounters.battle.flight import (
    Left,
    SequelsQueued,
    befall,
    fleers,
    followers,
    head_start,
    require_quarry,
)
from warlog.domain.encounters.battle.individual import Exit, Fate, Individual
from warlog.domain.encounters.battle.order import Judged, Order
from warlog.domain.encounters.battle.plan import Kind, Sequel
from warlog.domain.encounters.battle.state import ROUNDS, Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

STAGE = 12

Fleer = Annotated[str | None, Argument(Takes.TARGET, "The fleer. Default: the first.")]


class Way(Choice):
    CHASE = "chase"
    INFILTRATION = "infiltration"


class ChaseRun(Event[Battle], name="battle.chase-run"):
    fleer: str
    goal: int
    checks: tuple[Check, ...]
    totals: tuple[tuple[str, int], ...]
    winner: str


class ChaseReversed(Event[Battle], name="battle.chase-reversed"):
    hunter: str
    hunted: tuple[str, ...]

    def apply(self, battle: Battle) -> None:
        battle.roster[self.hunter].exit = Exit(exchange=battle.exchange, following=self.hunted)
        for id in self.hunted:
            battle.roster[id].exit = Exit(exchange=battle.exchange)


def chased(battle: Battle) -> list[Individual]:
    """Fleers who are followed by a side that has not lost."""
    followed = (each for each in fleers(battle) if followers(battle, each))
    return [each for each in followed if each.side is not battle.fight.winner]


def reversible(battle: Battle) -> list[Individual]:
    """Fleers whose pursuers set off early, and whose own side then won."""
    followed = (each for each in fleers(battle) if followers(battle, each))
    return [each for each in followed if each.side is battle.fight.winner]


class Pursue(Order, words="battle pursue", example="battle pursue hob --as wren"):
    """Send winners who still hold the zone after a fleer."""

    fleer: Annotated[str, Argument(Takes.TARGET, "Whom to follow.")]
    who: Annotated[
        tuple[str, ...],
        Option(Takes.WHO, "Who goes. Default: the best mover.", flag="as", commas=True),
    ] = ()
    exchange: Annotated[
        Count | None,
        Option(Takes.NUMBER, "When they set off, if later than the fight's last exchange."),
    ] = None

    def carry_out(self, game: Game, battle: Battle) -> Self:
        winner = battle.fight.winner
        free = battle.present(winner) if winner else []
        if not free:
            raise Refused("Only a winner who still holds the zone can set off now.")
        if self.exchange and self.exchange < battle.exchange:
            raise Refused(f"The fight went on until exchange {battle.exchange}.")
        fastest = max(free, key=lambda each: each.profile.move)
        going = [battle.find(name) for name in self.who] or [fastest]
        fleer = require_quarry(battle, fastest, self.fleer)
        for who in going:
            if who not in battle.present(winner):
                raise Refused(f"{who.name} is not one of the winners in the zone.")
            exit = Exit(exchange=self.exchange or battle.exchange, following=(fleer.id,))
            battle.record(Left(who=who.id, exit=exit))
        return self.but(fleer=fleer.id, who=tuple(each.id for each in going))

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        winner = battle.fight.winner
        for fleer in fleers(battle) if winner and battle.present(winner) else ():
            if fleer.side is not winner:
                yield Offer(cls(fleer=fleer.id), f"Send someone after {fleer.name}")


class Chase(Order, Judged, words="battle chase", example="battle chase"):
    """Settle one fleer's pursuit: by a chase if it left revealed, or else by an infiltration.

    The referee's bonuses and penalties go to the fleer.
    """

    fleer: Fleer = None
    way: Annotated[
        Way | None, Option(Takes.VALUE, "Overrule the manner of its exit.", metavar="WAY")
    ] = None
    stages: Annotated[Count, Option(Takes.NUMBER, "The goal is 12 for each.")] = 1
    clash: Annotated[bool, Switch("If it is caught, a new clash begins.")] = False

    def carry_out(self, game: Game, battle: Battle) -> Self:
        fleer = _one_of(battle, self.fleer, chased(battle), "followed by a side that has not lost")
        assert fleer.exit is not None
        way = self.way or (Way.INFILTRATION if fleer.exit.hidden else Way.CHASE)
        pursuers = followers(battle, fleer)
        if way is Way.INFILTRATION:
            _queue(battle, Kind.AMBUSH, fleer, pursuers)
        elif _race(battle, game.dice, [fleer, *pursuers], self.stages, self.given) == fleer.id:
            befall(battle, [fleer], Fate.ESCAPED)
        elif self.clash:
            _queue(battle, Kind.CLASH, fleer, pursuers)
        else:
            befall(battle, [fleer], Fate.CAPTURED)
        return self.but(fleer=fleer.id, way=way)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        for fleer in chased(battle):
            if fleer.exit and fleer.exit.hidden:
                yield Offer(cls(fleer=fleer.id), f"Hunt {fleer.name} in an infiltration")
            else:
                yield Offer(cls(fleer=fleer.id), f"Roll the chase after {fleer.name}")
                yield Offer(cls(fleer=fleer.id, clash=True), "The same, with a clash if caught")


class Reverse(Order, words="battle reverse", example="battle reverse wren"):
    """Turn a chase round: the pursuers' side has lost, so their quarry now hunts them."""

    fleer: Fleer = None

    def carry_out(self, game: Game, battle: Battle) -> Self:
        fleer = _one_of(battle, self.fleer, reversible(battle), "followed by the losers")
        hunted = tuple(each.id for each in followers(battle, fleer))
        battle.record(ChaseReversed(hunter=fleer.id, hunted=hunted))
        return self.but(fleer=fleer.id)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        for fleer in reversible(battle):
            yield Offer(cls(fleer=fleer.id), f"{fleer.name} turns on the pursuers")


class Release(Order, words="battle release", example="battle release"):
    """End the pursuit. Every fleer who is left escapes."""

    def carry_out(self, game: Game, battle: Battle) -> None:
        befall(battle, fleers(battle), Fate.ESCAPED)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(), "Let the rest escape")


def _one_of(battle: Battle, typed: str | None, among: list[Individual], what: str) -> Individual:
    if typed and (named := battle.find(typed)):
        if named not in among:
            raise Refused(f"{named.name} is not a fleer who is {what}.")
        return named
    if not among:
        raise Refused(f"No fleer is {what}.")
    return among[0]


def _race(
    battle: Battle, dice: Dice, runners: list[Individual], stages: int, given: Modifiers
) -> str:
    """The fleer is the first of the runners, and so wins a tie."""
    fleer, goal = runners[0], STAGE * stages
    totals, checks = {each.id: 0 for each in runners}, list[Check]()
    for who in runners * (ROUNDS * stages):
        ahead = not checks and head_start(battle, fleer) > 0
        modifiers = given.bonus("head start", ahead) if who is fleer else PLAIN
        checks.append(check(dice, who, Score.MOVE, modifiers))
        totals[who.id] += pooled(checks[-1:])
        if totals[who.id] >= goal:
            break
    winner = max(totals, key=totals.__getitem__)
    battle.record(
        ChaseRun(
            fleer=fleer.id,
            goal=goal,
            checks=tuple(checks),
            totals=tuple(totals.items()),
            winner=winner,
        )
    )
    return winner


def _queue(battle: Battle, kind: Kind, fleer: Individual, pursuers: list[Individual]) -> None:
    """All of one side who slipped away are hunted in the same infiltration."""
    sequels = list(battle.sequels)
    sequel = Sequel(kind=kind, fleers=(fleer.id,), pursuers=tuple(each.id for each in pursuers))
    for other in battle.sequels:
        if kind is other.kind is Kind.AMBUSH and battle.roster[other.fleers[0]].side is fleer.side:
            sequels.remove(other)
            hunters = other.pursuers + sequel.pursuers
            sequel = sequel.but(fleers=(*other.fleers, fleer.id), pursuers=hunters)
    battle.record(SequelsQueued(sequels=(*sequels, sequel)))
