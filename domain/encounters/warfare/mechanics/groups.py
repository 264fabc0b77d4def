"""Reading and writing units, and groups of them, as they are typed: `2cavalry+militia:infantry`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import begins, match, slug
from warlog.domain.core.tally import Tally
from warlog.domain.encounters.warfare.pieces import Group, Unit

_COUNTED_KIND = re.compile(r"\s*(?:(?P<count>[0-9]{1,3})[ *]?)?(?P<kind>[^\W\d_].*?)\s*")
_EVERY_UNIT = ("all", "rest")
NO_OWNER = "extra"
"""What is typed as the owner of a unit that has none."""


def read_groups(
    typed: Iterable[str], strikers: Sequence[Unit], targets: Sequence[Unit]
) -> tuple[Group, ...]:
    """A unit joins one group at most, and is the target of one at most."""
    idle = list(strikers)
    untargeted = list(targets)
    groups = []
    for text in typed:
        typed_strikers, colon, typed_target = text.partition(":")
        if not colon or not slug(typed_target):
            raise _unreadable(text)
        members = _take_several(typed_strikers, strikers, idle)
        target = take_unit(typed_target, targets, untargeted, "untargeted")
        groups.append(Group(strikers=tuple(unit.id for unit in members), target=target.id))
    return tuple(groups)


def read_units(typed: str, among: Sequence[Unit]) -> list[Unit]:
    """The units meant by `2cavalry+militia`."""
    return _take_several(typed, among, list(among))


def read_counted(typed: Tally, among: Sequence[Unit], adjective: str = "serving") -> list[Unit]:
    """The units meant by `cavalry=2,gravewood.archers=1`."""
    left = list(among)
    units = []
    for name, count in typed:
        if count < 1:
            raise Refused(f"The number of {name} must be 1 or more.")
        units += [take_unit(name, among, left, adjective) for _ in range(count)]
    return units


def take_unit(typed: str, among: Sequence[Unit], left: list[Unit], adjective: str) -> Unit:
    """Remove from those `left` the first unit meant by `archers` or `gravewood.archers`.

    The name is looked up `among` them all. A refusal calls those left by the `adjective`.
    """
    owner, _, name = typed.rpartition(".")
    kind = match(name, ((unit.kind, unit.name) for unit in among), "unit there")
    for unit in left:
        has_that_owner = not owner or begins(slug(owner), _owner_label(unit))
        if unit.kind == kind and has_that_owner:
            left.remove(unit)
            return unit
    raise Refused(f"There are too few {adjective} {typed.strip()} for that.")


def write_group(group: Group, strikers: Sequence[Unit], targets: Sequence[Unit]) -> str:
    """What `read_groups` would read as this group."""
    counts = Counter(unit_label(unit, strikers) for unit in strikers if unit.id in group.strikers)
    members = [f"{count}{label}" if count > 1 else label for label, count in counts.items()]
    target = next(unit for unit in targets if unit.id == group.target)
    return f"{'+'.join(members)}:{unit_label(target, targets)}"


def unit_label(unit: Unit, among: Sequence[Unit]) -> str:
    """Its kind, after its owner if another owner has that kind there too."""
    if any(each.kind == unit.kind and each.owner != unit.owner for each in among):
        return f"{_owner_label(unit)}.{unit.kind}"
    return unit.kind


def _owner_label(unit: Unit) -> str:
    return unit.owner or NO_OWNER


def _take_several(typed: str, among: Sequence[Unit], left: list[Unit]) -> list[Unit]:
    if slug(typed) in _EVERY_UNIT:
        taken = list(left)
        left.clear()
    else:
        taken = [take_unit(kind, among, left, "idle") for kind in _each_kind(typed)]
    if not taken:
        raise Refused(f"{typed!r} comes to no unit at all.")
    return taken


def _each_kind(typed: str) -> Iterator[str]:
    """`2cavalry+militia` gives cavalry, cavalry and militia."""
    for part in re.split("[+,]", typed):
        found = _COUNTED_KIND.fullmatch(part)
        if not found:
            raise _unreadable(typed)
        yield from [found["kind"]] * int(found["count"] or 1)


def _unreadable(text: str) -> Unreadable:
    return Unreadable(
        f"Cannot read {text!r}. Write STRIKERS:TARGET, as in 2cavalry+militia:infantry."
    )
