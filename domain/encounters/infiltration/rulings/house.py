"""The figures of the house: its security challenges, and its alarms."""

from collections.abc import Mapping
from typing import NamedTuple

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.events import (
    AlarmDisabled,
    AlarmRuled,
    GuardsCalled,
    SecurityBeaten,
    SecurityRemoved,
    SecurityRuled,
    SecuritySet,
)
from warlog.domain.encounters.infiltration.mechanics.suspicion import alert
from warlog.domain.encounters.infiltration.pieces import Security
from warlog.domain.encounters.infiltration.rulings.subjects import (
    house_zones,
    require_built,
    the_infiltration,
    zones_typed,
)
from warlog.domain.encounters.infiltration.setup.cards import fit_alarm
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.rulings.presence import finish_the_action
from warlog.domain.fate.zones import Zone
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.figures import Figure, Group, Parser
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import flag, number, one_of, optional, short_text
from warlog.domain.rules.missions.manifest import running

_LOWEST_DIFFICULTY = -9


class Room(NamedTuple):
    """A zone of the house, with its security challenge if it has one."""

    zone: Zone
    security: Security | None

    @property
    def name(self) -> str:
        return self.security.name if self.security else self.zone.name


def _rooms(world: World) -> Mapping[str, Room]:
    fight = world.encounter
    if not isinstance(fight, Infiltration):
        return {}
    return {id: Room(zone, fight.security.get(id)) for id, zone in fight.house.items()}


def _security_of(room: Room) -> Security:
    if room.security is None:
        raise Refused(
            f"There is no security challenge in {room.zone.title}. "
            f"Set security.{room.zone.id}.skill to put one there."
        )
    return room.security


def _of_a_challenge(name: str, parse: Parser) -> Figure[Room]:
    def read(room: Room) -> object:
        return getattr(room.security, name, None)

    def write(game: Game, room: Room, value: object) -> None:
        security = _security_of(room).but(**{name: value})
        running(game, Infiltration).record(SecurityRuled(zone=room.zone.id, security=security))

    return Figure(name, parse=parse, read=read, write=write)


def _any_title(game: Game, typed: object) -> str:
    return optional(short_text)(game, typed) or ""


def _set_skill(game: Game, room: Room, skill: Skill | None) -> None:
    """A zone with no challenge gains one, at the difficulty. With no skill, it loses its own."""
    fight = running(game, Infiltration)
    if skill is None:
        _remove_the_challenge(game, room)
    elif room.security:
        fight.record(SecuritySet(zone=room.zone.id, security=room.security.but(skill=skill)))
    else:
        require_built(fight)
        security = Security(skill=skill, difficulty=fight.stakes.difficulty)
        fight.record(SecuritySet(zone=room.zone.id, security=security))


def _remove_the_challenge(game: Game, room: Room) -> None:
    fight = running(game, Infiltration)
    security = _security_of(room)
    require_built(fight)
    if len(fight.security) == 1:
        raise Refused(f"A house keeps one challenge. Set security.{room.zone.id}.done=yes.")
    finish_the_action(referee_of(game))
    fight.record(SecurityRemoved(zone=room.zone.id, name=security.name))


def _set_done(game: Game, room: Room, done: bool) -> None:
    """An attempt that is open is settled first."""
    fight = running(game, Infiltration)
    _security_of(room)
    require_built(fight)
    finish_the_action(referee_of(game))
    zone = room.zone.id
    security = fight.security[zone]
    if done and not security.done:
        left = len(fight.unresolved) - 1
        fight.record(SecurityBeaten(zone=zone, security=security.but(done=True), left=left))
    elif security.done and not done:
        fight.record(SecurityRuled(zone=zone, security=security.but(done=False), reopened=True))


SECURITY: Group[Room] = Group(
    name="encounter.security",
    noun="zone of the house",
    subjects=_rooms,
    figures=(
        Figure(
            "skill",
            self_telling=True,
            parse=optional(one_of(Skill, "skill")),
            read=lambda room: room.security.skill if room.security else None,
            write=_set_skill,
        ),
        _of_a_challenge("difficulty", number(_LOWEST_DIFFICULTY)),
        _of_a_challenge("suns", number()),
        _of_a_challenge("moons", number()),
        _of_a_challenge("title", _any_title),
        Figure(
            "done",
            words="completion",
            self_telling=True,
            parse=flag,
            read=lambda room: room.security.done if room.security else None,
            write=_set_done,
        ),
    ),
)


def _set_alarms(game: Game, fight: Infiltration, zones: list[str]) -> None:
    require_built(fight)
    finish_the_action(referee_of(game))
    for zone in list(fight.alarms):
        if zone not in zones:
            fight.record(AlarmDisabled(zone=zone))
    for zone in zones:
        if zone not in fight.alarms:
            fit_alarm(fight, zone)


def _set_sounded(game: Game, fight: Infiltration, sounded: bool) -> None:
    """Silencing it calms nobody. Guards who are due now come in the number that fits."""
    if sounded == fight.sounded:
        return
    fight.record(AlarmRuled(sounded=sounded))
    if sounded:
        alert(fight, fight.guards)
    if fight.arriving and fight.reinforcements:
        fight.record(GuardsCalled(arriving=fight.reinforcements))


ALARMS: Group[Infiltration] = Group(
    name="encounter",
    subjects=the_infiltration,
    figures=(
        Figure(
            "alarms",
            self_telling=True,
            parse=house_zones,
            items=zones_typed,
            read=lambda fight: list(fight.alarms),
            write=_set_alarms,
        ),
        Figure(
            "alarm_sounded",
            self_telling=True,
            parse=flag,
            read=lambda fight: fight.sounded,
            write=_set_sounded,
        ),
    ),
)
