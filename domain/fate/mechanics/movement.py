"""Paths across zones, their cost, and what it costs to leave an enemy behind."""

from collections.abc import Sequence

from warlog.domain.core.errors import Refused
from warlog.domain.fate.events import Moved
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Fight
from warlog.domain.fate.stunts.in_force import gifts, stat
from warlog.domain.fate.stunts.triggers import fire
from warlog.domain.fate.tasks import Sequel, step_to, stress_cards
from warlog.domain.fate.zones import Zone, find_zone, routes
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Gift, On, Stat
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.fate.toughness import move_points_for
from warlog.domain.model.stronghold.developments import Quantity

Path = Sequence[str]
"""Zones in the order entered, without the one that is left first."""


_ENEMY_IN_THE_WAY = 1 / 1024
"""Too little to outweigh a movement point, so it only decides between equal paths."""


def movement_points(referee: Referee, who: Character) -> int:
    """What they can spend on one move."""
    return stat(referee, who, Stat.MOVE_POINTS, move_points_for(who.rank(Skill.ATHLETICS)))


def free_zones(referee: Referee, who: Character) -> int:
    """How far they can move and still act."""
    greaves = referee.game.stronghold.bonus(Quantity.FREE_MOVE) if who.is_hero else 0
    return stat(referee, who, Stat.FREE_MOVE, 1) + greaves


def entry_cost(referee: Referee, who: Character, zone: Zone) -> int:
    """One movement point, and one more for each obstacle."""
    foreign = [each for each in zone.obstacles if not _is_their_ground(referee, who, each)]
    if len(foreign) < len(zone.obstacles):
        zone = zone.but(obstacles=tuple(foreign))
    grown = [each for each in obstacles_made_in(referee.fight, zone) if each.holder != who.id]
    obstacles = referee.slowed_by(who, zone) + len(grown)
    if not obstacles:
        return 1
    return 1 + obstacles * stat(referee, who, Stat.OBSTACLE_COST, 1)


def obstacles_made_in(fight: Fight, zone: Zone) -> list[Aspect]:
    """The aspects that count as obstacles there, until they are overcome."""
    return [each for each in fight.aspects.values() if each.obstacle and each.on == zone.id]


def _is_their_ground(referee: Referee, who: Character, obstacle: str) -> bool:
    """One who is at home in Water is so in Deep Water too."""
    grounds = gifts(referee, who, Gift.GROUND)
    return any(ground.name.casefold() in obstacle.casefold() for ground in grounds)


def _is_at_home(referee: Referee, who: Character) -> bool:
    zone = referee.fight.zones.get(who.zone)
    return zone is not None and any(_is_their_ground(referee, who, each) for each in zone.obstacles)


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


def leaving_cards(referee: Referee, who: Character) -> int:
    """The stress cards that it costs them to leave the zone that they are in."""
    if _is_at_home(referee, who):
        return 0
    return len(referee.hinderers(who)) * stat(referee, who, Stat.LEAVING_CARDS, 1)


def leave_zone(referee: Referee, task: Sequel) -> None:
    """Each enemy who is left behind costs a stress card, and may have a stunt to answer with."""
    who = referee[task.who]
    if who.out or _is_at_home(referee, who):
        return
    for enemy in referee.hinderers(who):
        fire(referee, On.ENEMY_LEAVES, enemy, who)
    if cards := leaving_cards(referee, who):
        referee.then(stress_cards(who.id, cards, "breaking away"))


def step_into_zone(referee: Referee, task: Sequel) -> None:
    """One who was taken out on the way goes no further."""
    if referee[task.who].out:
        return
    zone, passing = task.about
    referee.record(Moved(who=task.who, zone=zone))
    referee.after_step(referee[task.who], passing=bool(int(passing)))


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
