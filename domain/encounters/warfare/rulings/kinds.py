"""The figures of each kind of unit, for this battle and for both sides."""

from collections.abc import Mapping

from warlog.domain.encounters.warfare.events import WarfareRuled
from warlog.domain.encounters.warfare.mechanics.giants import as_a_unit, is_giant
from warlog.domain.encounters.warfare.rulings.pause import battle_in
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.model.figures import Figure, Group
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.units import Ranged, RangedSkill, UnitType
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import number, optional
from warlog.domain.rules.missions.manifest import running


def follow_the_giants(war: Warfare) -> None:
    """A ruling on a giant's skills changes its figures as a unit."""
    for id, giant in _giants(war).items():
        kind = as_a_unit(war.characters[giant], id)
        if kind != war.kinds[id]:
            war.record(WarfareRuled(kind=kind))


def _giants(war: Warfare) -> dict[str, str]:
    """Each one's id as a character, by that of its kind."""
    forces = [force for force in war.forces.values() if is_giant(war, force.commander)]
    return {war.body_of(force).kind: force.commander for force in forces}


def _kinds(world: World) -> Mapping[str, UnitType]:
    war = battle_in(world)
    if war is None:
        return {}
    giants = _giants(war)
    return {id: kind for id, kind in war.kinds.items() if id not in giants}


def _restate(game: Game, kind: UnitType) -> None:
    running(game, Warfare).record(WarfareRuled(kind=kind))


def _shifted(figure: int | None, by: int) -> int | None:
    return None if figure is None else max(0, figure + by)


def _set_fighting(game: Game, kind: UnitType, rank: int) -> None:
    """A charge and Homeland Defense add as much as they did."""
    by = rank - kind.fighting
    charge = _shifted(kind.charge, by)
    _restate(game, kind.but(fighting=rank, charge=charge, homeland=_shifted(kind.homeland, by)))


def _set_ranged(game: Game, kind: UnitType, rank: int | None) -> None:
    """Aim adds as much as it did. A kind that had no weapon gains Marksmanship, at any range."""
    weapon = kind.ranged or Ranged(skill=RangedSkill.MARKSMANSHIP, rank=0)
    if rank is None:
        _restate(game, kind.but(ranged=None))
    else:
        aimed = _shifted(weapon.aimed, rank - weapon.rank)
        _restate(game, kind.but(ranged=weapon.but(rank=rank, aimed=aimed)))


KINDS: Group[UnitType] = Group(
    name="encounter.kinds",
    noun="kind of unit",
    subjects=_kinds,
    figures=(
        Figure(
            "fighting",
            words="Fighting",
            parse=number(),
            read=lambda kind: kind.fighting,
            write=_set_fighting,
        ),
        Figure(
            "armor",
            words="Armor",
            parse=number(),
            read=lambda kind: kind.armor,
            write=lambda game, kind, armor: _restate(game, kind.but(armor=armor)),
        ),
        Figure(
            "movement",
            words="Movement",
            parse=number(),
            read=lambda kind: kind.movement,
            write=lambda game, kind, movement: _restate(game, kind.but(movement=movement)),
        ),
        Figure(
            "ranged",
            words="ranged skill",
            parse=optional(number()),
            read=lambda kind: kind.ranged.rank if kind.ranged else None,
            write=_set_ranged,
        ),
    ),
)
