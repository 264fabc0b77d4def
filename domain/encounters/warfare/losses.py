"""A unit is removed, a commander falls, or a force is routed."""

from warlog.domain.encounters.warfare.decisions import ask
from warlog.domain.encounters.warfare.events import NoviceTookOver, TurnEnded, UnitLost
from warlog.domain.encounters.warfare.figures import has
from warlog.domain.encounters.warfare.forces import Force, Matter, Post, Unit
from warlog.domain.encounters.warfare.mustering import attach, stand_in
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.events import Left, OrderSet
from warlog.domain.fate.harm import Way, absorb
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Slot, Track
from warlog.domain.model.stronghold.units import Trait

ROUTED = "Routed"


def lose_unit(referee: Referee[Warfare], unit: Unit) -> None:
    war = referee.fight
    force = war.forces[unit.force]
    war.record(UnitLost(unit=unit, commander=force.commander))
    if not war.units_of(force):
        who = war.leader(force)
        if who.is_hero and (who.free_slots or hosts(war, who)):
            ask(war, Matter.ROUT, who.id)
        else:
            rout(referee, who, lightest(who), next(iter(hosts(war, who)), None))


def lightest(who: Character) -> Slot | None:
    return min(who.free_slots, key=lambda slot: slot.severity.absorbs, default=None)


def hosts(war: Warfare, who: Character) -> list[Force]:
    """The friendly forces in their zone, which they could join as a champion."""
    return war.forces_in(who.zone, who.side)


def rout(
    referee: Referee[Warfare],
    who: Character,
    slot: Slot | None,
    host: Force | None,
    wording: str = ROUTED,
) -> None:
    """With no slot for the consequence, they are out whoever is near."""
    war = referee.fight
    force = war.led_by(who.id)
    assert force is not None
    if slot:
        absorb(referee, who.id, Way(Track.PHYSICAL, (), (slot,)), {slot: wording})
    _scatter_champions(war, force, host or next(iter(hosts(war, who)), None))
    if slot and host:
        attach(war, who, host)
    else:
        war.record(Left(who=who.id))


def commander_fell(referee: Referee[Warfare], who: Character) -> None:
    """`who` is as they were just before."""
    war = referee.fight
    force = war.led_by(who.id)
    if force is None or force.left_by:
        return
    for unit in war.units_of(force):
        if force.post is Post.BEAST or (unit.gift and has(war, unit, Trait.SUMMONED)):
            war.record(UnitLost(unit=unit, commander=who.id))
    if not war.units_of(force):
        _scatter_champions(war, force, next(iter(hosts(war, who)), None))
        return
    if war.turn and war.turn.who == who.id and not war.turn.fresh:
        war.record(TurnEnded(force=force.id))
    novice = stand_in(referee, "Novice", who)
    war.record(NoviceTookOver(force=force.id, novice=novice))
    if war.forces[force.id].acted_in != war.exchange:
        due = (novice.id, *war.waiting)
        order = tuple(each.id for each in referee.order() if each.id in due)
        war.record(OrderSet(order=order, anew=False))


def _scatter_champions(war: Warfare, force: Force, host: Force | None) -> None:
    for champion in war.champions_of(force):
        if host:
            attach(war, champion, host)
        else:
            war.record(Left(who=champion.id))
