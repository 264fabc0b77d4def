"""Bringing commanders, units and champions together as forces."""

from collections.abc import Sequence

from warlog.domain.core.names import new_id, numbered
from warlog.domain.encounters.warfare.events import (
    ChampionAttached,
    ChampionReleased,
    ForceDisbanded,
    UnitsJoined,
    UnitsLeft,
)
from warlog.domain.encounters.warfare.mechanics.armies import owner_of
from warlog.domain.encounters.warfare.mechanics.giants import as_a_unit
from warlog.domain.encounters.warfare.mechanics.reserve import Recruit
from warlog.domain.encounters.warfare.pieces import ARMOR, Force, Post, Unit
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.events import Dismissed, Left
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import in_force
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.characters.stunts import Gift, Grant, Special, Stunt
from warlog.domain.model.fate.terms import Side, Slot
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.campaign.powers import powers_are_on

AT_HOME = "at-home"
"""The key of a stunt whose units come only to defend their own land."""


def make_stand_in(referee: Referee[Warfare], name: str, like: Character) -> Character:
    """Someone with no skills, boxes or slots, who spends the same fate points as another."""
    id, name = numbered(name, referee.game.world.names())
    purse = like.purse or like.id
    return Character(
        id=id,
        name=name,
        side=like.side,
        tier=Tier.LIEUTENANT,
        physical=0,
        mental=0,
        player=like.player,
        purse=purse if like.ours else "",
        zone=like.zone,
    )


def enlist(
    referee: Referee[Warfare],
    who: Character,
    recruits: Sequence[Recruit],
    *,
    gift: str = "",
    how: str = "",
) -> None:
    """Put units under someone, who becomes a commander if they were none."""
    war = referee.fight
    kinds = referee.game.book.all(UnitType)
    owners_and_kinds = [(each.owner, kinds[each.kind]) for each in recruits]
    _add_units(war, force_for(war, who), owners_and_kinds, gift=gift, how=how)


def force_for(war: Warfare, who: Character) -> Force:
    """The one that they lead, or else the one that they would if they were given units."""
    if force := war.led_by(who.id):
        return force
    former = war.own_force(who.id)
    id = former.id if former else new_id(who.id, war.forces)
    return Force(id=id, commander=who.id, side=who.side)


def attach_champion(war: Warfare, who: Character, force: Force) -> None:
    war.record(ChampionAttached(who=who.id, force=force.id, commander=force.commander))


def detachments_of(war: Warfare, force: Force) -> list[Force]:
    return [each for each in war.forces.values() if each.detached_from == force.id]


def disband(war: Warfare, force: Force) -> None:
    """Undo a force during set-up, with any wing that was split from it. Its losses stand."""
    for detachment in detachments_of(war, force):
        strike_out(war, war.commander_of(detachment))
    if not war.losses_of(force):
        war.record(ForceDisbanded(force=force.id))
        return
    if units := war.units_of(force):
        war.record(UnitsLeft(units=tuple(units), commander=force.commander))
    release_champions(war, force)


def release_champions(war: Warfare, force: Force) -> None:
    for champion in war.champions_of(force):
        war.record(ChampionReleased(who=champion.id))


def strike_out(war: Warfare, who: Character) -> None:
    """Take someone out of the set-up, as if never there, unless they have losses to their name."""
    if who.id in war.champions:
        war.record(ChampionReleased(who=who.id))
    if force := war.led_by(who.id):
        disband(war, force)
    if not war.led_by(who.id):
        war.record(Dismissed(who=who.id, name=who.name))
    elif not who.out:
        war.record(Left(who=who.id, how="leaves the fight", unharmed=True))


def field_beast(referee: Referee[Warfare], side: Side, recruit: Recruit) -> Character:
    """A unit with a body comes as a character, who is a force of their own."""
    war = referee.fight
    kind = referee.game.book.all(UnitType)[recruit.kind]
    assert kind.body is not None
    beast = make_stand_in(referee, kind.name, like=war.people(side)[0]).but(
        skills=kind.body.skills,
        physical=kind.body.boxes,
        mental=kind.body.boxes,
        slots=(Slot.MINOR,),
        zone="",
    )
    if beast.ours and powers_are_on(referee.game):
        beast = _in_the_spotlight(referee, beast)
    _add_units(war, _force_of_one(war, beast), [(recruit.owner, kind)], stand_in=beast)
    return beast


def _in_the_spotlight(referee: Referee[Warfare], beast: Character) -> Character:
    """The spotlight player runs it, with their hero's fate points if they have one here."""
    player = referee.game.campaign.spotlight
    if not player:
        return beast
    heroes = [each for each in referee.fight.people() if each.is_hero and each.player == player]
    return beast.but(player=player, purse=heroes[0].id if heroes else beast.purse)


def field_giants(war: Warfare) -> None:
    """A foe with Armor is its own commander and its own unit."""
    for who in war.unassigned:
        if who.skills[ARMOR] and not (who.ours or war.own_force(who.id)):
            kind = as_a_unit(who, new_id(who.name, war.kinds))
            _add_units(war, _force_of_one(war, who), [("", kind)], gift=who.name)


def _force_of_one(war: Warfare, who: Character) -> Force:
    return force_for(war, who).but(post=Post.BEAST)


def raise_gifts(referee: Referee[Warfare]) -> None:
    """The units of stunts and spells come once, as soon as they can."""
    for who in referee.fight.people():
        for stunt, grant in in_force(referee, who, Grant):
            grants_units = grant.what is Gift.UNITS and grant.name in referee.game.book.all(
                UnitType
            )
            if grants_units and _may_raise(referee, who, stunt):
                enlist(referee, who, [Recruit("", grant.name)] * grant.n, gift=stunt.name)


def _may_raise(referee: Referee[Warfare], who: Character, stunt: Stunt) -> bool:
    units = referee.fight.units.values()
    if any((unit.raised_by or unit.force) == who.id and unit.gift == stunt.name for unit in units):
        return False
    if any(each.key == AT_HOME for each in stunt.shaped(Special)):
        return referee.fight.untouched and _commands_at_home(referee, who)
    return True


def _commands_at_home(referee: Referee[Warfare], who: Character) -> bool:
    war = referee.fight
    region = referee.game.world.regions.get(war.stakes.region)
    is_own_land = region is None or region.owner == owner_of(war, who.side)
    return is_own_land and war.defends_a_region(who.side) and who.id not in war.champions


def _add_units(
    war: Warfare,
    force: Force,
    owners_and_kinds: Sequence[tuple[str, UnitType]],
    *,
    gift: str = "",
    how: str = "",
    stand_in: Character | None = None,
) -> None:
    # A group's target is a unit or the rampart, so they never share an id.
    ids = {*war.units, war.rampart_id}
    units = []
    new_kinds = {}
    for owner, kind in owners_and_kinds:
        id = new_id(kind.id, ids)
        ids.add(id)
        unit = Unit(id=id, kind=kind.id, name=kind.name, force=force.id, owner=owner, gift=gift)
        if gift and force.id != force.commander:
            unit = unit.but(raised_by=force.commander)
        units.append(unit)
        if kind.id not in war.kinds:
            new_kinds[kind.id] = kind.but(price=None, needs="")
    kinds = tuple(new_kinds.values())
    war.record(
        UnitsJoined(force=force, units=tuple(units), kinds=kinds, stand_in=stand_in, how=how)
    )
