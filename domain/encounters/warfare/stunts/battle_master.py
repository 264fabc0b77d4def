"""Battle Master: before the first turn, some of a commander's units become a force of their own."""

from collections.abc import Iterable

from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.events import UnitsJoined
from warlog.domain.encounters.warfare.mechanics.forces import detachments_of, make_stand_in
from warlog.domain.encounters.warfare.mechanics.groups import read_units
from warlog.domain.encounters.warfare.pieces import Force, Post
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.handlers import Target, Use
from warlog.domain.fate.stunts.paying import pay
from warlog.domain.model.characters.character import Character


def detach_wing(referee: WarfareReferee, use: Use) -> None:
    """The units that are named go under a stand-in, who has no skills."""
    war = referee.fight
    force = _force_to_split(war, use.who)
    if force is None or not use.target:
        raise Refused(
            f"{use.stunt.name} names one group of the commander's units, such as 2cavalry, "
            "before the first turn."
        )
    units = war.units_of(force)
    detached = read_units("+".join(use.target), [unit for unit in units if not unit.gift])
    if len(detached) == len(units):
        raise Refused(f"{use.who.name} must keep at least one unit.")
    pay(referee, use.who.id, use.stunt)
    stand_in = make_stand_in(referee, f"{possessive(use.who.name)} Wing", like=use.who)
    wing = Force(
        id=stand_in.id,
        commander=stand_in.id,
        side=force.side,
        post=Post.DETACHMENT,
        detached_from=force.id,
    )
    moved = tuple(unit.but(force=wing.id) for unit in detached)
    war.record(UnitsJoined(force=wing, units=moved, stand_in=stand_in))
    referee.set_up_changed()


def targets(referee: WarfareReferee, use: Use) -> Iterable[Target]:
    """One example: the last unit that could go, so long as the first stays."""
    force = _force_to_split(referee.fight, use.who)
    if force is None:
        return []
    spare = [unit for unit in referee.fight.units_of(force)[1:] if not unit.gift]
    return [(spare[-1].kind,)] if spare else []


def _force_to_split(war: Warfare, who: Character) -> Force | None:
    force = war.led_by(who.id)
    if force and force in war.afield() and war.untouched and not detachments_of(war, force):
        return force
    return None
