"""The figures of the whole battle: those of any fight, which its forces follow, and the rampart."""

from dataclasses import replace
from typing import Any

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import begins
from warlog.domain.encounters.warfare.events import DecisionsLeft, WarfareRuled
from warlog.domain.encounters.warfare.mechanics.decisions import drop_idle_decisions
from warlog.domain.encounters.warfare.mechanics.posts import ready_force, require_room_for_a_rampart
from warlog.domain.encounters.warfare.pieces import Matter, RampartType
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.rulings.pause import battle_in, between_actions
from warlog.domain.encounters.warfare.setup.rampart import raise_rampart
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.events import OpeningsChanged, TurnUsed
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.rulings.presence import bring_back, finish_the_action, send_away
from warlog.domain.fate.rulings.scene import FIGHT
from warlog.domain.model.figures import Figure, Group
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import listed_in, optional

_SHARED = FIGHT.by_name


def _the_battle(world: World) -> dict[str, Warfare]:
    war = battle_in(world)
    return {"": war} if war else {}


def _set_exchange(game: Game, war: Warfare, exchange: int) -> None:
    """Only its number changes: a force that has acted or marched in it still has."""
    if war.setting_up:
        raise Refused("The first exchange begins when the set-up is complete.")
    has_begun = not war.untouched
    for force in list(war.forces.values()):
        acted_in = exchange if war.has_acted(force) else 0
        marched_in = exchange if war.has_marched(force) else 0
        war.record(WarfareRuled(force=force.but(acted_in=acted_in, marched_in=marched_in)))
    _SHARED["exchange"].write(game, war, exchange)
    if has_begun and war.untouched and war.turn:
        # This keeps the set-up from opening again.
        war.record(TurnUsed(turn=war.turn))


def _set_turn(game: Game, war: Warfare, id: str) -> None:
    referee: WarfareReferee = referee_of(game)
    finish_the_action(referee)
    _let_chances_go(war)
    _require_standing(referee, id)
    if war.turn and war.turn.acted:
        referee.end_turn(referee.acting)
    _SHARED["turn"].write(game, war, id)
    ready_force(war, id)


def _set_waiting(game: Game, war: Warfare, ids: list[str]) -> None:
    _let_chances_go(war)
    _SHARED["waiting"].write(game, war, ids)


def _require_standing(referee: WarfareReferee, id: str) -> None:
    if referee[id].out:
        raise Refused(f"Settling the open action takes {referee[id].name} out of the fight.")


def _let_chances_go(war: Warfare) -> None:
    """An outflank, a stunt or a last step that is on offer lapses. A rout must be answered."""
    drop_idle_decisions(war)
    kept = tuple(each for each in war.decisions if each.matter is Matter.ROUT)
    if kept != war.decisions:
        war.record(DecisionsLeft(decisions=kept))
    if war.openings:
        war.record(OpeningsChanged())


def _set_rampart(game: Game, war: Warfare, kind: str | None) -> None:
    """One that is taken away has not fallen, and comes back with the harm that it had."""
    with between_actions(game) as referee:
        if kind is None:
            if war.rampart:
                send_away(referee, war.rampart_id, "no longer guards the strategic zone")
        elif not war.rampart_id:
            _raise(referee, game.book.all(RampartType)[kind])
        elif not begins(kind, war.rampart_id):
            id = war.rampart_id
            raise Refused(
                f"A battle has one rampart, and this one's is the {referee[id].name}. "
                f"Set {id}.skills.armor and {id}.boxes.physical to change it."
            )
        elif war.rampart is None:
            bring_back(referee, referee[war.rampart_id])


def _raise(referee: WarfareReferee, kind: RampartType) -> None:
    if referee.fight.gauntlet:
        raise Refused("A gauntlet has no strategic zone to guard.")
    require_room_for_a_rampart(referee.fight)
    raise_rampart(referee, kind)


_OWN_FIGURES: dict[str, Figure[Any]] = {
    "exchange": replace(_SHARED["exchange"], write=_set_exchange),
    "turn": replace(_SHARED["turn"], write=_set_turn),
    "waiting": replace(_SHARED["waiting"], write=_set_waiting),
    "rampart": Figure(
        "rampart",
        self_telling=True,
        parse=optional(listed_in(RampartType)),
        read=lambda war: war.rampart.id if war.rampart else None,
        write=_set_rampart,
    ),
}

FIELD: Group[Any] = Group(
    name="encounter", subjects=_the_battle, figures=tuple((_SHARED | _OWN_FIGURES).values())
)
