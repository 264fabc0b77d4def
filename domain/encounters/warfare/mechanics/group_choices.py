"""An assault's groups in words, and those that can still be formed, for choosing from a list."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from warlog.domain.core.errors import WarlogError
from warlog.domain.encounters.warfare.mechanics.groups import read_groups, unit_label, write_group
from warlog.domain.encounters.warfare.mechanics.targeting import units_aimed_at
from warlog.domain.encounters.warfare.pieces import Assault, Group, Unit, roll_call
from warlog.domain.encounters.warfare.state import Warfare

MOST_MIXTURES = 16
"""With more ways than this to mix the idle units, a group is of one kind, or of them all."""


def in_words(war: Warfare, group: Group) -> str:
    """`2 cavalry and 1 militia on the infantry`."""
    target = war.units.get(group.target) or war.characters[group.target]
    return f"{roll_call(war.units[id] for id in group.strikers)} on the {target.name.lower()}"


def group_choices(war: Warfare, assault: Assault, chosen: Sequence[str]) -> dict[str, str]:
    """Those that are `chosen`, and each that the units left over could form, as they are typed."""
    strikers = war.units_of(war.forces[assault.force])
    targets = units_aimed_at(war, assault)
    try:
        formed = read_groups(chosen, strikers, targets)
    except WarlogError:
        return {}
    choices = {typed: in_words(war, group) for typed, group in zip(chosen, formed, strict=True)}
    used = {id for group in formed for id in (*group.strikers, group.target)}
    for alike, members in product(_by_kind(targets, used), _mixtures(_by_kind(strikers, used))):
        group = Group(strikers=tuple(unit.id for unit in members), target=alike[0].id)
        typed = write_group(group, strikers, targets)
        while typed in choices:
            # A space means nothing in a group, and tells a second such group from the first.
            typed = typed.replace(":", " :")
        choices[typed] = in_words(war, group)
    return choices


def _by_kind(units: Sequence[Unit], used: set[str]) -> list[list[Unit]]:
    kinds: dict[str, list[Unit]] = {}
    for unit in units:
        if unit.id not in used:
            kinds.setdefault(unit_label(unit, units), []).append(unit)
    return list(kinds.values())


def _mixtures(kinds: list[list[Unit]]) -> Iterator[list[Unit]]:
    shares = [[alike[:count] for count in range(len(alike) + 1)] for alike in kinds]
    if prod(map(len, shares)) <= MOST_MIXTURES or len(kinds) == 1:
        mixtures = ([unit for share in each for unit in share] for each in product(*shares))
        yield from filter(None, mixtures)
    else:
        yield from (share for of_a_kind in shares for share in of_a_kind if share)
        yield [unit for alike in kinds for unit in alike]
