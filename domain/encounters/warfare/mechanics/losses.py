"""A unit is removed, a force is routed, or a commander falls."""

from warlog.domain.encounters.warfare.events import NoviceTookOver, TurnEnded, UnitLost
from warlog.domain.encounters.warfare.mechanics.decisions import ask
from warlog.domain.encounters.warfare.mechanics.forces import attach_champion, make_stand_in
from warlog.domain.encounters.warfare.pieces import Force, Matter, Post, Unit
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.events import Left, OrderSet
from warlog.domain.fate.harm import Absorption, absorb
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Slot, Track
from warlog.domain.model.stronghold.units import Trait

ROUTED = "Routed"
"""The consequence of a rout, unless the table words its own."""


def lose_unit(referee: Referee[Warfare], unit: Unit) -> None:
    """The loss of the last one routs its commander. A hero who has a choice is asked."""
    war = referee.fight
    force = war.forces[unit.force]
    war.record(UnitLost(unit=unit, commander=force.commander))
    if war.units_of(force) or force.left_by:
        return
    who = war.commander_of(force)
    host = nearest_host(war, who)
    if who.is_hero and (who.free_slots or host) and not war.untouched:
        ask(war, Matter.ROUT, who.id)
    else:
        rout(referee, who, lightest_slot(who), host)


def lightest_slot(who: Character) -> Slot | None:
    """Of those that are free."""
    return min(who.free_slots, key=lambda slot: slot.severity.absorbs, default=None)


def nearest_host(war: Warfare, who: Character) -> Force | None:
    """A friendly force in their zone, which they could join as a champion."""
    return next(iter(war.forces_in(who.zone, who.side)), None)


def rout(
    referee: Referee[Warfare],
    who: Character,
    slot: Slot | None,
    host: Force | None,
    wording: str = ROUTED,
) -> None:
    """They take a consequence and join the host. Without a slot or a host, they are out."""
    war = referee.fight
    force = war.led_by(who.id)
    assert force is not None
    if slot:
        absorb(referee, who.id, Absorption(Track.PHYSICAL, (), (slot,)), {slot: wording})
    _scatter_champions(war, force, host or nearest_host(war, who))
    if slot and host:
        attach_champion(war, who, host)
    else:
        war.record(Left(who=who.id))


def lose_commander(referee: Referee[Warfare], who: Character) -> None:
    """A novice takes over the units that outlast them. `who` is as they were just before."""
    war = referee.fight
    force = war.led_by(who.id)
    if force is None or force.left_by:
        return
    for unit in war.units_of(force):
        is_conjured = unit.gift and war.has_trait(unit, Trait.SUMMONED)
        if is_conjured or force.post is Post.BEAST:
            war.record(UnitLost(unit=unit, commander=who.id))
    if war.units_of(force):
        promote_novice(referee, force, who)
    else:
        _scatter_champions(war, force, nearest_host(war, who))


def promote_novice(referee: Referee[Warfare], force: Force, fallen: Character) -> None:
    """The novice acts in this exchange only if the force has yet to use its turn."""
    war = referee.fight
    if war.actor == fallen.id and not referee.turn.fresh:
        war.record(TurnEnded(force=force.id))
    novice = make_stand_in(referee, "Novice", like=fallen)
    war.record(NoviceTookOver(force=force.id, novice=novice))
    if not (war.untouched or war.has_acted(war.forces[force.id])):
        waiting = {novice.id, *war.waiting}
        order = tuple(each.id for each in referee.order() if each.id in waiting)
        war.record(OrderSet(order=order, anew=False))


def _scatter_champions(war: Warfare, force: Force, host: Force | None) -> None:
    for champion in war.champions_of(force):
        if host:
            attach_champion(war, champion, host)
        else:
            war.record(Left(who=champion.id))
