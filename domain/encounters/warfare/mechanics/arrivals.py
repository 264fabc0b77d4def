"""A part and a place for one who comes to a battle late, or comes back to it."""

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.events import ChampionReleased, WarfareRuled
from warlog.domain.encounters.warfare.mechanics.armies import unit_limit
from warlog.domain.encounters.warfare.mechanics.forces import attach_champion, enlist, field_giants
from warlog.domain.encounters.warfare.mechanics.posts import (
    fewest_champions,
    give_a_turn,
    put_down,
    take_command,
)
from warlog.domain.encounters.warfare.mechanics.reserve import Reserve
from warlog.domain.encounters.warfare.pieces import Force, Post
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.rulings.presence import finish_the_action
from warlog.domain.model.characters.character import Character


def find_a_part(referee: Referee[Warfare], id: str, zone: str | None) -> None:
    """One with no units joins a force, or takes some from the army if there is none to join."""
    war = referee.fight
    resume_post(referee, id)
    if id == war.rampart_id:
        return
    field_giants(war)
    if not _leads_units(war, id):
        _join_or_lead(referee, referee[id], zone)
    who = referee[id]
    if _leads_units(war, id) and (zone or not who.zone):
        put_down(war, who, zone or war.rear_of(who.side))
    give_a_turn(war, who)


def resume_post(referee: Referee[Warfare], id: str) -> None:
    """One who is back in the battle has what is left of the part that they had."""
    war = referee.fight
    if id == war.rampart_id:
        put_down(war, referee[id], STRATEGIC_ZONE)
        return
    if _left_to_a_novice(war, id):
        finish_the_action(referee)
    if force := _left_to_a_novice(war, id):
        take_command(referee, force, referee[id])
    elif id in war.champions:
        _ride_on(war, referee[id], war.forces[war.champions[id]])
    elif force := war.led_by(id):
        _lead_back(war, force)


def _left_to_a_novice(war: Warfare, id: str) -> Force | None:
    """The force that they were the first to command, if a novice has it and they have no other."""
    force = war.forces.get(id)
    if force is None or force.post is not Post.NOVICE or force not in war.afield():
        return None
    own = war.own_force(id)
    return None if own and war.units_of(own) else force


def _ride_on(war: Warfare, champion: Character, force: Force) -> None:
    if force not in war.afield():
        war.record(ChampionReleased(who=champion.id))
    elif champion.zone != war.zone_of(force):
        attach_champion(war, champion, force)


def _lead_back(war: Warfare, force: Force) -> None:
    """A force that withdrew comes back where it left, and a beast is a unit again."""
    if force.post is Post.BEAST and war.body_of(force).lost:
        war.record(WarfareRuled(unit=war.body_of(force).but(lost=False)))
    if force.left_by:
        war.record(WarfareRuled(force=force.but(left_by="")))
        if war.units_of(force) and not war.rampart_against(force.side, force.left_by):
            put_down(war, war.commander_of(force), force.left_by)


def _leads_units(war: Warfare, id: str) -> bool:
    return war.led_by(id) in war.afield()


def _join_or_lead(referee: Referee[Warfare], who: Character, zone: str | None) -> None:
    war = referee.fight
    hosts = war.forces_in(zone, who.side) if zone else war.afield(who.side)
    if war.force_with(who.id) in hosts:
        return
    if host := fewest_champions(war, hosts):
        attach_champion(war, who, host)
    elif recruits := Reserve(referee, who.side, who).take_best(unit_limit(referee, who)):
        enlist(referee, who, recruits)
    else:
        where = f" in {zone}" if zone else ""
        raise Refused(
            f"{who.name} has no force to join{where}, and the army has no unit to spare. "
            "`--units extra.infantry=2` brings some from elsewhere."
        )
