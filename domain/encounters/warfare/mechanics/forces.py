"""Bringing commanders, units and champions together as forces."""

from collections.abc import Sequence

from warlog.domain.core.names import new_id, numbered
from warlog.domain.encounters.warfare.events import ChampionAttached, ForceDisbanded, UnitsJoined
from warlog.domain.encounters.warfare.mechanics.armies import owner_of
from warlog.domain.encounters.warfare.mechanics.giants import as_a_unit
from warlog.domain.encounters.warfare.mechanics.reserve import Recruit
from warlog.domain.encounters.warfare.pieces import ARMOR, Force, Post, Unit
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.events import Dismissed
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
    referee: Referee[Warfare], who: Character, recruits: Sequence[Recruit], *, gift: str = ""
) -> None:
    """Put units under someone, who becomes a commander if they were none."""
    war = referee.fight
    kinds = referee.game.book.all(UnitType)
    force = war.led_by(who.id) or Force(id=who.id, commander=who.id, side=who.side)
    _add_units(war, force, [(each.owner, kinds[each.kind]) for each in recruits], gift=gift)


def attach_champion(war: Warfare, who: Character, force: Force) -> None:
    war.record(ChampionAttached(who=who.id, force=force.id, commander=force.commander))


def detachments_of(war: Warfare, force: Force) -> list[Force]:
    return [each for each in war.forces.values() if each.detached_from == force.id]


def disband(war: Warfare, force: Force) -> None:
    """Undo a force during set-up, with any wing that was split from it."""
    for detachment in detachments_of(war, force):
        disband(war, detachment)
        war.record(Dismissed(who=detachment.commander, name=war.commander_of(detachment).name))
    war.record(ForceDisbanded(force=force.id))


def field_beast(referee: Referee[Warfare], side: Side, recruit: Recruit) -> None:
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
    _add_units(war, _force_of_one(beast), [(recruit.owner, kind)], stand_in=beast)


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
        if who.skills[ARMOR] and not who.ours:
            kind = as_a_unit(who, new_id(who.name, war.kinds))
            _add_units(war, _force_of_one(who), [("", kind)], gift=who.name)


def _force_of_one(who: Character) -> Force:
    return Force(id=who.id, commander=who.id, side=who.side, post=Post.BEAST)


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
    if any(unit.force == who.id and unit.gift == stunt.name for unit in units):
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
        units.append(unit)
        if kind.id not in war.kinds:
            new_kinds[kind.id] = kind.but(price=None, needs="")
    kinds = tuple(new_kinds.values())
    war.record(UnitsJoined(force=force, units=tuple(units), kinds=kinds, stand_in=stand_in))
