"""Who has which part, and where, when the table changes that in mid-battle."""

from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.events import (
    CommandTaken,
    ForceMoved,
    TurnEnded,
    WarfareRuled,
)
from warlog.domain.encounters.warfare.mechanics.forces import (
    attach_champion,
    disband,
    release_champions,
)
from warlog.domain.encounters.warfare.mechanics.losses import lose_commander, nearest_host
from warlog.domain.encounters.warfare.pieces import Force, Post
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.fate.events import Left, Moved, OrderSet
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character


def put_down(war: Warfare, who: Character, zone: str) -> None:
    """A commander takes the force along, and a champion joins a friendly force that is there."""
    if who.id == war.rampart_id:
        _put_rampart(war, who, zone)
        return
    if rampart := war.rampart_against(who.side, zone):
        raise Refused(
            f"No attacker can be in the strategic zone while the {rampart.name} stands. "
            "Set rampart=none first."
        )
    if who.id in war.champions:
        _put_champion(war, who, zone)
    elif force := war.led_by(who.id):
        war.record(ForceMoved(force=force.id, commander=who.id, zone=zone, how="draws up in"))
    else:
        war.record(Moved(who=who.id, zone=zone, placed=True))


def _put_rampart(war: Warfare, rampart: Character, zone: str) -> None:
    if zone != STRATEGIC_ZONE:
        raise Refused(f"The {rampart.name} stands on the strategic zone.")
    require_room_for_a_rampart(war)
    war.record(Moved(who=rampart.id, zone=zone, placed=True))


def require_room_for_a_rampart(war: Warfare) -> None:
    if inside := war.in_zone(STRATEGIC_ZONE, war.attacker):
        names = listed(each.name for each in inside)
        raise Refused(f"The attacker is in the strategic zone. Put {names} elsewhere first.")


def _put_champion(war: Warfare, who: Character, zone: str) -> None:
    hosts = war.forces_in(zone, who.side)
    if not hosts:
        raise Refused(
            f"{who.name} is a champion, and has no force to ride with in {zone}. "
            "Put a commander there, or give them units with `warfare reinforce`."
        )
    own = war.force_with(who.id)
    attach_champion(war, who, own if own and own in hosts else hosts[0])


def give_a_turn(war: Warfare, who: Character) -> None:
    """The last of this exchange, unless they lead a force that has had its turn."""
    force = war.led_by(who.id)
    has_had_one = force and war.has_acted(force)
    if not (war.untouched or has_had_one or who.id in (war.actor, *war.waiting)):
        war.record(OrderSet(order=(*war.waiting, who.id), anew=False))


def ready_force(war: Warfare, commander: str) -> None:
    """Let their force act and march afresh, on a second turn that the table has given them."""
    force = war.led_by(commander)
    if force and (war.has_acted(force) or war.has_marched(force)):
        war.record(WarfareRuled(force=force.but(acted_in=0, marched_in=0)))


def any_host(war: Warfare, who: Character) -> Force | None:
    """A friendly force in their zone, or else the one with the fewest champions."""
    return nearest_host(war, who) or fewest_champions(war, war.afield(who.side))


def fewest_champions(war: Warfare, forces: list[Force]) -> Force | None:
    return min(forces, key=lambda force: len(war.champions_of(force)), default=None)


def take_command(referee: Referee[Warfare], force: Force, who: Character) -> None:
    """Whoever led it becomes their champion, or steps down if they were only a stand-in."""
    war = referee.fight
    replaced = war.commander_of(force)
    if war.actor == replaced.id and not referee.turn.fresh:
        war.record(TurnEnded(force=force.id))
    if former := war.own_force(who.id):
        # Nobody has two forces, so the one that they have lost passes to the other.
        for champion in war.champions_of(former):
            attach_champion(war, champion, force)
        war.record(WarfareRuled(force=former.but(commander=replaced.id)))
    war.record(CommandTaken(force=force.id, commander=who.id, zone=replaced.zone))
    _join_or_leave(war, replaced, war.forces[force.id] if force.post is Post.COMMANDER else None)
    give_a_turn(war, who)


def stand_down(war: Warfare, force: Force, host: Force | None = None) -> None:
    """If the table has taken its last unit away, its people join another. That is no rout."""
    commander = war.commander_of(force)
    if war.units_of(force) or commander.out:
        return
    if host is None or host not in war.afield(force.side):
        host = any_host(war, commander)
    is_a_stand_in = force.post is not Post.COMMANDER
    _rehome_champions(war, force, host)
    if host or is_a_stand_in or not war.untouched:
        _join_or_leave(war, commander, None if is_a_stand_in else host)


def vacate_post(referee: Referee[Warfare], who: Character) -> None:
    """Someone has been sent away. A novice leads their units, and a beast is no casualty."""
    war = referee.fight
    force = war.led_by(who.id)
    if force is None or force.left_by:
        return
    if war.untouched:
        disband(war, force)
    elif force.post is Post.BEAST:
        war.record(WarfareRuled(force=force.but(left_by=who.zone)))
        _rehome_champions(war, force, any_host(war, who))
    else:
        lose_commander(referee, who)


def _rehome_champions(war: Warfare, force: Force, host: Force | None) -> None:
    if host is None and war.untouched:
        release_champions(war, force)
    for champion in war.champions_of(force):
        _join_or_leave(war, champion, host)


def _join_or_leave(war: Warfare, who: Character, host: Force | None) -> None:
    if host:
        attach_champion(war, who, host)
    else:
        war.record(Left(who=who.id, how="leaves the field", unharmed=True))
