"""Strikers set against targets: as typed, `2cavalry+militia:infantry`, or by default."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import product

from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import begins, match, slug
from warlog.domain.encounters.warfare.forces import Group, Unit

MOST_TARGETS = 25
"""How many targets warlog weighs spreading one strike over. The work grows with its square."""

_SOME = re.compile(r"\s*(?:([0-9]{1,3})[ *]?)?([^\W\d_].*?)\s*")
_NOBODYS = "extra"


def read_groups(
    typed: Iterable[str], strikers: Sequence[Unit], targets: Sequence[Unit]
) -> tuple[Group, ...]:
    """A unit joins one group at most, and is the target of one at most."""
    idle, spared, groups = list(strikers), list(targets), []
    for text in typed:
        some, colon, target = text.partition(":")
        if not colon or not slug(target):
            raise _unreadable(text)
        group = _take_several(some, strikers, idle)
        aimed_at = take(target, targets, spared, "untargeted")
        groups.append(Group(strikers=tuple(unit.id for unit in group), target=aimed_at.id))
    return tuple(groups)


def read_some(typed: str, among: Sequence[Unit]) -> list[Unit]:
    """The units meant by `2cavalry+militia`."""
    return _take_several(typed, among, list(among))


def take(typed: str, among: Sequence[Unit], left: list[Unit], what: str) -> Unit:
    """Remove from those `left` the first unit meant by `archers` or `gravewood.archers`."""
    owner, _, name = typed.rpartition(".")
    kind = match(name, ((unit.kind, unit.name) for unit in among), "unit there")
    for unit in left:
        if unit.kind == kind and (not owner or begins(slug(owner), unit.owner or _NOBODYS)):
            left.remove(unit)
            return unit
    raise Refused(f"There are too few {what} {typed.strip()} for that.")


def written(group: Group, strikers: Sequence[Unit], targets: Sequence[Unit]) -> str:
    names = Counter(label(unit, strikers) for unit in strikers if unit.id in group.strikers)
    some = "+".join(f"{count}{name}" if count > 1 else name for name, count in names.items())
    return f"{some}:{next(label(unit, targets) for unit in targets if unit.id == group.target)}"


def label(unit: Unit, among: Sequence[Unit]) -> str:
    mixed = any(each.kind == unit.kind and each.owner != unit.owner for each in among)
    return f"{unit.owner or _NOBODYS}.{unit.kind}" if mixed else unit.kind


def best_groups(
    strengths: Mapping[str, int], defences: Mapping[str, int]
) -> tuple[float, tuple[Group, ...]]:
    """An even spread over as many of the softest targets as promises the most removed, and how
    many that is."""
    softest = sorted(defences, key=defences.__getitem__)
    strongest = sorted(strengths, key=lambda id: -strengths[id])
    best: tuple[float, tuple[Group, ...]] = (-1, ())
    for count in range(1, min(len(softest), len(strongest), MOST_TARGETS) + 1):
        edges = {target: -defences[target] for target in softest[:count]}
        groups: dict[str, list[str]] = {target: [] for target in edges}
        for striker in strongest:
            target = min(edges, key=lambda each: (bool(groups[each]), edges[each]))
            groups[target].append(striker)
            edges[target] += strengths[striker]
        if (expected := sum(map(chance_to_beat, edges.values()))) > best[0]:
            best = expected, tuple(Group(strikers=tuple(s), target=t) for t, s in groups.items())
    return best


@cache
def chance_to_beat(edge: int) -> float:
    """That of winning outright, with this lead before both sides roll."""
    return sum(ways for roll, ways in _eight_dice().items() if edge + roll > 0) / 3**8


@cache
def _eight_dice() -> Counter[int]:
    return Counter(map(sum, product((-1, 0, 1), repeat=8)))


def _take_several(typed: str, among: Sequence[Unit], left: list[Unit]) -> list[Unit]:
    if slug(typed) in ("all", "rest"):
        taken, left[:] = list(left), []
    else:
        taken = []
        for part in re.split("[+,]", typed):
            if not (found := _SOME.fullmatch(part)):
                raise _unreadable(typed)
            taken += [take(found[2], among, left, "idle") for _ in range(int(found[1] or 1))]
    if not taken:
        raise Refused(f"{typed!r} comes to no unit at all.")
    return taken


def _unreadable(text: str) -> Unreadable:
    return Unreadable(
        f"Cannot read {text!r}. Write STRIKERS:TARGET, as in 2cavalry+militia:infantry."
    )
