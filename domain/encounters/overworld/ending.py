"""The ways in which a war is won, lost or drawn."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from warlog.domain.core.declarations import Argument, Switch, Takes
from warlog.domain.core.english import capital
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Army, Side
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.missions.end_encounter import End, conclude
from warlog.domain.rules.missions.manifest import running

_FORCES = {Side.PLAYERS: "The players' armies", Side.GM: "The enemy's armies"}


class Verdict(NamedTuple):
    winner: Side | None
    how: str


def declare(game: Game, verdict: Verdict) -> None:
    conclude(game, None if verdict.winner is None else verdict.winner is Side.PLAYERS, verdict.how)


def rout(war: War) -> Verdict | None:
    for side in Side:
        if not war.on_map(Army, side):
            return Verdict(side.other, f"{_FORCES[side]} are swept from the map")
    return None


def verdict_of_the_round(war: War) -> Verdict | None:
    """What ending the round now would decide."""
    holders = [
        side
        for side, hexes in war.objectives.items()
        if set(hexes) <= {army.at for army in war.on_map(Army, side)}
    ]
    if len(holders) == len(Side):
        return Verdict(None, "Both sides hold their objectives, and the war is drawn")
    if holders:
        return Verdict(holders[0], f"{_FORCES[holders[0]]} hold every objective")
    if war.exchange != war.round_limit:
        return None
    ours, theirs = (sum(army.hp for army in war.on_map(Army, side)) for side in Side)
    if ours == theirs:
        return Verdict(None, f"The last round ends in a draw, at {ours} HP each")
    winner = Side.PLAYERS if ours > theirs else Side.GM
    return Verdict(winner, f"The last round ends with {ours} HP against the enemy's {theirs}")


class Concede(Rolling, GameCommand, words="overworld concede", example="overworld concede gm"):
    """Give the war up, or agree a truce."""

    side: Annotated[Side | None, Argument(Takes.SIDE, "Default: the side whose turn it is.")] = None
    truce: Annotated[bool, Switch("Both sides stop, and the war is drawn.")] = False

    def run(self, game: Game) -> "Concede":
        if self.truce and self.side:
            raise Refused("A truce takes both sides.", instead=Concede(truce=True))
        if self.truce:
            declare(game, Verdict(None, "The two sides agree a truce"))
            return self
        side = self.side or running(game, War).side
        declare(game, Verdict(side.other, f"{_FORCES[side]} concede"))
        return self.but(side=side)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        yield Offer(cls(truce=True), "Agree a truce, which is a draw")
        for side in Side:
            yield Offer(cls(side=side), f"{capital(side.other.label)} would win")


class EndWar(End, words="overworld end", example="overworld end success"):
    pass
