"""A round: three phases, each with a turn for the players and then one for the GM."""

from collections.abc import Iterator
from itertools import product
from typing import Annotated, TypeVar

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.english import capital, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.encounters.overworld.ending import declare, verdict_of_the_round
from warlog.domain.encounters.overworld.state import MilitaryActions, Phase, War
from warlog.domain.encounters.overworld.units import GM, Rider, Side, Unit
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import ExchangeBegan
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.missions.manifest import running

TURNS = list(product(Phase, Side))

U = TypeVar("U", bound=Unit)


class TurnBegan(Event[War], name="overworld.turn-began"):
    phase: Phase
    side: Side

    def apply(self, war: War) -> None:
        war.phase, war.side, war.orders, war.fresh = self.phase, self.side, {}, []
        war.turns += 1


class UnitsReadied(Event[War], name="overworld.units-readied"):
    def apply(self, war: War) -> None:
        war.acted = []


class OrderGiven(Event[War], name="overworld.order-given"):
    controller: str
    acted: tuple[str, ...] = ()

    def apply(self, war: War) -> None:
        war.orders[self.controller] = war.orders.get(self.controller, 0) + 1
        war.acted += self.acted


def begin_round(war: War, phase: Phase = Phase.STRATEGIC) -> None:
    war.record(ExchangeBegan(exchange=war.exchange + 1))
    if war.acted:
        war.record(UnitsReadied())
    war.record(TurnBegan(phase=phase, side=Side.PLAYERS))


def actions_left(war: War, controller: str) -> int | None:
    """In this turn. None where the only limit is that a unit acts once."""
    by_unit = war.phase is Phase.MILITARY and war.military_actions is MilitaryActions.PER_UNIT
    if by_unit or war.phase is Phase.MOVEMENT:
        return None
    return (len(war.players) if controller == GM else 1) - war.orders.get(controller, 0)


def why_not_ordering(war: War, controller: str) -> str | None:
    if Side.of(controller) is not war.side:
        return (
            f"It is {possessive(war.side.label)} turn, not {possessive(war.name_of(controller))}."
        )
    if actions_left(war, controller) == 0:
        return f"{capital(war.name_of(controller))} has no {war.phase} action left this round."
    return None


def why_not_acting(war: War, unit: Unit) -> str | None:
    if unit.side is war.side and war.has_acted(unit):
        return f"{unit.name} cannot act twice in a round."
    return why_not_ordering(war, unit.controller)


def ready(war: War, kind: type[U]) -> list[U]:
    return [unit for unit in war.on_map(kind, war.side) if not why_not_acting(war, unit)]


def require_ready(war: War, unit: Unit) -> None:
    if reason := why_not_acting(war, unit):
        raise Refused(reason)


def spend_action(war: War, unit: Unit) -> None:
    carried = (rider.id for rider in war.aboard(unit, Rider))
    war.record(OrderGiven(controller=unit.controller, acted=(unit.id, *carried)))


class Pass(Rolling, GameCommand, words="overworld pass", example="overworld pass --to military"):
    """End this side's part of the phase."""

    to: Annotated[
        Phase | None,
        Option(
            Takes.VALUE, "Both sides pass until the players next have this phase.", metavar="PHASE"
        ),
    ] = None

    def run(self, game: Game) -> None:
        war = running(game, War)
        later = TURNS[TURNS.index((war.phase, war.side)) + 1 :]
        if self.to:
            later = [turn for turn in later if turn == (self.to, Side.PLAYERS)]
        if later:
            phase, side = later[0]
            war.record(TurnBegan(phase=phase, side=side))
        elif verdict := verdict_of_the_round(war):
            declare(game, verdict)
        else:
            begin_round(war, self.to or Phase.STRATEGIC)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        war = running(game, War)
        yield Offer(cls(), f"End {possessive(war.side.label)} part of the {war.phase} phase")
