"""The figures of a war as a whole: its round, whose turn it is, and how it is won."""

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import match
from warlog.domain.encounters.overworld.events.rulings import (
    MilitaryActionsRuled,
    ObjectivesDropped,
    OrdersRuled,
    RoundsRuled,
    SetbackLifted,
)
from warlog.domain.encounters.overworld.events.setup import ObjectivesSet
from warlog.domain.encounters.overworld.events.strategy import SetbackChanged
from warlog.domain.encounters.overworld.events.turns import TurnBegan
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.turns import MilitaryActions, Phase
from warlog.domain.encounters.overworld.rulings.subjects import in_the_war, war_of
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.figures import Figure, Group
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.parsers import number, one_of, optional, several


def require_begun(war: War) -> None:
    if not war.exchange:
        raise Refused("There are no turns until `overworld begin`.")


def any_controller(game: Game, typed: object) -> str:
    """A player, or the GM."""
    return war_of(game).find_controller(str(typed))


def any_side(game: Game, typed: object) -> Side:
    """A player's name stands for the players."""
    spellings = [*war_of(game).controller_names, (Side.PLAYERS.value, Side.PLAYERS.value)]
    return Side.of(match(str(typed), spellings, "side"))


def open_hex(game: Game, typed: object) -> Hex:
    """One that can be entered."""
    hex = Hex.parse(str(typed))
    war_of(game).map.require_passable(hex)
    return hex


def _any_player(game: Game, typed: object) -> str:
    return match(str(typed), war_of(game).players.items(), "player")


def _set_exchange(game: Game, war: War, exchange: int) -> None:
    require_begun(war)
    war.record(RoundsRuled(exchange=exchange, round_limit=war.round_limit))


def _set_side(game: Game, war: War, side: Side) -> None:
    require_begun(war)
    war.record(TurnBegan(phase=war.phase, side=side))


def _set_phase(game: Game, war: War, phase: Phase) -> None:
    require_begun(war)
    war.record(TurnBegan(phase=phase, side=war.side))


def _set_round_limit(game: Game, war: War, limit: int | None) -> None:
    war.record(RoundsRuled(exchange=war.exchange, round_limit=limit))


def _set_military_actions(game: Game, war: War, rule: MilitaryActions) -> None:
    war.record(MilitaryActionsRuled(military_actions=rule))


def _set_orders(game: Game, war: War, controller: str, given: int) -> None:
    require_begun(war)
    war.record(OrdersRuled(controller=controller, given=given))


def _set_setback(game: Game, war: War, player: str, penalty: int) -> None:
    if penalty:
        war.record(SetbackChanged(player=player, penalty=penalty))
    elif player in war.setbacks:
        war.record(SetbackLifted(player=player))


def _set_objectives(game: Game, war: War, side: Side, hexes: list[Hex]) -> None:
    if hexes:
        war.record(ObjectivesSet(side=side, hexes=tuple(hexes)))
    elif side in war.objectives:
        war.record(ObjectivesDropped(side=side))


WAR: Group[War] = Group(
    name="encounter",
    subjects=in_the_war(lambda war: {"": war}),
    figures=(
        Figure(
            "exchange",
            words="round",
            parse=number(1),
            read=lambda war: war.exchange,
            write=_set_exchange,
        ),
        Figure(
            "turn", self_telling=True, parse=any_side, read=lambda war: war.actor, write=_set_side
        ),
        Figure(
            "side",
            self_telling=True,
            parse=any_side,
            read=lambda war: war.side if war.exchange else None,
            write=_set_side,
        ),
        Figure(
            "phase",
            self_telling=True,
            parse=one_of(Phase, "phase"),
            read=lambda war: war.phase if war.exchange else None,
            write=_set_phase,
        ),
        Figure(
            "orders",
            self_telling=True,
            key=any_controller,
            parse=number(),
            read=lambda war: dict(war.orders),
            write=_set_orders,
        ),
        Figure(
            "setbacks",
            self_telling=True,
            key=_any_player,
            parse=number(),
            read=lambda war: dict(war.setbacks),
            write=_set_setback,
        ),
        Figure(
            "military_actions",
            self_telling=True,
            parse=one_of(MilitaryActions, "rule"),
            read=lambda war: war.military_actions,
            write=_set_military_actions,
        ),
        Figure(
            "round_limit",
            words="last round",
            parse=optional(number(1)),
            read=lambda war: war.round_limit,
            write=_set_round_limit,
        ),
        Figure(
            "objectives",
            on_the_board=True,
            self_telling=True,
            key=any_side,
            absent=[],
            parse=several(open_hex),
            read=lambda war: {side: list(hexes) for side, hexes in war.objectives.items()},
            write=_set_objectives,
        ),
    ),
)
