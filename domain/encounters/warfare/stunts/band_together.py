"""Band Together: another unit takes the place of one that a clash is aimed at."""

from collections.abc import Iterable

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.events import TargetSwapped
from warlog.domain.encounters.warfare.mechanics.assaults import (
    possible_swaps,
    roll_assault,
    split_by_targeting,
)
from warlog.domain.encounters.warfare.mechanics.decisions import close_decision, who_decides
from warlog.domain.encounters.warfare.mechanics.groups import take_unit, unit_label
from warlog.domain.encounters.warfare.pieces import Assault, Matter, Unit
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.fate.handlers import Target, Use
from warlog.domain.fate.stunts.paying import pay


def swap_target(referee: WarfareReferee, use: Use) -> None:
    """Swap the two units that are named, and then let the clash be rolled."""
    war = referee.fight
    if who_decides(war, Matter.REPLY) != use.who.id or len(use.target) != 2:
        raise Refused(
            f"{use.stunt.name} answers a clash before it is rolled, and names two units: "
            "one that is targeted, and one to take its place."
        )
    assault = war.latest_assault
    units = war.units_of(war.forces[assault.against])
    targeted, untargeted = split_by_targeting(war, assault)
    spared = take_unit(use.target[0], units, targeted, "targeted")
    exposed = take_unit(use.target[1], units, untargeted, "untargeted")
    pay(referee, use.who.id, use.stunt)
    swapped = _retargeted(assault, spared, exposed)
    war.record(TargetSwapped(spared=spared, exposed=exposed, assault=swapped))
    close_decision(war)
    roll_assault(referee)


def targets(referee: WarfareReferee, use: Use) -> Iterable[Target]:
    war = referee.fight
    if who_decides(war, Matter.REPLY) != use.who.id:
        return []
    units = war.units_of(war.forces[war.latest_assault.against])
    swaps = possible_swaps(war, war.latest_assault)
    pairs = [(unit_label(spared, units), unit_label(exposed, units)) for spared, exposed in swaps]
    return list(dict.fromkeys(pairs))


def _retargeted(assault: Assault, spared: Unit, exposed: Unit) -> Assault:
    groups = tuple(
        group.but(target=exposed.id) if group.target == spared.id else group
        for group in assault.groups
    )
    return assault.but(groups=groups)
