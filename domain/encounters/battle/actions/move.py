"""Maneuvering, hustling, and leaving the zone."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.encounters.battle.actions.bases import Acting, Checking
from warlog.domain.encounters.battle.events.hiding import DecoysMoved
from warlog.domain.encounters.battle.events.turns import Tried
from warlog.domain.encounters.battle.mechanics.checks import roll_check
from warlog.domain.encounters.battle.mechanics.decoys import slip_away
from warlog.domain.encounters.battle.mechanics.flight import quarries, require_quarry
from warlog.domain.encounters.battle.mechanics.journeys import (
    make_journey,
    plan_journey,
    read_stops,
)
from warlog.domain.encounters.battle.mechanics.movement import (
    OFF_THE_MAP,
    EndFacing,
    can_leave,
    default_facing,
    require_path,
    walk,
)
from warlog.domain.encounters.battle.mechanics.suggestions import suggested_moves
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.check import Attempt
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.referee import spend_action, spend_snap
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

MOST_QUARRIES_OFFERED = 2

Stops = Annotated[
    tuple[str, ...],
    Argument(
        Takes.TILE,
        "Where to, after any areas on the way. For decoys, one each. `off` leaves the zone.",
    ),
]
Following = Annotated[
    str | None, Option(Takes.TARGET, "Leave after this fleer, or after its decoy.")
]


class Move(Acting, words="battle move", example="battle move e4 --facing n"):
    """Action: maneuver up to speed steps, and end with any facing."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "to facing following who dice")

    to: Stops
    facing: EndFacing = None
    following: Following = None

    def run(self, game: Game, battle: Battle) -> None:
        who = battle.acting
        spend_action(battle)
        journey = plan_journey(battle, who, read_stops(self.to), who.profile.speed, self.following)
        make_journey(battle, journey, self.facing)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        if not battle.turn.action:
            return
        for move in suggested_moves(battle, who, who.profile.speed):
            yield Offer(cls(to=move.stops), f"Action: move {move.where}")


class Leave(Acting, words="battle leave", example="battle leave"):
    """Action: maneuver off the nearest edge. Decoys that cannot reach one are given up."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "following who dice")

    following: Following = None

    def run(self, game: Game, battle: Battle) -> None:
        who = battle.acting
        spend_action(battle)
        if who.area:
            journey = plan_journey(battle, who, [OFF_THE_MAP], who.profile.speed, self.following)
            make_journey(battle, journey)
        else:
            self._leave_unseen(battle, who)

    def _leave_unseen(self, battle: Battle, who: Individual) -> None:
        """One decoy that can get out is enough. If none can, the refusal is for the first."""
        starts = _places_near_an_edge(battle, who) or who.decoys
        require_path(battle, who, starts[0], [OFF_THE_MAP], who.profile.speed)
        following = (require_quarry(battle, who, self.following).id,) if self.following else ()
        battle.record(DecoysMoved(who=who.id, slipped=1))
        slip_away(battle, who, following)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        if not (battle.turn.action and _places_near_an_edge(battle, who)):
            return
        yield Offer(cls(), "Action: flee the zone")
        for quarry in quarries(battle, who)[:MOST_QUARRIES_OFFERED]:
            yield Offer(cls(following=quarry.id), f"Action: follow {quarry.name}")


class Hustle(Acting, Checking, words="battle hustle", example="battle hustle b8 --dice 2,3,4"):
    """Snap: check move, and go up to half speed. A failure allows only the new facing."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "to facing following who dice")

    to: Stops
    facing: EndFacing = None
    following: Following = None

    def run(self, game: Game, battle: Battle) -> None:
        who = battle.acting
        spend_snap(battle)
        journey = plan_journey(battle, who, read_stops(self.to), half_speed(who), self.following)
        check = roll_check(game.dice, who, Score.MOVE, self.modifiers)
        battle.record(Tried(attempt=Attempt.HUSTLE, check=check))
        if check.success:
            make_journey(battle, journey, self.facing)
        elif who.area:
            facing = self.facing or default_facing(battle, who, who.area)
            walk(battle, who, path=(), facing=facing)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        if not battle.turn.snap:
            return
        for move in suggested_moves(battle, who, half_speed(who)):
            yield Offer(cls(to=move.stops), f"Snap: try to hustle {move.where}")


def half_speed(who: Individual) -> int:
    """The steps of a hustle."""
    return who.profile.speed // 2


def _places_near_an_edge(battle: Battle, who: Individual) -> list[Area]:
    """Those of its places from which one maneuver would take it off the map."""
    return [area for area in who.places if can_leave(battle, who, area, who.profile.speed)]
