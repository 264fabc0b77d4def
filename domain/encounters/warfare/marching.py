"""Where a force can go, and each step of its way."""

from collections.abc import Sequence

from warlog.domain.encounters.warfare.events import ForceMoved, ForceWithdrew
from warlog.domain.encounters.warfare.forces import Force, Post, roll_call
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.fate.events import Left
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import Sequel, sequel, stress_cards
from warlog.domain.fate.zones import neighbours, routes
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Skill

OFF_THE_MAP, APPROACH, MARCH = "", "approach", "march"

Path = Sequence[str]


def cost_of(war: Warfare, path: Path) -> int:
    return sum(1 + (len(war.zones[id].obstacles) if id else 0) for id in path)


def paths_from(war: Warfare, force: Force, start: str) -> dict[str, tuple[str, ...]]:
    """The cheapest way to each zone, and of those the one that meets the fewest enemies."""
    enemies = [war.zone_of(each) for each in war.afield(force.side.other)]
    open_ground = {id: z for id, z in war.zones.items() if not war.shelters(id, force.side)}
    return routes(open_ground, start, lambda z: cost_of(war, [z.id]) + enemies.count(z.id) / 1024)


def why_not_path(war: Warfare, force: Force, path: Path) -> str | None:
    for here, onward in zip((war.zone_of(force), *path), path, strict=False):
        if force.post is Post.NOVICE and war.forces_in(here, force.side.other):
            return f"A novice cannot lead a force out of {here} while the enemy is there."
        if war.rampart and war.shelters(onward, force.side):
            return f"No attacker may enter the strategic zone while the {war.rampart.name} stands."
        if onward == OFF_THE_MAP and len(neighbours(war.zones, here)) == 4:
            return f"{here} is not on the edge of the map."
    return None


def way_on(war: Warfare, force: Force) -> tuple[str, ...]:
    """To what it is fighting for, or as near as a rampart allows."""
    if war.gauntlet and force.side is war.attacker:
        goals = [id for id in war.zones if war.is_far_end(id)]
    elif war.gauntlet:
        goals = [war.zone_of(each) for each in war.afield(war.attacker)]
    elif war.shelters(STRATEGIC_ZONE, force.side):
        goals = neighbours(war.zones, STRATEGIC_ZONE)
    else:
        goals = [STRATEGIC_ZONE]
    paths = paths_from(war, force, war.zone_of(force))
    return next((path for id, path in paths.items() if id in goals), ())


def opposers(war: Warfare, who: Character) -> list[Character]:
    enemies = map(war.leader, war.forces_in(who.zone, who.side.other))
    return [each for each in enemies if each.rank(Skill.TACTICS) >= who.rank(Skill.TACTICS)]


def step(who: Character, to: str, *, opposed: bool = True) -> tuple[Sequel, Sequel]:
    """The approach is where the stunts of the units in that zone may stop it."""
    return sequel(APPROACH, who.id, to), sequel(MARCH, who.id, to, int(opposed))


def march_on(referee: Referee[Warfare], task: Sequel) -> None:
    war, who, (to, opposed) = referee.fight, referee[task.who], task.about
    force = war.led_by(who.id)
    if who.out or force is None:
        return
    cards = len(opposers(war, who)) if int(opposed) else 0
    if to:
        war.record(ForceMoved(force=force.id, commander=who.id, zone=to))
    else:
        units = roll_call(war.units_of(force))
        war.record(ForceWithdrew(force=force.id, commander=who.id, zone=who.zone, units=units))
    if cards:
        referee.then(stress_cards(who.id, cards, "breaking away"))
    if not to:
        referee.then(sequel("march-off", who.id, force.id))


def leave_the_field(referee: Referee[Warfare], task: Sequel) -> None:
    war = referee.fight
    force = war.forces[task.about[0]]
    for who in (war.leader(force), *war.champions_of(force)):
        if not who.out:
            war.record(Left(who=who.id, how="leaves the field", unharmed=True))
