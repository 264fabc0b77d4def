"""The words for opening a war and laying it out."""

from warlog.domain.core.english import capital, counted, listed
from warlog.domain.encounters.overworld.events import setup as events
from warlog.domain.encounters.overworld.pieces.units import Army, Commander
from warlog.domain.encounters.overworld.state import War
from warlog.projections.encounters.overworld import phrases
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail

narrates = Wordings()


@narrates(events.WarOpened)
def opened(event: events.WarOpened, narrator: Narrator[War]) -> Sentences:
    stakes = event.stakes
    enemy = f" against {narrator.name(stakes.enemy)}" if stakes.enemy else ""
    where = f" in {narrator.name(stakes.region)}" if stakes.region else ""
    yield f"{narrator.world.stronghold.name} goes to war{enemy}{where}."
    size = event.map.size
    limit = f", for at most {counted(event.round_limit, 'round')}" if event.round_limit else ""
    yield detail(f"It is fought on a map of {size.width} by {size.height} hexes{limit}.")


@narrates(events.TerrainLaid)
def terrain_laid(event: events.TerrainLaid, _: Narrator[War]) -> Narration:
    return detail(f"The ground of {listed(event.areas)} is {event.terrain.name.lower()}.")


@narrates(events.RegionLabelled)
def region_labelled(event: events.RegionLabelled, narrator: Narrator[War]) -> Narration:
    return detail(f"{narrator.name(event.region)} covers {listed(event.areas)}.")


@narrates(events.ObjectivesSet)
def objectives_set(event: events.ObjectivesSet, _: Narrator[War]) -> Narration:
    return detail(f"{capital(event.side.label)} will win by holding {listed(event.hexes)}.")


@narrates(events.UnitPlaced)
def unit_placed(event: events.UnitPlaced, narrator: Narrator[War]) -> Narration:
    """One that comes in mid-war is part of the story."""
    unit = event.unit
    name = narrator.name(unit.id)
    where = f"in {unit.at} for {narrator.subject.name_of(unit.controller)}"
    if isinstance(unit, Army):
        text = f"{name} form up {where}: {unit.strength}, {unit.hp} HP."
    elif isinstance(unit, Commander):
        text = f"{name} takes command {where}: {phrases.attributes(unit)}."
    else:
        text = f"{name} reports {where}: {phrases.ability(unit.ability)}."
    return text if event.late else detail(text)


@narrates(events.CachePlaced)
def cache_placed(event: events.CachePlaced, _: Narrator[War]) -> Narration:
    return detail(f"A cache lies in {event.at}: {event.cache.name}.")


@narrates(events.PerilPlaced)
def peril_placed(event: events.PerilPlaced, _: Narrator[War]) -> Narration:
    return detail(f"A peril lies in {event.at}: {event.peril.name}.")


@narrates(events.WarBegan)
def began(event: events.WarBegan, _: Narrator[War]) -> Narration:
    return detail(phrases.military_actions(event.military_actions))
