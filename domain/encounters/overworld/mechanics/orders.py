"""Who may give an order now, and to which units."""

from typing import TypeVar

from warlog.domain.core.english import capital, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import match
from warlog.domain.encounters.overworld.events.turns import OrderGiven
from warlog.domain.encounters.overworld.pieces.sides import GM, Side
from warlog.domain.encounters.overworld.pieces.turns import MilitaryActions, Phase
from warlog.domain.encounters.overworld.pieces.units import Commander, Unit
from warlog.domain.encounters.overworld.state import War

U = TypeVar("U", bound=Unit)


def orders_are_counted(war: War) -> bool:
    """Whether this phase limits each controller, besides letting a unit act only once."""
    if war.phase is Phase.MILITARY:
        return war.military_actions is MilitaryActions.PER_PLAYER
    return war.phase is Phase.STRATEGIC


def actions_left(war: War, controller: str) -> int:
    """Where orders are counted, a player has one and the GM as many as the players together."""
    allowed = len(war.players) if controller == GM else 1
    return max(0, allowed - war.orders.get(controller, 0))


def why_not_order(war: War, controller: str) -> str | None:
    """A controller gives orders in their side's turn, while they have actions left."""
    name = war.name_of(controller)
    if Side.of(controller) is not war.side:
        return f"It is {possessive(war.side.label)} turn, not {possessive(name)}."
    if orders_are_counted(war) and actions_left(war, controller) == 0:
        return f"{capital(name)} has no {war.phase} action left this round."
    return None


def why_not_act(war: War, unit: Unit) -> str | None:
    """A unit acts once a round, on its controller's order."""
    if unit.side is war.side and war.has_acted(unit):
        return f"{unit.name} cannot act twice in a round."
    return why_not_order(war, unit.controller)


def require_ready(war: War, unit: Unit) -> None:
    if reason := why_not_act(war, unit):
        raise Refused(reason)


def ready_units(war: War, kind: type[U]) -> list[U]:
    """Those that could be ordered now."""
    return [unit for unit in war.on_map(kind, war.side) if not why_not_act(war, unit)]


def ready_controllers(war: War) -> list[str]:
    """Those who could give an order now."""
    return [each for each in war.controllers(war.side) if not why_not_order(war, each)]


def spend_action(war: War, unit: Unit) -> None:
    """The unit has acted, and so have those aboard it."""
    war.record(OrderGiven(controller=unit.controller, acted=(unit.id, *war.ids_aboard(unit))))


def spend_strategic_action(war: War, typed: str | None) -> str:
    """Spend that of whoever was named, or else of the next to act, and return whose it was."""
    controller = find_strategist(war, typed)
    if reason := why_not_order(war, controller):
        raise Refused(reason)
    war.record(OrderGiven(controller=controller))
    return controller


def find_strategist(war: War, typed: str | None) -> str:
    """A commander's name stands for their controller."""
    if not typed:
        candidates = ready_controllers(war) or war.controllers(war.side)
        return candidates[0]
    commanders = [(each.controller, each.name) for each in war.every(Commander)]
    return match(typed, war.controller_names + commanders, "player")
