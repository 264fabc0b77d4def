"""An attack on a whole zone, such as an earthquake, which strikes each unit there too."""

from dataclasses import replace

from warlog.domain.core.english import possessive
from warlog.domain.encounters.warfare.mechanics.losses import lose_unit
from warlog.domain.encounters.warfare.mechanics.strikes import unit_defence
from warlog.domain.encounters.warfare.pieces import Post
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.checks.rolling import open_check
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.mechanics.attacks import Aim
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import Sequel, sequel
from warlog.domain.model.fate.checks import Action, Check

SWEEP_ZONE = "sweep-units"
SWEEP_UNIT = "sweep-unit"
UNIT_SWEPT = "unit-swept"


def pass_roll_to_sweep(referee: Referee[Warfare], attack: Check) -> None:
    """The units of a swept zone face the same roll, as it stood after the invokes."""
    for place, task in enumerate(referee.agenda):
        if isinstance(task, Sequel) and task.key == SWEEP_ZONE and not task.check:
            referee.agenda[place] = task.but(check=attack)


def sweep_zone(referee: Referee[Warfare], task: Sequel) -> None:
    """Each unit is struck in turn. One that is a character has been struck as one already."""
    war = referee.fight
    [zone] = task.about
    for force in war.forces_in(zone):
        if force.post is not Post.BEAST:
            for unit in war.units_of(force):
                referee.then(sequel(SWEEP_UNIT, task.who, unit.id, check=task.check))


def sweep_unit(referee: Referee[Warfare], task: Sequel) -> None:
    """The attacker's roll stands, and its price has been paid. Only the unit rolls."""
    [id] = task.about
    unit = referee.fight.units[id]
    if task.check is None or unit.lost:
        return
    effort = task.check.actor.but(fixed=True, cards=0, pushed=0, castings=(), may_redraw=False)
    distance = Aim.of(task.check).distance
    defence = unit_defence(referee, unit)
    defence = replace(defence, modifiers=[*defence.modifiers, ("distance", distance)])
    doing = f"sweeps {possessive(defence.who.name)} {unit.name.lower()}"
    open_check(referee, UNIT_SWEPT, Action.ATTACK, doing, effort, defence, about=(unit.id,))


def resolve_sweep(referee: Referee[Warfare], settled: Settled) -> None:
    """Only an outright success removes the unit."""
    [target] = settled.check.about
    if settled.succeeded:
        lose_unit(referee, referee.fight.units[target])
