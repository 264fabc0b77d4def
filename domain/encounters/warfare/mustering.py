"""Bringing commanders, units and champions together as forces."""

from collections.abc import Sequence

from warlog.domain.core.names import new_id, numbered
from warlog.domain.encounters.warfare.events import ChampionAttached, ForceDisbanded, UnitsJoined
from warlog.domain.encounters.warfare.forces import Force, Post, Unit
from warlog.domain.encounters.warfare.levies import (
    Recruit,
    Reserve,
    lent_commanders,
    mustered,
    owner_of,
    unit_limit,
)
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.events import Dismissed
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.foes import Foe, make
from warlog.domain.fate.stunts.in_force import in_force
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.characters.stunts import Gift, Grant, Special
from warlog.domain.model.fate.terms import Side, Skill, Slot
from warlog.domain.model.stronghold.units import Ranged, RangedSkill, UnitType


def stand_in(referee: Referee[Warfare], name: str, like: Character) -> Character:
    """Someone with no skills, boxes or slots, who spends the same fate points as another."""
    id, name = numbered(name, referee.game.world.names())
    return Character(
        id=id,
        name=name,
        side=like.side,
        tier=Tier.LIEUTENANT,
        physical=0,
        mental=0,
        player=like.player,
        purse=(like.purse or like.id) if like.ours else "",
        zone=like.zone,
    )


def enlist(
    referee: Referee[Warfare], who: Character, recruits: Sequence[Recruit], gift: str = ""
) -> None:
    war, listed = referee.fight, referee.game.book.all(UnitType)
    force = war.led_by(who.id) or Force(id=who.id, commander=who.id, side=who.side)
    _join(war, force, [(owner, listed[kind]) for owner, kind in recruits], gift)


def attach(war: Warfare, who: Character, force: Force) -> None:
    war.record(ChampionAttached(who=who.id, force=force.id, commander=force.commander))


def disband(war: Warfare, force: Force) -> None:
    for detachment in [each for each in war.forces.values() if each.detached_from == force.id]:
        disband(war, detachment)
        war.record(Dismissed(who=detachment.commander, name=war.leader(detachment).name))
    war.record(ForceDisbanded(force=force.id))


def field_beast(referee: Referee[Warfare], side: Side, recruit: Recruit) -> None:
    war, kind = referee.fight, referee.game.book.all(UnitType)[recruit.kind]
    assert kind.body is not None
    beast = stand_in(referee, kind.name, war.people(side)[0]).but(
        skills=kind.body.skills,
        physical=kind.body.boxes,
        mental=kind.body.boxes,
        slots=(Slot.MINOR,),
        zone="",
    )
    force = Force(id=beast.id, commander=beast.id, side=side, post=Post.BEAST)
    _join(war, force, [(recruit.owner, kind)], stand_in=beast)


def beasts_in(referee: Referee[Warfare], reserve: Reserve) -> list[Recruit]:
    return [each for each in reserve.left() if referee.game.book.all(UnitType)[each.kind].body]


def share_out(referee: Referee[Warfare], side: Side) -> None:
    """Give a part to all who have none. The best commanders fill their forces first."""
    war = referee.fight
    lent = {each.id for each in lent_commanders(referee, side).values()}
    for who in (each for each in war.people(side) if each.block in lent):
        loan = Reserve(referee, side, who.block).best(unit_limit(referee, who))
        if loan and _could_lead(war, who):
            enlist(referee, who, loan)
    reserve = Reserve(referee, side)
    idle = [c for c in war.people(side) if _could_lead(war, c) and c.block not in lent]
    idle.sort(key=lambda each: (-each.rank(Skill.COMMAND), -each.rank(Skill.TACTICS)))
    army = reserve.best(sum(unit_limit(referee, each) for each in idle))
    kinds = referee.game.book.all(UnitType)
    army.sort(key=lambda each: (bool(kinds[each.kind].ranged), -kinds[each.kind].armor, each))
    for who in idle:
        limit = unit_limit(referee, who)
        if army:
            enlist(referee, who, army[:limit])
        del army[:limit]
    for beast in beasts_in(referee, reserve) if war.people(side) else ():
        field_beast(referee, side, beast)
    for who in (each for each in war.unassigned if each.side is side and war.afield(side)):
        attach(war, who, min(war.afield(side), key=lambda force: len(war.champions_of(force))))


def bring_lent_commanders(referee: Referee[Warfare]) -> None:
    """One who comes to the Stronghold spends the first hero's fate points."""
    war = referee.fight
    present = {each.block for each in war.characters.values()}
    for side in Side:
        for block in lent_commanders(referee, side).values():
            if block.id in present:
                continue
            who = make(referee, Foe(name=block.id))
            who = who.but(id=new_id(who.name, referee.game.world.names()), side=side)
            if who.ours:
                host = war.people(side)[0]
                who = who.but(player=host.player, purse=host.purse or host.id)
            referee.enter(who)


def embody_giants(war: Warfare) -> None:
    """A foe with Armor is its own commander and its own unit."""
    for who in (each for each in war.unassigned if each.skills["armor"] and not each.ours):
        shot = who.rank(Skill.MARKSMANSHIP)
        kind = UnitType(
            id=new_id(who.name, war.kinds),
            name=who.name,
            fighting=who.rank(Skill.FIGHTING),
            armor=who.rank("armor"),
            movement=who.rank("movement"),
            ranged=Ranged(skill=RangedSkill.MARKSMANSHIP, rank=shot) if shot > 0 else None,
        )
        force = Force(id=who.id, commander=who.id, side=who.side, post=Post.BEAST)
        _join(war, force, [("", kind)], gift=who.name)


def raise_gifts(referee: Referee[Warfare]) -> None:
    """The units of stunts and spells come once, as soon as they can."""
    war = referee.fight
    for who in war.people():
        for stunt, grant in in_force(referee, who, Grant):
            if grant.what is not Gift.UNITS or grant.name not in referee.game.book.all(UnitType):
                continue
            raised = any((u.force, u.gift) == (who.id, stunt.name) for u in war.units.values())
            for_home = any(each.key == "at-home" for each in stunt.shaped(Special))
            if not raised and (not for_home or _commands_at_home(referee, who)):
                enlist(referee, who, [Recruit("", grant.name)] * grant.n, gift=stunt.name)


def _commands_at_home(referee: Referee[Warfare], who: Character) -> bool:
    war = referee.fight
    region = referee.game.world.regions.get(war.stakes.region)
    own_land = region is None or region.owner == owner_of(war, who.side)
    defending = who.side is not war.attacker and not war.gauntlet
    return war.untouched and defending and own_land and who.id not in war.champions


def _could_lead(war: Warfare, who: Character) -> bool:
    force = war.led_by(who.id)
    if force:
        return force.post is Post.COMMANDER and not mustered(war, force)
    return who.id not in war.champions


def _join(
    war: Warfare,
    force: Force,
    recruits: Sequence[tuple[str, UnitType]],
    gift: str = "",
    stand_in: Character | None = None,
) -> None:
    units: dict[str, Unit] = {}
    for owner, kind in recruits:
        id = new_id(kind.id, war.units.keys() | units.keys() | {war.rampart_id})
        units[id] = Unit(
            id=id, kind=kind.id, name=kind.name, force=force.id, owner=owner, gift=gift
        )
    new = {k.id: k.but(price=None, needs="") for _, k in recruits if k.id not in war.kinds}
    war.record(
        UnitsJoined(
            force=force, units=tuple(units.values()), kinds=tuple(new.values()), stand_in=stand_in
        )
    )
