"""Moving across zones, and what it costs to leave an enemy behind."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import slug
from warlog.domain.core.values import Amount
from warlog.domain.fate.actions.bases import ByCharacter, may_act, take_turn
from warlog.domain.fate.commands import R
from warlog.domain.fate.events import Moved, StuntUsed, TurnUsed
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Turn
from warlog.domain.fate.stunts.in_force import stat
from warlog.domain.fate.stunts.on_moves import quickened
from warlog.domain.fate.stunts.triggers import fire
from warlog.domain.fate.tasks import Sequel, step_to, stress_cards
from warlog.domain.fate.zones import Zone, find_zone, neighbours, routes
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import On, Stat
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.fate.toughness import points_for
from warlog.domain.model.stronghold.developments import Quantity
from warlog.domain.rules.commands import Offer

Path = Sequence[str]
"""Zones in the order entered, without the one that is left first."""
_ENEMY_IN_THE_WAY = 1 / 1024
"""Too little to outweigh a movement point, so it only decides between equal paths."""


def movement_points(referee: Referee, who: Character) -> int:
    """What they can spend on one move."""
    return stat(referee, who, Stat.MOVE_POINTS, points_for(who.rank(Skill.ATHLETICS)))


def free_zones(referee: Referee, who: Character) -> int:
    """How far they can move and still act."""
    greaves = referee.game.stronghold.bonus(Quantity.FREE_MOVE) if who.is_hero else 0
    return stat(referee, who, Stat.FREE_MOVE, 1) + greaves


def entry_cost(referee: Referee, who: Character, zone: Zone) -> int:
    """One movement point, and one more for each obstacle."""
    obstacles = referee.slowed_by(who, zone)
    if not obstacles:
        return 1
    return 1 + obstacles * stat(referee, who, Stat.OBSTACLE_COST, 1)


def cost_of(referee: Referee, who: Character, path: Path) -> int:
    """In movement points."""
    return sum(entry_cost(referee, who, referee.fight.zones[id]) for id in path)


def paths_from(referee: Referee, who: Character) -> dict[str, tuple[str, ...]]:
    """The cheapest way to each zone, and of those the one that meets the fewest enemies."""
    enemies = [each.zone for each in referee.fight.standing(who.side.other)]

    def cost(zone: Zone) -> float:
        return entry_cost(referee, who, zone) + enemies.count(zone.id) * _ENEMY_IN_THE_WAY

    return routes(referee.fight.zones, who.zone, cost)


def read_path(referee: Referee, who: Character, typed: Sequence[str]) -> tuple[str, ...]:
    """Through each place named, in turn. A character's name stands for their zone."""
    path: tuple[str, ...] = ()
    here = who.zone
    for each in typed:
        goal = zone_meant(referee, each)
        path += paths_from(referee, who.but(zone=here))[goal]
        here = goal
    if not path:
        raise Refused(f"{who.name} is already there.")
    return path


def walk(referee: Referee, who: Character, path: Path) -> None:
    """Queue each step, with whatever it costs to leave the zone before."""
    for number, zone in enumerate(path, start=1):
        referee.then(*referee.steps(who, zone, passing=number < len(path)))


def walk_unopposed(referee: Referee, who: Character, path: Path) -> None:
    """Queue each step, at no cost."""
    for number, zone in enumerate(path, start=1):
        referee.then(step_to(who.id, zone, passing=number < len(path)))


def leave_zone(referee: Referee, task: Sequel) -> None:
    """Each enemy who is left behind costs a stress card, and may have a stunt to answer with."""
    who = referee[task.who]
    if who.out:
        return
    for enemy in referee.hinderers(who):
        fire(referee, On.ENEMY_LEAVES, enemy, who)
    cards = len(referee.hinderers(who)) * stat(referee, who, Stat.LEAVING_CARDS, 1)
    if cards:
        referee.then(stress_cards(who.id, cards, "breaking away"))


def step_into_zone(referee: Referee, task: Sequel) -> None:
    """One who was taken out on the way goes no further."""
    if referee[task.who].out:
        return
    zone, passing = task.about
    referee.record(Moved(who=task.who, zone=zone))
    referee.entered(referee[task.who], passing=bool(int(passing)))


class Move(ByCharacter[R]):
    """Move by the cheapest path. One zone is free, before or after the action.

    To move after acting, name the mover with --as before the next one acts.
    """

    to: Annotated[tuple[str, ...], Argument(Takes.ZONE, "Where to, as X,Y or by name; or a route.")]
    unopposed: Annotated[bool, Switch("The enemies let them go.")] = False
    stunt: Annotated[str | None, Option(Takes.STUNT, "A spell that speeds the move.")] = None
    mana: Annotated[Amount, Option(Takes.NUMBER, "Mana beyond the spell's own price.")] = 0

    def run(self, referee: R) -> Self:
        if not referee.fight.zones:
            raise Refused("There is no map. Positions are the table's affair.")
        turn = self._turn(referee)
        who = referee[turn.who]
        path = read_path(referee, who, self.to)
        if self.stunt:
            points = quickened(referee, who, self.stunt, self.mana)
        else:
            points = movement_points(referee, who)
        referee.record(TurnUsed(turn=self.spent(referee, who, turn, path, points)))
        _credit_developments(referee, who, path)
        if self.unopposed:
            walk_unopposed(referee, who, path)
        else:
            walk(referee, who, path)
        return self.but(to=path, who=who.id)

    def _turn(self, referee: R) -> Turn:
        """The last turn, if its owner is named to move after acting. Otherwise the present one."""
        last = referee.fight.last_turn
        if last and self.who:
            named = referee.find(self.who).id
            if named == last.who and named != referee.fight.actor:
                return last
        take_turn(referee, self.who)
        return referee.turn

    @classmethod
    def may_offer(cls, referee: R) -> bool:
        return may_act(referee)

    @classmethod
    def spent(cls, referee: R, who: Character, turn: Turn, path: Path, points: int) -> Turn:
        """The turn after this move, which is refused if it is not legal."""
        if turn.moved:
            raise Refused(f"{who.name} has already moved this turn.")
        cost = cost_of(referee, who, path)
        if len(path) > 1 and cost > points:
            raise Refused(
                f"The way to {path[-1]} costs {cost}, and {who.name} has {points} movement."
            )
        if len(path) <= free_zones(referee, who):
            return turn.but(moved=True)
        if turn.acted or turn.must_attack:
            zones = counted(len(path), "zone")
            raise Refused(f"A move of {zones} takes the action, and that is spent.")
        return turn.but(moved=True, acted=True)

    @classmethod
    def goals(cls, referee: R, who: Character) -> list[str]:
        """The zones worth heading for. `next` suggests the way to the nearest."""
        return [each.zone for each in referee.fight.standing(who.side.other)]

    @classmethod
    def offers(cls, referee: R) -> Iterator[Offer]:
        who = referee.acting
        zones = referee.fight.zones
        if not zones or referee.turn.moved:
            return
        cheapest = paths_from(referee, who)
        goals = cls.goals(referee, who)
        to_the_nearest_goal = next((path for id, path in cheapest.items() if id in goals), ())
        onward = _as_far_as_they_can(referee, who, to_the_nearest_goal)
        single_steps = [(each,) for each in neighbours(zones, who.zone)]
        for path in dict.fromkeys([onward, *single_steps]):
            if not path:
                continue
            end = path[-1]
            free = ", free" if len(path) <= free_zones(referee, who) else ""
            to = (end,) if cheapest[end] == path else path
            yield Offer(cls(to=to), f"{who.name} moves to {zones[end].title}{free}")


def _as_far_as_they_can(referee: Referee, who: Character, path: tuple[str, ...]) -> tuple[str, ...]:
    points = movement_points(referee, who)
    while len(path) > 1 and cost_of(referee, who, path) > points:
        path = path[:-1]
    return path


def _credit_developments(referee: Referee, who: Character, path: Path) -> None:
    """Say so, if it is only thanks to one that the move is free."""
    if stat(referee, who, Stat.FREE_MOVE, 1) < len(path) <= free_zones(referee, who):
        for name, _ in referee.game.stronghold.bonuses(Quantity.FREE_MOVE):
            referee.record(StuntUsed(who=who.id, stunt=slug(name), name=name))


def zone_meant(referee: Referee, typed: str) -> str:
    """A zone by its place or name, or else the zone of the character who has that name."""
    try:
        return find_zone(typed, referee.fight.zones).id
    except Refused as no_such_zone:
        if not typed[:1].isalpha():
            raise
        try:
            return referee.find(typed).zone
        except Refused:
            raise no_such_zone from None
