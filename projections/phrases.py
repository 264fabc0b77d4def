"""Figures of the campaign as short phrases, the same wherever they appear."""

from collections.abc import Iterable, Mapping

from warlog.domain.core.english import counted, listed, signed, spaced
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.regions.region import Troops
from warlog.domain.model.stronghold.developments import (
    Bonus,
    Cancels,
    DrawMode,
    Draws,
    Effect,
    Fortifies,
    Permits,
    Teaches,
)
from warlog.domain.model.stronghold.resources import Pool
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.stronghold.units import counted_units
from warlog.domain.model.threats.autarch import Threat
from warlog.domain.model.threats.scheme import Blow, Shape
from warlog.domain.model.world import World

_BLOWS = {
    Shape.STABILITY: "stability {n:+d}",
    Shape.DISPOSITION: "disposition {n:+d}",
    Shape.BLOCK: "no {withheld} this season",
    Shape.ASPECT: "an aspect for the Autarch",
    Shape.SKIRMISH_BONUS: "skirmish threats {n:+d}, until lifted",
    Shape.REGION_DRAWS: "{n} threat draws for each region, until lifted",
    Shape.FACTION_DRAWS: "{n} threat draws for each faction, until lifted",
    Shape.REGIONS_TO_EMPIRE: "{regions} lost to the Empire",
    Shape.REGIONS_TO_REBELS: "{regions} lost to rebels",
    Shape.KILL_HERO: "the hero dies",
    Shape.DEFEAT: "the capital falls",
}
_MODES = {
    DrawMode.REDRAW: "a redraw",
    DrawMode.BEST_OF_2: "best of 2",
    DrawMode.BEST_OF_3: "best of 3",
}


def dice(pool: Pool) -> str:
    """`food 6, 4; ore 3`"""
    groups = (f"{resource} {', '.join(map(str, faces))}" for resource, faces in pool)
    return "; ".join(groups) or "nothing"


def payment(pool: Pool) -> str:
    """`6+4 food and 1 luxury`"""
    parts = []
    for resource, faces in pool:
        noun = resource.singular if faces == (1,) else resource
        parts.append(f"{'+'.join(map(str, faces))} {noun}")
    return listed(parts)


def army(units: Mapping[str, int]) -> str:
    """`10 militia, 1 archer`"""
    return ", ".join(counted_units(count, unit) for unit, count in units.items()) or "none"


def army_change(unit: str, by: int, after: int, cause: str) -> str:
    """`loses 2 archers, and has 1 (Casualties)`"""
    verb = "gains" if by > 0 else "loses"
    return f"{verb} {counted_units(abs(by), unit)}, and has {after} ({cause})"


def troops(world: World, several: Iterable[Troops]) -> str:
    """`Highmoor 2 militia and 1 archer; the enemy 3 infantry`"""
    by_owner: dict[str, list[str]] = {}
    for each in several:
        by_owner.setdefault(each.owner, []).append(counted_units(each.count, each.unit))
    parts = []
    for id, units in by_owner.items():
        name = world.name_of(id) if id else "the enemy"
        parts.append(f"{name} {listed(units)}")
    return "; ".join(parts)


def dispositions(world: World) -> str:
    """`Gravewood +2, Sunriders -1`"""
    return ", ".join(f"{each.name} {signed(each.disposition)}" for each in world.minor_factions)


def owner(world: World, id: str) -> str:
    """`Gravewood`, or `the rebels`."""
    if id == STRONGHOLD or id in world.factions:
        return world.name_of(id)
    return f"the {id}"


def threat(world: World, threat: Threat) -> str:
    """Its label and its target, to follow `the`."""
    label = threat.label or "threat"
    return f"{label} {threat.preposition} {world.name_of(threat.target)}"


def blows(several: Iterable[Blow], *, on_region: bool = False) -> str:
    """What a threat or a scheme does: `stability -1, no trade this season`."""
    withheld = "dice from it" if on_region else "trade"
    told = (
        _BLOWS[blow.shape].format(n=blow.n, regions=counted(blow.n, "region"), withheld=withheld)
        for blow in several
    )
    return ", ".join(told) or "nothing"


def effect(effect: Effect) -> str:
    """What a development or an artifact gives."""
    match effect:
        case Cancels():
            return f"cancels a threat of {effect.conflict} up to {effect.limit}"
        case Draws():
            return f"{_MODES[effect.mode]} on {effect.check} checks"
        case Bonus():
            return f"{spaced(effect.quantity)} {signed(effect.amount)}"
        case Permits():
            return spaced(effect.permission)
        case Teaches():
            return f"a {effect.skill.label} stunt for every hero"
        case Fortifies():
            return f"a {effect.kind} in one region"


def stage(encounter: Encounter) -> str:
    """`set-up`, `exchange 2` or `over`."""
    if encounter.over:
        return "over"
    if not encounter.exchange:
        return "set-up"
    return f"{encounter.exchange_word.lower()} {encounter.exchange}"


def shift(what: str, by: int, before: int, after: int, cause: str) -> str:
    """A whole sentence on a figure that moves along a track."""
    if before == after:
        return f"{what} stays at {signed(after)}, the end of its track ({cause})."
    verb = "rises" if by > 0 else "falls"
    return f"{what} {verb} by {abs(after - before)} to {signed(after)} ({cause})."
