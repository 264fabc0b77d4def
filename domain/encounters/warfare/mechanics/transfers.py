"""Units that arrive, leave, change force or are restored by the table's word.

A unit stays in its owner's army until the battle ends, so no army can send one that it lacks.
"""

from collections.abc import Sequence

from warlog.domain.core import limits
from warlog.domain.core.english import spaced
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import match, slug
from warlog.domain.core.tally import Tally
from warlog.domain.encounters.warfare.events import UnitLost, UnitsJoined, UnitsLeft
from warlog.domain.encounters.warfare.mechanics.armies import owner_of
from warlog.domain.encounters.warfare.mechanics.forces import (
    attach_champion,
    enlist,
    field_beast,
)
from warlog.domain.encounters.warfare.mechanics.groups import NO_OWNER
from warlog.domain.encounters.warfare.mechanics.losses import promote_novice
from warlog.domain.encounters.warfare.mechanics.posts import give_a_turn, put_down, stand_down
from warlog.domain.encounters.warfare.mechanics.reserve import Recruit
from warlog.domain.encounters.warfare.pieces import Force, Post, Unit
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.missions.casualties import army_owner
from warlog.domain.rules.missions.harm import BY_RULING


def reinforce(referee: Referee[Warfare], who: Character, typed: Tally, *, how: str) -> None:
    """Add `militia=2,gravewood.archers=1`, whatever the limits on leading and lending."""
    war = referee.fight
    require_a_leader_of_units(war, who)
    limits.at_most(limits.COUNT, len(war.units) + typed.total, "the units in a battle")
    for name, count in typed:
        if count < 1:
            raise Refused(f"The number of {name} must be 1 or more.")
        recruit = _read_recruit(referee, who, name)
        require_in_the_army(referee, recruit, count)
        if referee.game.book.all(UnitType)[recruit.kind].body:
            for _ in range(count):
                _send_beast(referee, who, recruit)
        else:
            is_extra = not recruit.owner and owner_of(war, who.side)
            gift = BY_RULING if is_extra else ""
            enlist(referee, who, [recruit] * count, gift=gift, how=how)


def _read_recruit(referee: Referee[Warfare], who: Character, typed: str) -> Recruit:
    game = referee.game
    lender, _, kind = typed.rpartition(".")
    owner = read_owner(referee, lender) if lender else owner_of(referee.fight, who.side)
    return Recruit(owner, game.book.find(UnitType, kind).id)


def read_owner(referee: Referee[Warfare], typed: str) -> str:
    """The Stronghold or a faction. It is empty for a unit of no army."""
    world = referee.game.world
    if slug(typed) == NO_OWNER:
        return ""
    return match(typed, [(id, world.name_of(id)) for id in (STRONGHOLD, *world.factions)], "army")


def require_in_the_army(referee: Referee[Warfare], recruit: Recruit, count: int = 1) -> None:
    """Refuse unless its owner has so many that are not in the battle yet, on either side."""
    owner = army_owner(referee.game.world, recruit.owner)
    if owner is None:
        return
    units = referee.fight.units.values()
    sent = sum(Recruit(unit.owner, unit.kind) == recruit for unit in units)
    spare = max(0, owner.army.get(recruit.kind, 0) - sent)
    if spare < count:
        army = "units" if owner.id == STRONGHOLD else f"{owner.id}.units"
        raise Refused(
            f"{owner.name} has {spare or 'no'} more {spaced(recruit.kind)}. "
            f"Set {army}.{recruit.kind}+={count - spare} first, "
            f"or bring {NO_OWNER}.{recruit.kind}, which are of no army."
        )


def _send_beast(referee: Referee[Warfare], beside: Character, recruit: Recruit) -> None:
    war = referee.fight
    beast = field_beast(referee, beside.side, recruit)
    if zone := beside.zone or war.rear_of(beside.side):
        put_down(war, beast, zone)
    give_a_turn(war, beast)


def force_led_by(war: Warfare, who: Character) -> Force:
    """Refuse one who commands no force that is on the field."""
    force = war.led_by(who.id)
    if force is None or force not in war.afield():
        raise Refused(f"{who.name} leads no units.")
    return force


def require_a_leader_of_units(war: Warfare, who: Character) -> None:
    force = war.led_by(who.id)
    if who.id == war.rampart_id or (force and force.post is Post.BEAST):
        raise Refused(f"{who.name} can lead no units.")


def require_troops(war: Warfare, force: Force) -> None:
    """Refuse a beast's force, whose unit comes, goes and falls as its character does."""
    if force.post is Post.BEAST:
        raise Refused(f"{war.commander_of(force).name} is a force alone, and serves under nobody.")


def transfer(referee: Referee[Warfare], units: Sequence[Unit], force: Force) -> None:
    """Units of one force go to another, on either side. They keep their owner."""
    war = referee.fight
    giver = war.forces[units[0].force]
    require_troops(war, giver)
    require_troops(war, force)
    if giver.id == force.id:
        raise Refused(f"{war.commander_of(force).name} has them already.")
    moved = tuple(_moved(unit, force) for unit in units)
    _join(referee, UnitsJoined(force=force, units=moved, given_by=giver.commander))
    stand_down(war, giver, war.forces[force.id])


def _moved(unit: Unit, force: Force) -> Unit:
    if unit.gift and not unit.raised_by:
        unit = unit.but(raised_by=unit.force)
    return unit.but(force=force.id)


def restore(referee: Referee[Warfare], units: Sequence[Unit]) -> None:
    """Lost units of one force are back in it, and so is a commander who had become a champion."""
    force = referee.fight.forces[units[0].force]
    restored = tuple(unit.but(lost=False) for unit in units)
    _join(referee, UnitsJoined(force=force, units=restored, how="regains"))


def _join(referee: Referee[Warfare], joined: UnitsJoined) -> None:
    """A novice leads them if their commander is out."""
    war = referee.fight
    war.record(joined)
    force = joined.force
    commander = war.commander_of(force)
    if commander.out and force in war.afield():
        promote_novice(referee, force, commander.but(zone=war.rear_of(force.side)))


def send_home(war: Warfare, units: Sequence[Unit]) -> None:
    """Units of one force leave unharmed. Those of a stunt count as lost, so that it stays spent."""
    force = war.forces[units[0].force]
    require_troops(war, force)
    raised = [unit for unit in units if unit.gift not in ("", BY_RULING)]
    for unit in raised:
        war.record(UnitLost(unit=unit, commander=force.commander))
    if others := tuple(unit for unit in units if unit not in raised):
        war.record(UnitsLeft(units=others, commander=force.commander))
    stand_down(war, force)


def ride_with(referee: Referee[Warfare], who: Character, host: Force) -> None:
    """Someone becomes a champion in mid-battle, and brings along any units that they led."""
    war = referee.fight
    force = war.led_by(who.id)
    if force is None:
        attach_champion(war, who, host)
    elif units := war.units_of(force):
        transfer(referee, units, host)
    else:
        stand_down(war, force, host)
