"""Moving a force, on the map or off it."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from warlog.domain.core.declarations import Argument, Switch, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.answers import require_no_question
from warlog.domain.encounters.warfare.assaults import can_march_and_clash
from warlog.domain.encounters.warfare.decisions import awaited, decided
from warlog.domain.encounters.warfare.events import LongMoveMade
from warlog.domain.encounters.warfare.figures import has, movement_points
from warlog.domain.encounters.warfare.forces import Force, Matter
from warlog.domain.encounters.warfare.marching import (
    OFF_THE_MAP,
    Path,
    cost_of,
    paths_from,
    step,
    way_on,
    why_not_path,
)
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.actions.bases import ByCharacter, take_turn
from warlog.domain.fate.events import TurnUsed
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Turn
from warlog.domain.fate.zones import find_zone, neighbours
from warlog.domain.model.stronghold.units import Trait
from warlog.domain.rules.commands import Offer


class Marching(ByCharacter[Referee[Warfare]]):
    leaves: ClassVar[bool] = False

    to: Annotated[tuple[str, ...], Argument(Takes.ZONE, "The zone on the edge to go by.")] = ()
    unopposed: Annotated[bool, Switch("The enemy commanders let it go.")] = False

    def run(self, referee: Referee[Warfare]) -> Self:
        war, turn = referee.fight, self._turn(referee)
        who, force = referee[turn.who], war.led_by(turn.who)
        if force is None:
            raise Refused(f"{who.name} is a champion, and moves only with the force.")
        zones = self._route(referee, force)
        path = (*zones, OFF_THE_MAP) if self.leaves else tuple(zones)
        if reason := _bar(referee, force, turn, path):
            raise Refused(reason)
        turn = turn.but(moved=True)
        if len(path) > 1:
            war.record(LongMoveMade(force=force.id))
            fights_on = _may_fight_on(war, force, path[-1])
            turn = turn.but(acted=not fights_on, must_attack=fights_on)
        war.record(TurnUsed(turn=turn))
        for zone in path:
            referee.then(*step(who, zone, opposed=not self.unopposed))
        return self.but(to=zones, who=who.id)

    def _turn(self, referee: Referee[Warfare]) -> Turn:
        war, named = referee.fight, self.who and referee.find(self.who).id
        last_word = awaited(war, Matter.LAST_WORD)
        if war.turn and last_word and named in (None, last_word):
            decided(war)
            return war.turn
        require_no_question(war)
        if war.last_turn and named == war.last_turn.who != war.actor:
            return war.last_turn
        take_turn(referee, self.who)
        assert war.turn is not None
        return war.turn

    def _route(self, referee: Referee[Warfare], force: Force) -> tuple[str, ...]:
        war = referee.fight
        path: tuple[str, ...] = ()
        for typed in self.to:
            goal = _zone_meant(referee, typed)
            ways = paths_from(war, force, path[-1] if path else war.zone_of(force))
            if goal not in ways:
                raise Refused(why_not_path(war, force, [goal]) or f"The rampart bars {goal}.")
            path += ways[goal]
        return path


class Move(Marching, words="warfare move", example="warfare move 0,2"):
    """Move a force by the cheapest path. One zone is free, before or after the action.

    A longer move takes the action, but infantry and cavalry may still clash. To move after acting,
    name the commander with --as before the next one acts.
    """

    to: Annotated[tuple[str, ...], Argument(Takes.ZONE, "Where to, as X,Y or by name; or a route.")]

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        war = referee.fight
        if not (war.turn and (force := _mover(referee))):
            return
        way, here = way_on(war, force), war.zone_of(force)
        while way and _bar(referee, force, war.turn, way):
            way = way[:-1]
        steps = [(zone,) for zone in neighbours(war.zones, here)]
        for path in dict.fromkeys([way, *steps]):
            if not _bar(referee, force, war.turn, path):
                where = war.place_name(path[-1]) + (", free" if len(path) == 1 else "")
                yield Offer(cls(to=path), f"{war.leader(force).name} marches to {where}")


class Withdraw(Marching, words="warfare withdraw", example="warfare withdraw"):
    """March a force off the edge of the map, for good, with its units intact. It costs 1."""

    leaves = True

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        war, force = referee.fight, _mover(referee)
        if war.turn and force and not _bar(referee, force, war.turn, [OFF_THE_MAP]):
            yield Offer(cls(), f"{war.leader(force).name} marches off the map")


def _mover(referee: Referee[Warfare]) -> Force | None:
    war = referee.fight
    if referee.paused() and not awaited(war, Matter.LAST_WORD):
        return None
    return war.led_by(war.turn.who) if war.turn and not war.turn.moved else None


def _bar(referee: Referee[Warfare], force: Force, turn: Turn, path: Path) -> str | None:
    war, name = referee.fight, referee.fight.leader(force).name
    if not path:
        return f"{name} is already there."
    if turn.moved:
        return f"{name}'s force has already moved or taken aim this turn."
    if len(path) > 1:
        cost, points = cost_of(war, path), movement_points(referee, force)
        if cost > points:
            return f"That way costs {cost}, and {name}'s force has {points} movement."
        if turn.acted or turn.must_attack:
            return f"A move of {counted(len(path), 'zone')} takes the action, and that is spent."
    return why_not_path(war, force, path)


def _may_fight_on(war: Warfare, force: Force, zone: str) -> bool:
    if zone == OFF_THE_MAP:
        return False
    if can_march_and_clash(war, force) and war.forces_in(zone, force.side.other):
        return True
    return any(has(war, unit, Trait.MOUNTED_ARCHERS) for unit in war.units_of(force))


def _zone_meant(referee: Referee[Warfare], typed: str) -> str:
    """A character's name stands for their zone."""
    try:
        return find_zone(typed, referee.fight.zones).id
    except Refused as no_zone:
        try:
            if typed[:1].isalpha():
                return referee.find(typed).zone
        except Refused:
            pass
        raise no_zone from None
