"""Moving a force, on the map or off it."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Switch, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.actions.decline import require_no_question
from warlog.domain.encounters.warfare.events import LongMoveMade
from warlog.domain.encounters.warfare.mechanics.decisions import close_decision, who_decides
from warlog.domain.encounters.warfare.mechanics.movement import (
    OFF_THE_MAP,
    Path,
    cost_of,
    march_to,
    path_to_goal,
    paths_from,
    why_not_follow,
)
from warlog.domain.encounters.warfare.mechanics.unit_figures import (
    can_march_and_clash,
    movement_points,
)
from warlog.domain.encounters.warfare.pieces import Force, Matter
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.actions.bases import ByCharacter, take_turn
from warlog.domain.fate.events import TurnUsed
from warlog.domain.fate.mechanics.movement import zone_meant
from warlog.domain.fate.state import Turn
from warlog.domain.fate.zones import neighbours
from warlog.domain.model.stronghold.units import Trait
from warlog.domain.rules.commands import Offer


class Marching(ByCharacter[WarfareReferee]):
    """The base of a move and a withdrawal, which is a move with one more step."""

    leaves_the_map: ClassVar[bool] = False

    to: Annotated[tuple[str, ...], Argument(Takes.ZONE, "The zone on the edge to go by.")] = ()
    unopposed: Annotated[bool, Switch("The enemy commanders let it go.")] = False

    def run(self, referee: WarfareReferee) -> Self:
        turn = self._take_turn(referee)
        who = referee[turn.who]
        force = referee.fight.led_by(who.id)
        if force is None:
            raise Refused(f"{who.name} is a champion, and moves only with the force.")
        route = self._route(referee, force)
        path = (*route, OFF_THE_MAP) if self.leaves_the_map else route
        if reason := _why_not_march(referee, force, turn, path):
            raise Refused(reason)
        _use_move(referee.fight, force, turn, path)
        for zone in path:
            referee.then(*march_to(who, zone, opposed=not self.unopposed))
        return self.but(to=route, who=who.id)

    def _take_turn(self, referee: WarfareReferee) -> Turn:
        """The turn whose move this is. That may be one whose action is already over."""
        war = referee.fight
        named = referee.find(self.who).id if self.who else None
        last_word = who_decides(war, Matter.LAST_WORD)
        if last_word and named in (None, last_word):
            close_decision(war)
            return referee.turn
        require_no_question(war)
        if war.last_turn and named == war.last_turn.who and named != war.actor:
            return war.last_turn
        take_turn(referee, self.who)
        return referee.turn

    def _route(self, referee: WarfareReferee, force: Force) -> tuple[str, ...]:
        """The cheapest path through each zone that was typed."""
        war = referee.fight
        here = war.zone_of(force)
        route: tuple[str, ...] = ()
        for typed in self.to:
            goal = zone_meant(referee, typed)
            paths = paths_from(war, force, here)
            if goal not in paths:
                raise Refused(why_not_follow(war, force, [goal]) or f"The rampart bars {goal}.")
            route += paths[goal]
            here = goal
        return route


class Move(Marching, words="warfare move", example="warfare move 0,2"):
    """Move a force by the cheapest path. One zone is free, before or after the action.

    A longer move takes the action, but infantry and cavalry may still clash. To move after acting,
    name the commander with --as before the next one acts.
    """

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "to who dice")

    to: Annotated[tuple[str, ...], Argument(Takes.ZONE, "Where to, as X,Y or by name; or a route.")]

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        war = referee.fight
        force = _force_free_to_move(referee)
        if force is None:
            return
        steps = [(zone,) for zone in neighbours(war.zones, war.zone_of(force))]
        for path in dict.fromkeys([_farthest_advance(referee, force), *steps]):
            if _why_not_march(referee, force, referee.turn, path):
                continue
            summary = f"{referee.acting.name} marches to {war.place_name(path[-1])}"
            yield Offer(cls(to=path), summary if _is_long(path) else f"{summary}, free")


class Withdraw(Marching, words="warfare withdraw", example="warfare withdraw"):
    """March a force off the edge of the map, for good, with its units intact. It costs 1."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "to who dice")

    leaves_the_map = True

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        force = _force_free_to_move(referee)
        if force and not _why_not_march(referee, force, referee.turn, [OFF_THE_MAP]):
            yield Offer(cls(), f"{referee.acting.name} marches off the map", asks=True)


def _is_long(path: Path) -> bool:
    return len(path) > 1


def _why_not_march(referee: WarfareReferee, force: Force, turn: Turn, path: Path) -> str | None:
    """A single step is always affordable, and leaves the action."""
    war = referee.fight
    name = war.commander_of(force).name
    if not path:
        return f"{name} is already there."
    if turn.moved:
        return f"{name}'s force has already moved or taken aim this turn."
    if _is_long(path):
        cost = cost_of(war, path)
        points = movement_points(referee, force)
        if cost > points:
            return f"That way costs {cost}, and {name}'s force has {points} movement."
        if turn.acted or turn.must_attack:
            return f"A move of {counted(len(path), 'zone')} takes the action, and that is spent."
    return why_not_follow(war, force, path)


def _use_move(war: Warfare, force: Force, turn: Turn, path: Path) -> None:
    """A long move takes the action too, unless the force can attack at the end of it."""
    turn = turn.but(moved=True)
    if _is_long(path):
        war.record(LongMoveMade(force=force.id))
        fights_on = _may_fight_on(war, force, path[-1])
        turn = turn.but(acted=not fights_on, must_attack=fights_on)
    war.record(TurnUsed(turn=turn))


def _may_fight_on(war: Warfare, force: Force, zone: str) -> bool:
    if zone == OFF_THE_MAP:
        return False
    if can_march_and_clash(war, force) and war.forces_in(zone, force.side.other):
        return True
    return any(war.has_trait(unit, Trait.MOUNTED_ARCHERS) for unit in war.units_of(force))


def _force_free_to_move(referee: WarfareReferee) -> Force | None:
    """That of the commander whose turn it is, if it still has its move."""
    war = referee.fight
    if referee.is_paused() and not who_decides(war, Matter.LAST_WORD):
        return None
    if war.turn is None or war.turn.moved:
        return None
    return war.led_by(war.turn.who)


def _farthest_advance(referee: WarfareReferee, force: Force) -> tuple[str, ...]:
    """As much of the path to its goal as it can take on this turn."""
    path = path_to_goal(referee.fight, force)
    while path and _why_not_march(referee, force, referee.turn, path):
        path = path[:-1]
    return path
