"""Telling an entry: each of its events in turn, by that event's wording."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from warlog.domain.catalogue import FATE, family_of
from warlog.domain.core.dice.rolls import Roll
from warlog.domain.core.events import Event, Recorded
from warlog.domain.encounters import KINDS
from warlog.domain.model.entries import Entry, Header, Kind, Moment
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.world import World
from warlog.domain.stored import stored_rolls
from warlog.projections.narration.sentences import Sentence, Weight
from warlog.projections.narration.wordings import Narrator, Wording, Wordings


@dataclass(frozen=True)
class NarratedEntry:
    """An entry as the log and the exports know it."""

    entry: int
    moment: Moment
    session: int
    sentences: tuple[Sentence, ...]
    rolls: tuple[Roll, ...]
    about: frozenset[str]
    """The ids of those whom it concerns."""
    names: frozenset[str]
    """The names that its sentences use."""
    mission: str
    """The title of the mission that it belongs to."""
    encounter: str
    """The title of the encounter that it belongs to."""
    header: Header | None
    """Who typed what, and when. Players have none."""
    unseen: frozenset[str] = frozenset()
    """The ids of those whom the players know only by an alias."""
    unlabelled: str = ""
    """Where dice without a label went. It is known only as the entry is written."""

    @property
    def text(self) -> str:
        return "\n".join(sentence.text for sentence in self.sentences)


def narrate(entry: Entry, world: World, hidden: Container[int] = ()) -> NarratedEntry:
    """`world` has just taken the entry in. `hidden` are the notes made secret afterwards."""
    header = entry.header
    narrator = Narrator[Any](world)
    sentences: list[Sentence] = []
    for address, _, event in entry.events:
        narrator.address = address
        sentences += sentences_of(event, narrator)
    if header.original in hidden:
        sentences = [each._replace(secret=each.secret or each.is_note) for each in sentences]
    return NarratedEntry(
        entry=header.number,
        moment=header.moment,
        session=header.session,
        sentences=tuple(sentences),
        rolls=stored_rolls(header.rolls),
        about=frozenset(narrator.about),
        names=frozenset(narrator.names),
        mission=_mission_title(header, world),
        encounter=_encounter_title(header, world),
        header=header,
        unseen=frozenset(_aliases(world)),
    )


def narrate_unfinished(events: Iterable[Recorded], world: World) -> list[str]:
    """What a command has done before it stops to ask for a roll. Its secrets wait for the end."""
    narrator = Narrator[Any](world)
    sentences: list[Sentence] = []
    for address, _, event in events:
        narrator.address = address
        sentences += sentences_of(event, narrator)
    return [each.text for each in sentences if not each.secret]


def sentences_of(event: Event[Any], narrator: Narrator[Any]) -> list[Sentence]:
    """All that the event's wording says, each sentence marked with the event's stored name.

    All that happens to a secret person or thread is secret, whatever the wording.
    """
    sentences = _worded(event, narrator)
    if sentences and narrator.world.at(narrator.address).is_secret:
        return [each._replace(secret=True) for each in sentences]
    aliases = _aliases(narrator.world)
    if not aliases:
        return sentences
    disguised = _worded(event, Narrator(narrator.world, narrator.address, aliases=aliases))
    return [
        plain._replace(disguised=other.text)
        for plain, other in zip(sentences, disguised, strict=True)
    ]


@cache
def wording_of(event: type[Event[Any]]) -> Wording:
    """Only the words of the event's own family are loaded."""
    family = family_of(event.topic)
    if family in KINDS:
        module = f"warlog.projections.encounters.{family}.wording"
    elif family == FATE:
        module = "warlog.projections.fate.wording"
    else:
        module = "warlog.projections.wording"
    wordings: Wordings = import_module(module).narrates
    return wordings[event]


def _aliases(world: World) -> dict[str, str]:
    """Those of the running encounter, or of one that has just ended."""
    for aggregate in (world.encounter, *world.departed):
        if isinstance(aggregate, Encounter):
            return aggregate.aliases()
    return {}


def _worded(event: Event[Any], narrator: Narrator[Any]) -> list[Sentence]:
    said = wording_of(type(event))(event, narrator)
    if not said:
        return []
    if isinstance(said, str | Sentence):
        said = [said]
    return [_finished(each, event.topic) for each in said]


def _finished(said: str | Sentence, topic: str) -> Sentence:
    sentence = Sentence(said) if isinstance(said, str) else said
    text = sentence.text
    # A name that ends in `!` needs no full stop after it.
    if sentence.weight is not Weight.NOTE and text.endswith("!."):
        text = text.removesuffix(".")
    return sentence._replace(text=text, topic=topic)


def _mission_title(header: Header, world: World) -> str:
    if header.kind == Kind.ACTION and header.moment.mission:
        return world.at(f"mission/{header.moment.date}").title
    return ""


def _encounter_title(header: Header, world: World) -> str:
    if header.kind == Kind.ACTION and header.moment.encounter:
        return world.at(header.moment.encounter).title
    return ""
