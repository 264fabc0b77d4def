"""The figures of each force: who leads it, who rides with it, and whether it is on the field."""

from collections.abc import Mapping
from typing import NamedTuple

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.events import ChampionReleased, ForceWithdrew, WarfareRuled
from warlog.domain.encounters.warfare.mechanics.losses import promote_novice
from warlog.domain.encounters.warfare.mechanics.movement import MARCH_OFF
from warlog.domain.encounters.warfare.mechanics.posts import take_command
from warlog.domain.encounters.warfare.mechanics.transfers import (
    require_a_leader_of_units,
    require_troops,
)
from warlog.domain.encounters.warfare.pieces import Force, Post, roll_call
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.rulings.pause import battle_in, between_actions
from warlog.domain.encounters.warfare.setup.forces import make_champion
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.rulings.presence import bring_back, finish_the_action
from warlog.domain.fate.tasks import sequel
from warlog.domain.model.figures import Figure, Group
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import flag, several, short_text
from warlog.domain.rules.missions.latecomers import lost_to_the_fight


class ForceIn(NamedTuple):
    """A force with its battle, which holds its place and its champions."""

    war: Warfare
    id: str

    @property
    def force(self) -> Force:
        """As it stands now."""
        return self.war.forces[self.id]


def _forces(world: World) -> Mapping[str, ForceIn]:
    war = battle_in(world)
    return {id: ForceIn(war, id) for id in war.forces} if war else {}


def _someone(game: Game, typed: object) -> str:
    referee: WarfareReferee = referee_of(game)
    return referee.find(str(typed)).id


def _on_the_field(subject: ForceIn) -> Force:
    if subject.force.left_by:
        raise Refused(f"That force has withdrawn. Set forces.{subject.id}.withdrawn=no first.")
    if subject.force not in subject.war.afield():
        raise Refused("That force has no units. Restore one first, with units.ID.lost=no.")
    return subject.force


def _set_commander(game: Game, subject: ForceIn, id: str) -> None:
    war = subject.war
    with between_actions(game) as referee:
        force = _on_the_field(subject)
        who = referee.find(id)
        if force.commander == id:
            return
        require_troops(war, force)
        require_a_leader_of_units(war, who)
        if who.side is not force.side:
            raise Refused(f"{who.name} is on the other side.")
        if war.led_by(id) in war.afield():
            attach = f"`warfare attach {force.commander} {id}`"
            raise Refused(f"{who.name} has a force already. {attach} makes one of the two.")
        take_command(referee, force, who)


def _zone(subject: ForceIn) -> str | None:
    war = subject.war
    return war.zone_of(subject.force) if subject.force in war.afield() else None


def _set_zone(game: Game, subject: ForceIn, typed: str) -> None:
    referee: WarfareReferee = referee_of(game)
    finish_the_action(referee)
    referee.put(subject.war.commander_of(_on_the_field(subject)), typed)


def _champions(subject: ForceIn) -> list[str]:
    return [each.id for each in subject.war.champions_of(subject.force)]


def _set_champions(game: Game, subject: ForceIn, ids: list[str]) -> None:
    war = subject.war
    with between_actions(game) as referee:
        force = _on_the_field(subject)
        for champion in war.champions_of(force):
            if champion.id in ids:
                continue
            if not war.untouched:
                raise Refused(
                    f"{champion.name} must have a part. Add them to another force's champions, "
                    "give them units with `warfare reinforce`, or use `warfare dismiss`."
                )
            war.record(ChampionReleased(who=champion.id))
        for id in ids:
            if id not in _champions(subject):
                make_champion(referee, referee.find(id), war.commander_of(force))


def _set_withdrawn(game: Game, subject: ForceIn, withdrawn: bool) -> None:
    with between_actions(game) as referee:
        if withdrawn and not subject.force.left_by:
            _withdraw(referee, _on_the_field(subject))
        elif subject.force.left_by and not withdrawn:
            _recall(referee, subject.force)


def _withdraw(referee: WarfareReferee, force: Force) -> None:
    """From wherever it stands, and at no price."""
    war = referee.fight
    if war.untouched:
        raise Refused(f"Until play begins, `warfare dismiss {force.commander}` does that.")
    zone = war.zone_of(force)
    units = roll_call(war.units_of(force))
    war.record(ForceWithdrew(force=force.id, commander=force.commander, zone=zone, units=units))
    referee.then(sequel(MARCH_OFF, force.commander, force.id))
    finish_the_action(referee)


def _recall(referee: WarfareReferee, force: Force) -> None:
    """Those who left with it come back. A novice leads it if its commander cannot."""
    war = referee.fight
    commander = war.commander_of(force)
    if not war.units_of(force):
        raise Refused("That force has no units to come back with.")
    if _can_come_back(referee, commander.id) or force.post is Post.BEAST:
        bring_back(referee, commander)
    else:
        force = force.but(left_by="")
        war.record(WarfareRuled(force=force))
        promote_novice(referee, force, commander.but(zone=war.rear_of(force.side)))
    for id, host in list(war.champions.items()):
        if host == force.id and _can_come_back(referee, id):
            bring_back(referee, referee[id])


def _can_come_back(referee: WarfareReferee, id: str) -> bool:
    return id in referee.fight.walked_away and not lost_to_the_fight(referee.game.world, id)


FORCES: Group[ForceIn] = Group(
    name="encounter.forces",
    noun="force",
    subjects=_forces,
    figures=(
        Figure(
            "commander",
            self_telling=True,
            parse=_someone,
            read=lambda subject: subject.force.commander,
            write=_set_commander,
        ),
        Figure("zone", self_telling=True, parse=short_text, read=_zone, write=_set_zone),
        Figure(
            "champions",
            self_telling=True,
            parse=several(_someone),
            read=_champions,
            write=_set_champions,
        ),
        Figure(
            "withdrawn",
            self_telling=True,
            parse=flag,
            read=lambda subject: bool(subject.force.left_by),
            write=_set_withdrawn,
        ),
    ),
)
