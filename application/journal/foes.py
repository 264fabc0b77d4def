"""The foes who were made up in the fights of a line. They are read without folding it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from warlog.domain.core.events import Aggregate
from warlog.domain.core.names import slug
from warlog.domain.core.tally import Tally
from warlog.domain.encounters.battle.events.hiding import Unveiled, Veiled
from warlog.domain.encounters.battle.events.setup import Enlisted
from warlog.domain.encounters.battle.pieces import individual
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.overworld.events.setup import UnitPlaced
from warlog.domain.encounters.overworld.pieces.sides import GM
from warlog.domain.encounters.overworld.pieces.units import Attribute, Commander
from warlog.domain.encounters.overworld.state import War
from warlog.domain.fate.events import Entered
from warlog.domain.fate.state import Fight
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.story.archive import LastStand
from warlog.domain.model.story.person import Profile
from warlog.projections.audience import Audience
from warlog.store.journal import Journal

Fighter = Character | individual.Profile | Commander

_NUMBERED = re.compile(r"(.+) [0-9]+")


class Arrival(NamedTuple):
    """A foe as they came to an encounter."""

    name: str
    """Without the number of a look-alike."""
    address: str
    """The encounter's."""
    fighter: Fighter


def arrivals_to(journal: Journal, entry: int, audience: Audience) -> dict[str, Arrival]:
    """By id, each in their latest encounter. The first of its look-alikes stands for them all."""
    latest: dict[str, Arrival] = {}
    for arrival in _known_arrivals(journal, entry, audience):
        id = slug(arrival.name)
        is_a_look_alike = arrival.name != arrival.fighter.name
        if not (is_a_look_alike and id in latest and latest[id].address == arrival.address):
            latest[id] = arrival
    return latest


def last_stand(journal: Journal, entry: int, arrival: Arrival) -> LastStand:
    """As the encounter left them, or as they came if it has struck them out or hidden them."""
    encounter: Aggregate = journal.aggregate(arrival.address, entry)
    assert isinstance(encounter, Encounter)
    stand = LastStand(Profile(name=arrival.name), encounter.title)
    came = arrival.fighter
    if isinstance(came, Character):
        assert isinstance(encounter, Fight)
        return _in_a_fight(stand, encounter, encounter.characters.get(came.id, came))
    if isinstance(came, Commander):
        assert isinstance(encounter, War)
        unit = encounter.units.get(came.id)
        return _in_a_war(stand, unit if isinstance(unit, Commander) else came)
    assert isinstance(encounter, Battle)
    return _in_a_battle(stand, encounter.roster[came.id], came)


def _known_arrivals(journal: Journal, entry: int, audience: Audience) -> Iterator[Arrival]:
    """Players know of an enemy once an entry has ended with it under no alias."""
    holding = journal.holding(Entered, Enlisted, Veiled, Unveiled, UnitPlaced)
    numbers = holding.intersection(journal.back_from(entry)) if holding else set()
    names: set[str] = set()
    unseen: dict[tuple[str, str], Arrival] = {}
    for _, events in journal.entries(sorted(numbers)):
        seen: dict[tuple[str, str], Arrival] = {}
        for address, _, event in events:
            if fighter := _made_up_by(event):
                name = _without_its_number(fighter.name, names)
                names.add(name)
                seen[address, fighter.id] = Arrival(name, address, fighter)
            elif isinstance(event, Veiled) and audience is not Audience.GM:
                if arrival := seen.pop((address, event.who), None):
                    unseen[address, event.who] = arrival
            elif isinstance(event, Unveiled) and (address, event.profile.id) in unseen:
                seen[address, event.profile.id] = unseen.pop((address, event.profile.id))
        yield from seen.values()


def _made_up_by(event: object) -> Fighter | None:
    """Not a hero, a person, a unit, one from the rulebook, or one on the Stronghold's side."""
    if isinstance(event, Entered):
        who = event.character
        is_a_stand_in = not (who.skills or who.physical or who.mental)
        return None if who.ours or who.block or who.person or is_a_stand_in else who
    if isinstance(event, Enlisted):
        profile = event.profile
        is_known = profile.character or profile.unit or profile.person
        return None if is_known or profile.side is individual.Side.BAND else profile
    if isinstance(event, UnitPlaced) and isinstance(event.unit, Commander):
        return event.unit if event.unit.controller == GM and not event.unit.person else None
    return None


def _without_its_number(name: str, earlier: set[str]) -> str:
    numbered = _NUMBERED.fullmatch(name)
    return numbered[1] if numbered and numbered[1] in earlier else name


def _in_a_fight(stand: LastStand, fight: Fight, who: Character) -> LastStand:
    profile = stand.profile.but(
        tier=who.tier,
        skills=Tally.of({skill: rank for skill, rank in who.skills if skill in tuple(Skill)}),
        stunts=who.stunts,
        aspects=who.aspects,
        consequences=who.consequences,
    )
    figures = {} if who.flat is None else {"every skill": who.flat}
    figures |= {"physical boxes": who.physical, "mental boxes": who.mental}
    fate = "taken out" if who in fight.fallen else ""
    fate = "killed" if who.id in fight.killed else fate
    return stand._replace(profile=profile, figures=Tally.of(figures), fate=fate)


def _in_a_battle(
    stand: LastStand, who: individual.Individual, came: individual.Profile
) -> LastStand:
    profile = came if who.alias else who.profile
    fate = "taken out" if who.out else ""
    fate = who.fate.value if who.fate else fate
    return stand._replace(
        figures=Tally.of({score.value: profile.score(score) for score in Score}),
        weapons=tuple(weapon.name for weapon in profile.weapons),
        fate="" if who.alias else fate,
    )


def _in_a_war(stand: LastStand, commander: Commander) -> LastStand:
    is_captive = commander.at is None and not commander.dismissed
    return stand._replace(
        profile=stand.profile.but(aspects=commander.tags),
        figures=Tally.of({each.value: commander.rating(each) for each in Attribute}),
        fate="captured" if is_captive else "",
    )
