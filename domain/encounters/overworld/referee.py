"""The order of a war's turns, and when it is over."""

from itertools import product
from typing import NamedTuple

from warlog.domain.encounters.overworld.events.turns import TurnBegan, UnitsReadied
from warlog.domain.encounters.overworld.mechanics.front import is_deadlocked
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.turns import Phase
from warlog.domain.encounters.overworld.pieces.units import Army
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import ExchangeBegan
from warlog.domain.rules.missions.end_encounter import conclude

_TURNS = list(product(Phase, Side))
"""A round: three phases, each with a turn for the players and then one for the GM."""

FORCES = {Side.PLAYERS: "The players' armies", Side.GM: "The enemy's armies"}
"""What each side is called where the end of the war is recorded."""


class Ending(NamedTuple):
    """Who has won, if anyone, and how."""

    winner: Side | None
    how: str


def begin_round(war: War, phase: Phase = Phase.STRATEGIC) -> None:
    """Every unit may act again, and the players go first."""
    war.record(ExchangeBegan(exchange=war.exchange + 1))
    if war.acted:
        war.record(UnitsReadied())
    war.record(TurnBegan(phase=phase, side=Side.PLAYERS))


def end_turn(game: Game, war: War, *, skip_to: Phase | None = None) -> None:
    """Go on to the next turn, or to the players' next turn in a phase. That may end the round."""
    now = _TURNS.index((war.phase, war.side))
    for phase, side in _TURNS[now + 1 :]:
        if skip_to is None or (phase is skip_to and side is Side.PLAYERS):
            war.record(TurnBegan(phase=phase, side=side))
            return
    if ending := _ending_of_round(war):
        end_war(game, ending)
    else:
        begin_round(war, skip_to or Phase.STRATEGIC)


def end_if_routed(game: Game, war: War) -> None:
    """A side with no army loses, once the war has begun and every capture is settled."""
    routed = war.sides_without_army
    if not routed or not war.exchange or war.cornered:
        return
    if len(routed) == len(Side):
        end_war(game, Ending(None, "No army is left on the map, and the war is drawn"))
    else:
        [loser] = routed
        end_war(game, Ending(loser.other, f"{FORCES[loser]} are swept from the map"))


def end_war(game: Game, ending: Ending) -> None:
    """Its result flows into the campaign in this same entry."""
    won = None if ending.winner is None else ending.winner is Side.PLAYERS
    conclude(game, won=won, how=ending.how)


def is_stalemate(war: War) -> bool:
    """Whether an idle round is closing with the sides walled apart, and nothing to end the war."""
    is_last_turn = (war.phase, war.side) == _TURNS[-1]
    if not is_last_turn or war.acted or _ending_of_round(war):
        return False
    return is_deadlocked(war)


def _ending_of_round(war: War) -> Ending | None:
    """What closing the round now would decide."""
    holders = [side for side in war.objectives if _holds_objectives(war, side)]
    if len(holders) == len(Side):
        return Ending(None, "Both sides hold their objectives, and the war is drawn")
    if holders:
        [winner] = holders
        return Ending(winner, f"{FORCES[winner]} hold every objective")
    if war.round_limit and war.exchange >= war.round_limit:
        return _ending_by_hp(war)
    return None


def _holds_objectives(war: War, side: Side) -> bool:
    held = {army.hex for army in war.on_map(Army, side)}
    return held.issuperset(war.objectives[side])


def _ending_by_hp(war: War) -> Ending:
    ours = sum(army.hp for army in war.on_map(Army, Side.PLAYERS))
    theirs = sum(army.hp for army in war.on_map(Army, Side.GM))
    if ours == theirs:
        return Ending(None, f"The last round ends in a draw, at {ours} HP each")
    winner = Side.PLAYERS if ours > theirs else Side.GM
    return Ending(winner, f"The last round ends with {ours} HP against the enemy's {theirs}")
