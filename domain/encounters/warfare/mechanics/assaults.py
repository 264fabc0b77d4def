"""The course of an assault: it is declared, rolled group by group, and has its aftermath."""

from itertools import product

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.events import AssaultDeclared
from warlog.domain.encounters.warfare.mechanics.decisions import ask
from warlog.domain.encounters.warfare.mechanics.strikes import gain_advantage, open_strike
from warlog.domain.encounters.warfare.mechanics.targeting import target_of
from warlog.domain.encounters.warfare.mechanics.unit_figures import unit_stunt, weapon_of
from warlog.domain.encounters.warfare.pieces import Assault, Force, Manner, Matter, Unit
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.checks.rolling import Declared
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import special
from warlog.domain.fate.stunts.triggers import fire
from warlog.domain.fate.tasks import Sequel, sequel, stress_cards
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import On, Stunt
from warlog.domain.rules.campaign.powers import powers_are_on

BAND_TOGETHER = "band-together"
"""The key of the stunt that answers a clash before it is rolled."""
EYES_OF_FIRE = "eyes-of-fire-and-blood"
"""The key of the power that makes a commander pay for each assault from its zone."""

NEXT_GROUP = "next-group"
ASSAULT_OVER = "assault-over"


def declare_assault(
    referee: Referee[Warfare], assault: Assault, how: Declared | None = None
) -> None:
    """Roll it, unless its target may answer first. What `how` adds goes on the first group."""
    war = referee.fight
    target = referee[target_of(war, assault)]
    commander = war.forces[assault.force].commander
    if eyes := _eyes_upon(referee, war.forces[assault.force]):
        assault = assault.but(dread=eyes.name)
    war.record(AssaultDeclared(assault=assault, commander=commander, target=target.id))
    if not _may_reply(referee, target, assault):
        roll_assault(referee, how)
    elif how and (how.stunt or how.bonus):
        raise Refused(
            f"{target.name} may answer before anything is rolled, "
            "so stunts and bonuses go on `warfare continue`."
        )
    else:
        ask(war, Matter.REPLY, target.id)


def _eyes_upon(referee: Referee[Warfare], force: Force) -> Stunt | None:
    """That of enemy units in its zone, or of a commander there who has been given it."""
    war = referee.fight
    enemies = war.enemies_of(force)
    for enemy in enemies:
        if stunt := special(referee, war.commander_of(enemy), EYES_OF_FIRE):
            return stunt
    return unit_stunt(referee, enemies, EYES_OF_FIRE) if powers_are_on(referee.game) else None


def _may_reply(referee: Referee[Warfare], target: Character, assault: Assault) -> bool:
    if assault.manner is Manner.VOLLEY or not special(referee, target, BAND_TOGETHER):
        return False
    return bool(possible_swaps(referee.fight, assault))


def split_by_targeting(war: Warfare, assault: Assault) -> tuple[list[Unit], list[Unit]]:
    """The units of the force that is struck: those that are targeted, and the others."""
    units = war.units_of(war.forces[assault.against])
    targets = {group.target for group in assault.groups}
    targeted = [unit for unit in units if unit.id in targets]
    untargeted = [unit for unit in units if unit.id not in targets]
    return targeted, untargeted


def possible_swaps(war: Warfare, assault: Assault) -> list[tuple[Unit, Unit]]:
    """Each targeted unit with each untargeted one that is any different."""
    targeted, untargeted = split_by_targeting(war, assault)
    return [
        (spared, exposed)
        for spared, exposed in product(targeted, untargeted)
        if spared.kind != exposed.kind or spared.owner != exposed.owner
    ]


def roll_assault(referee: Referee[Warfare], how: Declared | None = None) -> None:
    """Roll the latest assault's first group, and put the others on the agenda."""
    assault = referee.fight.latest_assault
    commander = referee.fight.forces[assault.force].commander
    open_strike(referee, assault.groups[0], how)
    for number in range(1, len(assault.groups)):
        referee.then(sequel(NEXT_GROUP, commander, number))
    referee.then(sequel(ASSAULT_OVER, commander))


def roll_next_group(referee: Referee[Warfare], task: Sequel) -> None:
    """A group is passed over if its target, or every one of its units, has fallen meanwhile."""
    war = referee.fight
    [number] = task.about
    group = war.latest_assault.groups[int(number)]
    strikers = tuple(id for id in group.strikers if _can_strike(referee, war.units[id]))
    if strikers and _still_stands(war, group.target):
        open_strike(referee, group.but(strikers=strikers))


def _can_strike(referee: Referee[Warfare], unit: Unit) -> bool:
    """One whose weapon came from a stunt is without it once the stunt has gone."""
    assault = referee.fight.latest_assault
    needs_a_weapon = assault.manner is Manner.VOLLEY and not assault.skill
    return not unit.lost and not (needs_a_weapon and weapon_of(referee, unit) is None)


def _still_stands(war: Warfare, target: str) -> bool:
    if target == war.rampart_id:
        return war.rampart is not None
    return not war.units[target].lost


def end_assault(referee: Referee[Warfare], task: Sequel) -> None:
    """A clash may be outflanked, and shooting into a melee gives the target an advantage."""
    war = referee.fight
    assault = war.latest_assault
    if assault.dread:
        referee.then(stress_cards(task.who, 1, assault.dread))
    striker = war.forces[assault.force]
    target = war.forces.get(assault.against)
    if target is None or target not in war.afield():
        return
    if assault.manner is Manner.OUTFLANK:
        judge_clash(referee)
    elif assault.manner is Manner.CLASH and striker in war.afield():
        ask(war, Matter.OUTFLANK, target.commander)
    elif assault.manner is Manner.VOLLEY and war.enemies_of(target):
        gain_advantage(referee, war.commander_of(target), "Human Shield")


def judge_clash(referee: Referee[Warfare]) -> None:
    """A clash and its outflanking are over. Whoever lost fewer units has won it."""
    war = referee.fight
    assault = war.latest_assault
    forces = (war.forces[assault.force], war.forces[assault.against])
    winner, loser = sorted(forces, key=lambda force: war.toll.count(force.id))
    is_decisive = war.toll.count(winner.id) < war.toll.count(loser.id)
    if is_decisive and all(force in war.afield() for force in forces):
        fire(referee, On.CLASH_WON, war.commander_of(winner), loser.id)
