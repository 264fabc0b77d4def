"""Moving through the house: past guards, round traps, and out of the door."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Switch
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.events import GuardsCalled
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.encounters.infiltration.stunts import trap_in
from warlog.domain.encounters.infiltration.suspicion import try_the_alarm
from warlog.domain.fate.actions import move
from warlog.domain.fate.actions.bases import Acting
from warlog.domain.fate.events import Left, TurnUsed
from warlog.domain.fate.tasks import Sequel, sequel
from warlog.domain.fate.zones import Zone, neighbours, routes
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Offer

Path = tuple[str, ...]

_DETOUR = 1_000
"""More than any way through a house could cost."""


def must_stop(referee: InfiltrationReferee, who: Character, zone: str) -> bool:
    """Whether going on from there would alert a guard, or could not be done."""
    return who.ours and bool(referee.watchers(who, zone) or trap_in(referee.fight, zone))


def ways(referee: InfiltrationReferee, who: Character, *, wary: bool) -> dict[str, Path]:
    """No hero takes a short cut through Outside, since to step there is to leave for good."""
    fight = referee.fight

    def cost(zone: Zone) -> float:
        if who.ours and zone.id == fight.outside:
            return _DETOUR**2
        danger = len(referee.hinderers(who.but(zone=zone.id))) + must_stop(referee, who, zone.id)
        return move.entry_cost(referee, who, zone) + danger * (_DETOUR if wary else 1 / _DETOUR)

    return routes(fight.zones, who.zone, cost)


def way_to(referee: InfiltrationReferee, who: Character, goal: str) -> Path:
    """Round the guards if the movement allows, and otherwise the cheapest way."""
    quiet = ways(referee, who, wary=True)[goal]
    if move.cost_of(referee, who, quiet) <= move.movement_points(referee, who):
        return quiet
    return ways(referee, who, wary=False)[goal]


class Move(
    move.Move[InfiltrationReferee],
    words="infiltration move",
    example="infiltration move 1,0 --done",
):
    """Move, round the guards if that can be done. One zone is free, before or after the action.

    To move after acting, name the mover with --as before the next one acts. A hero who steps
    Outside has escaped, and does not come back.
    """

    done: Annotated[bool, Switch("End the turn there, with no action.")] = False
    openly: Annotated[bool, Switch("Alert the guards passed, despite the Shadow Hall.")] = False

    def run(self, referee: InfiltrationReferee) -> Self:
        fight = referee.fight
        mover = self.who or fight.actor
        route = self._route(referee, referee.find(mover)) if mover else self.to
        referee.openly = self.openly
        resolved = super(Move, self.but(to=route)).run(referee)
        if not fight.turn or fight.turn.who != resolved.who:
            referee.then(sequel("late-alarm", resolved.who or ""))
        elif self.done:
            referee.record(TurnUsed(turn=fight.turn.but(acted=True)))
        return self.but(to=resolved.to, who=resolved.who)

    def _route(self, referee: InfiltrationReferee, who: Character) -> Path:
        fight = referee.fight
        if fight.is_patrolling(who):
            raise Refused(f"{who.name} is unaware, and keeps to the patrol.")
        if not (who.zone and fight.exchange):
            return self.to
        route: Path = ()
        for typed in self.to:
            here = who.but(zone=route[-1]) if route else who
            route += way_to(referee, here, move.zone_meant(referee, typed))
        if who.ours and fight.outside in route[:-1]:
            raise Refused(f"Once Outside, {who.name} has escaped and goes no further.")
        return route

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        who = referee.acting
        fight = referee.fight
        if fight.is_patrolling(who) or fight.has_moved(who):
            return
        steps = [(each,) for each in neighbours(fight.zones, who.zone)]
        for path in dict.fromkeys(filter(None, [_onward(referee, who), *steps])):
            goal, free = path[-1], len(path) <= move.free_zones(referee, who)
            to = (goal,) if len(path) == 1 or way_to(referee, who, goal) == path else path
            verb = "escapes" if who.ours and goal == fight.outside else "moves"
            summary = f"{who.name} {verb} to {fight.place_name(goal)}{', free' if free else ''}"
            yield Offer(cls(to=to), summary)


def _onward(referee: InfiltrationReferee, who: Character) -> Path:
    """As much of the way to the best goal as can be gone quietly this turn."""
    paths = ways(referee, who, wary=False)
    worth = _goals(referee.fight, who)
    goal = max(worth, key=lambda zone: worth[zone] - len(paths[zone]), default=who.zone)
    way = way_to(referee, who, goal)
    stops = [n for n, zone in enumerate(way, start=1) if must_stop(referee, who, zone)]
    way = way[: min(stops, default=len(way))]
    points = move.movement_points(referee, who)
    while len(way) > 1 and move.cost_of(referee, who, way) > points:
        way = way[:-1]
    return way


def _goals(fight: Infiltration, who: Character) -> dict[str, int]:
    """Zones to head for, each with how many steps out of the way it is worth."""
    if not who.ours:
        to_the_alarm = fight.is_alerted(who) and not fight.sounded and fight.alarms
        return dict.fromkeys(to_the_alarm or (each.zone for each in fight.intruders), 0)
    if fight.unresolved:
        return {z: 3 * (who.rank(s.skill) - s.difficulty) for z, s in fight.unresolved.items()}
    return dict.fromkeys(fight.house if who.zone == fight.outside else [fight.outside], 0)


def barge(referee: InfiltrationReferee, task: Sequel) -> None:
    who = referee[task.who]
    if who.ours and not who.out:
        referee.pass_guards(who, openly=True)


def late_alarm(referee: InfiltrationReferee, task: Sequel) -> None:
    """A move made after the action ends the turn again. If it was the last, guards are owed."""
    fight = referee.fight
    if try_the_alarm(fight, referee[task.who]) and (fight.arriving or fight.between_exchanges):
        referee.record(GuardsCalled(arriving=fight.reinforcements))


class Withdraw(
    Acting[InfiltrationReferee], words="infiltration withdraw", example="infiltration withdraw"
):
    """A hero who is still Outside gives up the idea of going in."""

    def run(self, referee: InfiltrationReferee) -> None:
        who = referee.acting
        if not (who.ours and who.zone == referee.fight.outside):
            raise Refused("Only a hero who has not gone in can withdraw.")
        referee.record(Left(who=who.id, how="never goes in", unharmed=True))

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        who = referee.acting
        fight = referee.fight
        if who.ours and who.zone == fight.outside:
            yield Offer(cls(), f"{who.name} stays out for good")
