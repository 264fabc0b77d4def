"""Maneuvering, hustling, watching and leaving."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import counted, either
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.events import Event
from warlog.domain.core.values import Choice
from warlog.domain.encounters.battle.checks import Check, check
from warlog.domain.encounters.battle.decoys import DecoysMoved, slip_away
from warlog.domain.encounters.battle.figures import Score
from warlog.domain.encounters.battle.flight import Left, quarries, require_quarry
from warlog.domain.encounters.battle.individual import Exit, Individual, Side
from warlog.domain.encounters.battle.movement import facing_the_foe, route, routes, walk, way_out
from warlog.domain.encounters.battle.order import Deed, Faces, Judged
from warlog.domain.encounters.battle.rounds import spend_action, spend_snap
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.tactics import can_leave, onward
from warlog.domain.encounters.battle.zone import Area, Facing, Ground, Path
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

OFF = "off"

Following = Annotated[
    str | None, Option(Takes.TARGET, "Leave after this fleer, or after its decoy.")
]
_TO = "Where to, after any areas on the way. For decoys, one each. `off` leaves the zone."


class Attempt(Choice):
    HUSTLE = "hustle"
    WATCH = "watch"
    HIDE = "hide"


class Tried(Event[Battle], name="battle.tried"):
    attempt: Attempt
    check: Check


class Journey(NamedTuple):
    """A move that has been found legal. It has a path for the figure, or one for each decoy."""

    who: Individual
    paths: list[Path]
    leaves: list[bool]
    following: tuple[str, ...]

    def make(self, battle: Battle, facing: Facing | None) -> None:
        who = self.who
        ends = [(start, *path)[-1] for start, path in zip(who.places, self.paths, strict=True)]
        if not who.area:
            stay = tuple(end for end, leaves in zip(ends, self.leaves, strict=True) if not leaves)
            battle.record(DecoysMoved(who=who.id, decoys=stay, slipped=sum(self.leaves)))
            slip_away(battle, who, self.following)
        elif self.leaves[0]:
            away = who.area.toward(ends[0]) if self.paths[0] else who.facing
            walk(battle, who, self.paths[0], away)
            exit = Exit(exchange=battle.exchange, following=self.following)
            battle.record(Left(who=who.id, exit=exit))
        else:
            walk(battle, who, self.paths[0], facing or facing_the_foe(battle, who, ends[0]))


def journey(
    battle: Battle, who: Individual, to: Sequence[str], most: int, following: str | None = None
) -> Journey:
    """Decoys for which no area is given stay where they are."""
    stops = [None if each.strip().lower() == OFF else Area.parse(each) for each in to]
    if who.area and None in stops[:-1]:
        raise Unreadable(f"`{OFF}` ends a move, so it comes last.")
    if not who.area and len(stops) > len(who.decoys):
        raise Refused(f"{who.name} has {counted(len(who.decoys), 'decoy')} in the zone.")
    ways = [stops] if who.area else [[each] for each in (*stops, *who.decoys[len(stops) :])]
    paths = [route(battle, who, *pair, most) for pair in zip(who.places, ways, strict=True)]
    leaves = [None in way for way in ways]
    if following and not all(leaves):
        raise Refused(f"To follow, {who.name} must leave the zone altogether.")
    quarry = (require_quarry(battle, who, following).id,) if following else ()
    return Journey(who, paths, leaves, quarry)


class Move(Deed, words="battle move", example="battle move e4 --facing n"):
    """Action: maneuver up to speed steps, and end with any facing."""

    to: Annotated[tuple[str, ...], Argument(Takes.TILE, _TO)]
    facing: Faces = None
    following: Following = None

    def do(self, game: Game, battle: Battle, who: Individual) -> None:
        spend_action(battle)
        journey(battle, who, self.to, who.profile.speed, self.following).make(battle, self.facing)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        for to, why in _goals(battle, who, who.profile.speed) if battle.turn.action else ():
            yield Offer(cls(to=to), f"Action: move {why}")


class Leave(Deed, words="battle leave", example="battle leave"):
    """Action: maneuver off the nearest edge. Decoys that cannot reach one are given up."""

    following: Following = None

    def do(self, game: Game, battle: Battle, who: Individual) -> None:
        spend_action(battle)
        speed = who.profile.speed
        if who.area:
            journey(battle, who, [OFF], speed, self.following).make(battle, None)
            return
        able = (area for area in who.decoys if can_leave(battle, who, area, speed))
        route(battle, who, next(able, who.decoys[0]), [None], speed)
        quarry = (require_quarry(battle, who, self.following).id,) if self.following else ()
        battle.record(DecoysMoved(who=who.id, slipped=1))
        slip_away(battle, who, quarry)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        near = any(can_leave(battle, who, area, who.profile.speed) for area in who.places)
        if battle.turn.action and near:
            yield Offer(cls(), "Action: flee the zone")
            for quarry in quarries(battle, who)[:2]:
                yield Offer(cls(following=quarry.id), f"Action: follow {quarry.name}")


class Hustle(Deed, Judged, words="battle hustle", example="battle hustle b8 --dice 2,3,4"):
    """Snap: check move, and go up to half speed. A failure allows only the new facing."""

    to: Annotated[tuple[str, ...], Argument(Takes.TILE, _TO)]
    facing: Faces = None
    following: Following = None

    def do(self, game: Game, battle: Battle, who: Individual) -> None:
        spend_snap(battle)
        intended = journey(battle, who, self.to, who.profile.speed // 2, self.following)
        made = check(game.dice, who, Score.MOVE, self.given)
        battle.record(Tried(attempt=Attempt.HUSTLE, check=made))
        if made.success:
            intended.make(battle, self.facing)
        elif who.area:
            walk(battle, who, (), self.facing or facing_the_foe(battle, who, who.area))

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        for to, why in _goals(battle, who, who.profile.speed // 2) if battle.turn.snap else ():
            yield Offer(cls(to=to), f"Snap: try to hustle {why}")


class Watch(Deed, Judged, words="battle watch", example="battle watch --dice 4,4,5"):
    """The turn of the unaware: check study, and on a success take one step and any facing.

    The enemy steps toward the nearest decoy. The band steps where it likes, or stays.
    """

    to: Annotated[str | None, Argument(Takes.TILE, "Where to step.")] = None
    facing: Faces = None

    def do(self, game: Game, battle: Battle, who: Individual) -> None:
        spend_action(battle)
        assert who.area is not None
        allowed = _toward_a_decoy(battle, who, who.area) if who.side is Side.ENEMY else []
        intended = journey(battle, who, [self.to or str((*allowed, who.area)[0])], 1)
        step = intended.paths[0]
        if who.side is Side.ENEMY and (intended.leaves[0] or (step and step[0] not in allowed)):
            ways = either([*allowed, who.area])
            raise Refused(f"{who.name} steps toward the nearest decoy or stays: {ways}.")
        made = check(game.dice, who, Score.STUDY, self.given)
        battle.record(Tried(attempt=Attempt.WATCH, check=made))
        if made.success:
            intended.make(battle, self.facing)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        for to, why in _goals(battle, who, 1) if who.side is Side.BAND else ():
            yield Offer(cls(to=to[0]), f"Keep watch, and step {why}")
        yield Offer(cls(), "Keep watch")


def _toward_a_decoy(battle: Battle, who: Individual, start: Area) -> list[Area]:
    """The steps that shorten the way to a nearest decoy, the straightest first."""
    ways = routes(battle, who, start)
    decoys = [at for each in battle.present(who.side.other) for at in each.decoys if at in ways]
    length = min((len(ways[at]) for at in decoys), default=0)
    nearer = sorted(
        (abs(step.x - at.x) + abs(step.y - at.y), step)
        for at in decoys
        for step in battle.zone.steps(start)
        if len(battle.zone.routes(at)[step]) < length
    )
    return list(dict.fromkeys(step for _, step in nearer))


def _goals(battle: Battle, who: Individual, most: int) -> Iterator[tuple[tuple[str, ...], str]]:
    """A few moves worth making, each with its reason. The first is what its role calls for."""
    here = tuple(map(str, who.places))
    ahead = tuple(str(onward(battle, who, area, most)) for area in who.places)
    if ahead != here:
        yield ahead, f"to {' and '.join(ahead)}"
    start, *others = who.places
    near = (area for area, path in routes(battle, who, start).items() if 0 < len(path) <= most)
    cover = next((area for area in near if battle.zone[area] is Ground.COVER), None)
    if cover and (str(cover),) != ahead:
        yield (str(cover),), f"into the cover at {cover}"
    path = way_out(battle, who, start)
    if others and path is not None and len(path) < most:
        yield (OFF,), "one decoy off the map"
