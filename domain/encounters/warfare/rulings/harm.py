"""`harm` in a battle: stress for a character, a giant or the rampart, and the end of a unit."""

from warlog.domain.core.english import either
from warlog.domain.core.errors import AmbiguousName, Refused, UnknownName
from warlog.domain.core.names import match
from warlog.domain.encounters.warfare.mechanics.groups import take_unit
from warlog.domain.encounters.warfare.mechanics.losses import lose_unit
from warlog.domain.encounters.warfare.mechanics.transfers import (
    force_led_by,
    require_a_leader_of_units,
)
from warlog.domain.encounters.warfare.pieces import Post, Unit
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.rulings.pause import between_actions
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.rulings import shared
from warlog.domain.model.fate.terms import Track
from warlog.domain.model.game import Game

_BY_ID = "units."
"""The first unit of a kind has that kind for its id, so this tells the two apart."""


def harm(game: Game, war: Warfare, typed: str, stress: int, track: Track) -> str:
    """A unit has no boxes, so any stress removes it."""
    unit = _unit_meant(referee_of(game), typed)
    if unit is None:
        return shared.harm(game, war, typed, stress, track)
    with between_actions(game) as referee:
        if not war.units[unit.id].lost:
            lose_unit(referee, war.units[unit.id])
    return _BY_ID + unit.id


def _unit_meant(referee: WarfareReferee, typed: str) -> Unit | None:
    """By its id, as `voss.infantry`, or by a kind that one force has. None if it is no unit."""
    war = referee.fight
    forces = [force for force in war.afield() if force.post is not Post.BEAST]
    troops = {unit.id: unit for force in forces for unit in war.units_of(force)}
    if typed.startswith(_BY_ID):
        return _unit_with_id(troops, typed.removeprefix(_BY_ID))
    if typed in war.units and typed not in war.kinds and typed not in war.characters:
        return _unit_with_id(troops, typed)
    if _names_someone(referee, typed):
        return None
    commander, _, kind = typed.partition(".")
    if kind:
        return _unit_under(referee, commander, kind)
    return _unit_of_a_kind(war, typed, list(troops.values()))


def _unit_with_id(troops: dict[str, Unit], id: str) -> Unit:
    if id not in troops:
        raise Refused(f"No unit on the field has the id {id!r}. `show --json` lists them.")
    return troops[id]


def _names_someone(referee: WarfareReferee, typed: str) -> bool:
    try:
        referee.find(typed)
    except UnknownName:
        return False
    return True


def _unit_under(referee: WarfareReferee, commander: str, kind: str) -> Unit:
    war = referee.fight
    who = referee.find(commander)
    require_a_leader_of_units(war, who)
    force = force_led_by(war, who)
    return take_unit(kind, war.units_of(force), war.units_of(force), "serving")


def _unit_of_a_kind(war: Warfare, typed: str, troops: list[Unit]) -> Unit:
    people = [(who.id, who.name) for who in war.standing()]
    kind = match(
        typed, [*people, *((unit.kind, unit.name) for unit in troops)], "character or unit"
    )
    units = [unit for unit in troops if unit.kind == kind]
    choices = dict.fromkeys(f"{war.forces[unit.force].commander}.{kind}" for unit in units)
    if len(choices) > 1:
        raise AmbiguousName(f"Several forces have those. Choose {either(choices)}.")
    return units[0]
