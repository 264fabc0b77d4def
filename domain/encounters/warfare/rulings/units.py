"""The figures of each unit: its kind, its owner, its force, and whether it is lost."""

from collections.abc import Mapping

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.events import WarfareRuled
from warlog.domain.encounters.warfare.mechanics.forces import force_for
from warlog.domain.encounters.warfare.mechanics.losses import lose_unit
from warlog.domain.encounters.warfare.mechanics.reserve import Recruit
from warlog.domain.encounters.warfare.mechanics.transfers import (
    read_owner,
    require_a_leader_of_units,
    require_in_the_army,
    require_troops,
    restore,
    send_home,
    transfer,
)
from warlog.domain.encounters.warfare.pieces import Force, Post, Unit
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.rulings.pause import battle_in, between_actions
from warlog.domain.fate.harm import take_out
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.rulings.presence import bring_back
from warlog.domain.model.figures import Figure, Group
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import flag, listed_in, optional, short_text
from warlog.domain.rules.missions.harm import BY_RULING


def _units(world: World) -> Mapping[str, Unit]:
    war = battle_in(world)
    return war.units if war else {}


def _set_kind(game: Game, unit: Unit, id: str) -> None:
    kind = game.book.all(UnitType)[id]
    if id == unit.kind:
        return
    with between_actions(game) as referee:
        war = referee.fight
        require_troops(war, war.forces[unit.force])
        if kind.body:
            raise Refused(f"{kind.name} serves under nobody. `warfare reinforce` brings it.")
        _require_no_stunts(unit)
        require_in_the_army(referee, Recruit(unit.owner, id))
        changed = war.units[unit.id].but(kind=id, name=kind.name)
        new_kind = None if id in war.kinds else kind.but(price=None, needs="")
        war.record(WarfareRuled(unit=changed, kind=new_kind))


def _owner(game: Game, typed: object) -> str:
    return read_owner(referee_of(game), str(typed))


def _set_owner(game: Game, unit: Unit, owner: str | None) -> None:
    """That is who bears its loss."""
    referee: WarfareReferee = referee_of(game)
    owner = owner or ""
    if owner == unit.owner:
        return
    _require_no_stunts(unit)
    require_in_the_army(referee, Recruit(owner, unit.kind))
    referee.record(WarfareRuled(unit=unit.but(owner=owner, gift="" if owner else BY_RULING)))


def _require_no_stunts(unit: Unit) -> None:
    if unit.gift not in ("", BY_RULING):
        raise Refused(f"It comes with {unit.gift.rstrip('!')}, and from no army.")


def _set_force(game: Game, unit: Unit, typed: str | None) -> None:
    """With none, it leaves the battle."""
    with between_actions(game) as referee:
        unit = referee.fight.units[unit.id]
        if unit.lost:
            raise Refused(f"That unit is lost. Set units.{unit.id}.lost=no first.")
        if typed is None:
            send_home(referee.fight, [unit])
        else:
            transfer(referee, [unit], _force_meant(referee, typed))


def _force_meant(referee: WarfareReferee, typed: str) -> Force:
    """By its id, or by anyone in the battle, who then becomes a commander."""
    war = referee.fight
    if typed in war.forces:
        return war.forces[typed]
    who = referee.find(typed)
    require_a_leader_of_units(war, who)
    return force_for(war, who)


def _set_lost(game: Game, unit: Unit, lost: bool) -> None:
    """A beast is taken out, or comes back, as a character."""
    with between_actions(game) as referee:
        war = referee.fight
        unit = war.units[unit.id]
        force = war.forces[unit.force]
        commander = war.commander_of(force)
        if unit.lost == lost:
            return
        if force.post is not Post.BEAST:
            if lost:
                lose_unit(referee, unit)
            else:
                restore(referee, [unit])
        elif not lost:
            bring_back(referee, commander)
        elif commander.out:
            raise Refused(f"{commander.name} has left the field.")
        else:
            take_out(referee, commander.id)


UNITS: Group[Unit] = Group(
    name="encounter.units",
    noun="unit in the battle",
    subjects=_units,
    figures=(
        Figure("kind", parse=listed_in(UnitType), read=lambda unit: unit.kind, write=_set_kind),
        Figure(
            "owner", parse=optional(_owner), read=lambda unit: unit.owner or None, write=_set_owner
        ),
        Figure(
            "force",
            self_telling=True,
            parse=optional(short_text),
            read=lambda unit: unit.force,
            write=_set_force,
        ),
        Figure("lost", self_telling=True, parse=flag, read=lambda unit: unit.lost, write=_set_lost),
    ),
)
