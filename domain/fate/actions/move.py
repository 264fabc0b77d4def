"""Moving across zones, and what it costs to leave an enemy behind."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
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
from warlog.domain.fate.tasks import Sequel, sequel, stress_cards
from warlog.domain.fate.zones import Zone, find_zone, neighbours, routes
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import On, Stat
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.fate.toughness import points_for
from warlog.domain.model.stronghold.developments import Quantity
from warlog.domain.rules.commands import Offer

Path = Sequence[str]


def movement_points(referee: Referee, who: Character) -> int:
    return stat(referee, who, Stat.MOVE_POINTS, points_for(who.rank(Skill.ATHLETICS)))


def free_zones(referee: Referee, who: Character) -> int:
    greaves = referee.game.stronghold.bonus(Quantity.FREE_MOVE) if who.is_hero else 0
    return stat(referee, who, Stat.FREE_MOVE, 1) + greaves


def entry_cost(referee: Referee, who: Character, zone: Zone) -> int:
    obstacles = referee.slowed_by(who, zone)
    return 1 + obstacles * stat(referee, who, Stat.OBSTACLE_COST, 1) if obstacles else 1


def cost_of(referee: Referee, who: Character, path: Path) -> int:
    return sum(entry_cost(referee, who, referee.fight.zones[id]) for id in path)


def paths_from(referee: Referee, who: Character) -> dict[str, tuple[str, ...]]:
    """The cheapest way to each zone, and of those the one that meets the fewest enemies."""
    enemies = [each.zone for each in referee.fight.standing(who.side.other)]
    return routes(
        referee.fight.zones,
        who.zone,
        lambda z: entry_cost(referee, who, z) + enemies.count(z.id) / 1024,
    )


def read_path(referee: Referee, who: Character, typed: Sequence[str]) -> tuple[str, ...]:
    """Through each place named, in turn. A character's name stands for their zone."""
    path: tuple[str, ...] = ()
    for each in typed:
        goal = zone_meant(referee, each)
        path += paths_from(referee, who.but(zone=path[-1] if path else who.zone))[goal]
    if not path:
        raise Refused(f"{who.name} is already there.")
    return path


def walk(referee: Referee, who: Character, path: Path) -> None:
    for here, onward in pairwise([*path, None]):
        referee.then(*referee.steps(who, here or "", passing=onward is not None))


def leave_zone(referee: Referee, task: Sequel) -> None:
    who = referee[task.who]
    if not who.out:
        for enemy in referee.hinderers(who):
            fire(referee, On.ENEMY_LEAVES, enemy, who)
        if cards := len(referee.hinderers(who)) * stat(referee, who, Stat.LEAVING_CARDS, 1):
            referee.then(stress_cards(who.id, cards, "breaking away"))


def step_into_zone(referee: Referee, task: Sequel) -> None:
    if not referee[task.who].out:
        referee.record(Moved(who=task.who, zone=task.about[0]))
        referee.entered(referee[task.who], passing=task.about[1] == "1")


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
        points = movement_points(referee, who)
        points = quickened(referee, who, self.stunt, self.mana) if self.stunt else points
        referee.record(TurnUsed(turn=self.spent(referee, who, turn, path, points)))
        if stat(referee, who, Stat.FREE_MOVE, 1) < len(path) <= free_zones(referee, who):
            for name, _ in referee.game.stronghold.bonuses(Quantity.FREE_MOVE):
                referee.record(StuntUsed(who=who.id, stunt=slug(name), name=name))
        if self.unopposed:
            referee.then(
                *(sequel("step", who.id, z, int(n < len(path))) for n, z in enumerate(path, 1))
            )
        else:
            walk(referee, who, path)
        return self.but(to=path, who=who.id)

    def _turn(self, referee: R) -> Turn:
        """The last turn, if its owner is named to move after acting. Otherwise the present one."""
        last = referee.fight.last_turn
        is_late = self.who and last and referee.find(self.who).id == last.who
        if last and is_late and referee.fight.actor != last.who:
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
        if len(path) > 1 and (cost := cost_of(referee, who, path)) > points:
            raise Refused(
                f"The way to {path[-1]} costs {cost}, and {who.name} has {points} movement."
            )
        if len(path) <= free_zones(referee, who):
            return turn.but(moved=True)
        if turn.acted or turn.must_attack:
            raise Refused(
                f"A move of {counted(len(path), 'zone')} takes the action, and that is spent."
            )
        return turn.but(moved=True, acted=True)

    @classmethod
    def goals(cls, referee: R, who: Character) -> list[str]:
        """The zones worth heading for. `next` suggests the way to the nearest."""
        return [each.zone for each in referee.fight.standing(who.side.other)]

    @classmethod
    def offers(cls, referee: R) -> Iterator[Offer]:
        who = referee.acting
        fight = referee.fight
        if fight.zones and not referee.turn.moved:
            paths, goals = paths_from(referee, who), cls.goals(referee, who)
            way = next((path for id, path in paths.items() if id in goals), ())
            points = movement_points(referee, who)
            while len(way) > 1 and cost_of(referee, who, way) > points:
                way = way[:-1]
            steps = [(each,) for each in neighbours(fight.zones, who.zone)]
            for path in dict.fromkeys(filter(None, [way, *steps])):
                title, free = fight.zones[path[-1]].title, len(path) <= free_zones(referee, who)
                to = path[-1:] if paths[path[-1]] == path else path
                yield Offer(cls(to=to), f"{who.name} moves to {title}{', free' if free else ''}")


def zone_meant(referee: Referee, typed: str) -> str:
    try:
        return find_zone(typed, referee.fight.zones).id
    except Refused:
        if not typed[:1].isalpha():
            raise
    try:
        return referee.find(typed).zone
    except Refused:
        return find_zone(typed, referee.fight.zones).id
