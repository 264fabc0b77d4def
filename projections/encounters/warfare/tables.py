"""The tables of a battle's forces, and of the kinds of unit in them."""

from collections.abc import Iterable, Sequence

from warlog.domain.core.english import listed
from warlog.domain.encounters.warfare.pieces import Force, Post, Unit, roll_call
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.model.stronghold.units import Ranged, UnitType
from warlog.projections.page import Bad, Dim, Table


def forces_table(war: Warfare, among: Iterable[Force]) -> Table:
    """A force that has given all its units away is left out."""
    forces = [each for each in among if war.units_of(each) or war.losses_of(each)]
    attackers_first = sorted(forces, key=lambda force: force.side is war.defender)
    rows = [_force_row(war, force) for force in attackers_first]
    return Table(("Force", "Role", "At", "Units", "Lost"), rows)


def _force_row(war: Warfare, force: Force) -> tuple[str, ...]:
    name = war.commander_of(force).name
    if champions := war.champions_of(force):
        name += f", with {listed(each.name for each in champions)}"
    role = "attacks" if force.side is war.attacker else "defends"
    units = (_in_words(force, war.units_of(force)), Bad(_in_words(force, war.losses_of(force))))
    if force in war.afield():
        return name, role, war.zone_of(force), *units
    return Dim(name), role, Dim("off" if force.left_by else "gone"), *units


def _in_words(force: Force, units: Sequence[Unit]) -> str:
    return "itself" if units and force.post is Post.BEAST else roll_call(units)


def kinds_table(war: Warfare, units: Iterable[Unit]) -> Table:
    """The figures that each kind among them has in this battle."""
    rows = [_kind_row(war.kinds[kind]) for kind in dict.fromkeys(unit.kind for unit in units)]
    return Table(("Unit", "Fighting", "Armor", "Move", "Ranged"), rows)


def _kind_row(kind: UnitType) -> tuple[str, ...]:
    ranged = _ranged(kind.ranged) if kind.ranged else ""
    return kind.name, _fighting(kind), str(kind.armor), str(kind.movement), ranged


def _fighting(kind: UnitType) -> str:
    parts = [str(kind.fighting)]
    if kind.charge:
        parts.append(f"{kind.charge} charging")
    if kind.homeland:
        parts.append(f"{kind.homeland} defending")
    return ", ".join(parts)


def _ranged(weapon: Ranged) -> str:
    parts = [f"{weapon.skill.label} {weapon.rank}"]
    if weapon.aimed is not None:
        parts.append(f"{weapon.aimed} aimed")
    if weapon.range is not None:
        parts.append(f"range {weapon.range}")
    return ", ".join(parts)
