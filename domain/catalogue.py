"""The classes behind stored names: events, aggregates and sections of content.

A name that comes from a file is only ever looked up here, and never imported.
"""

from functools import cache
from importlib import import_module
from typing import Any

from warlog.domain.core.events import Aggregate, Event, events_in
from warlog.domain.core.rulebook import Listing
from warlog.domain.encounters import KINDS
from warlog.domain.model.campaign import aspects, campaign, rulings
from warlog.domain.model.characters import hero
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.characters.stunts import Shape, Stunt
from warlog.domain.model.factions import faction
from warlog.domain.model.factions.listing import FactionListing
from warlog.domain.model.missions import encounter, mission, quests
from warlog.domain.model.regions import region
from warlog.domain.model.regions.listing import RegionListing
from warlog.domain.model.story import person, thread
from warlog.domain.model.stronghold import stronghold, treasury
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.model.threats import autarch
from warlog.domain.model.threats.scheme import Scheme
from warlog.domain.model.threats.table import ThreatRow
from warlog.domain.rules.missions.manifest import manifest_of

Events = dict[str, type[Event[Any]]]

FATE = "fate"
"""The family of the events that all Fate fights share."""

_CAMPAIGN_AGGREGATES: tuple[type[Aggregate], ...] = (
    aspects.CampaignAspects,
    autarch.Autarch,
    campaign.Campaign,
    faction.Faction,
    hero.Hero,
    mission.Mission,
    person.Person,
    quests.Quests,
    region.Region,
    stronghold.Stronghold,
    thread.Thread,
    treasury.Treasury,
)
_CAMPAIGN_EVENTS = events_in(
    aspects,
    autarch,
    campaign,
    encounter,
    faction,
    hero,
    mission,
    person,
    quests,
    region,
    rulings,
    stronghold,
    thread,
    treasury,
)
_CAMPAIGN_LISTINGS: tuple[type[Listing], ...] = (
    Development,
    FactionListing,
    quests.Quest,
    RegionListing,
    Scheme,
    Shape,
    StatBlock,
    Stunt,
    ThreatRow,
    UnitType,
)


def family_of(topic: str) -> str:
    """The first part of an event's name: `skirmish`, `fate` or `hero`."""
    return topic.partition(".")[0]


def event_class(topic: str) -> type[Event[Any]] | None:
    """Only the event's own family is loaded."""
    return _events_of(family_of(topic)).get(topic)


def every_event() -> Events:
    """By stored name. It loads every encounter."""
    events = dict(_CAMPAIGN_EVENTS)
    for family in (FATE, *KINDS):
        events |= _events_of(family)
    return events


def aggregate_class(kind: str) -> type[Aggregate]:
    """Raises `LookupError` if there is no such kind."""
    if kind in KINDS:
        state: type[Aggregate] = manifest_of(kind).state
        return state
    return {each.kind: each for each in _CAMPAIGN_AGGREGATES}[kind]


def every_listing() -> dict[str, type[Listing]]:
    """By the section of a pack that holds it. It loads every encounter."""
    listings = list(_CAMPAIGN_LISTINGS)
    for kind in KINDS:
        listings += manifest_of(kind).listings
    return {each.section: each for each in listings}


@cache
def _events_of(family: str) -> Events:
    if family in KINDS:
        return events_in(*manifest_of(family).events)
    if family == FATE:
        return events_in(import_module("warlog.domain.fate.events"))
    return _CAMPAIGN_EVENTS
