"""Building the players' copy of a thing from what is listed as open, and from nothing else."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import TypeVar

from pydantic import BaseModel

from warlog.domain.core.events import Aggregate, Recorded
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.story.thread import Thread
from warlog.domain.model.world import World
from warlog.projections.audience.lists import AGGREGATES, EVENTS
from warlog.projections.audience.lists.listed import Fields
from warlog.projections.narration import FigureChange, NarratedEntry, Sentence
from warlog.projections.narration.figure_change import UNTOLD_CAUSE

A = TypeVar("A", bound=Aggregate)
M = TypeVar("M", bound=BaseModel)

_BLANKS: dict[type, object] = {int: 0, str: ""}
"""For a hidden field that has no default. One of any other type becomes None."""


def strip_world(world: World) -> World:
    """A secret aggregate, or one of an unlisted kind, is left out. Nothing points to it."""
    known = [each for each in world if each.kind in AGGREGATES and not each.is_secret]
    unknown = {f"{each.kind}:{each.id}" for each in world if each.is_secret}
    return World(_without_subjects(strip_aggregate(each), unknown) for each in known)


def strip_aggregate(aggregate: A) -> A:
    """Each hidden or unlisted field goes back to its default. The original is not changed."""
    return _strip(_disguised(aggregate), AGGREGATES.get(aggregate.kind, Fields()))


def strip_events(events: Iterable[Recorded], world: World) -> Iterator[Recorded]:
    """The open ones, unless they say that they are secret, or happen to something that is."""
    for recorded in events:
        is_open = recorded.event.topic in EVENTS.open and not getattr(recorded.event, "secret", 0)
        if is_open and not world.at(recorded.originator_id).is_secret:
            yield recorded


def strip_sentences(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """What open events say aloud."""
    for sentence in sentences:
        if sentence.topic in EVENTS.open and not sentence.secret:
            yield sentence._replace(text=sentence.disguised or sentence.text)


def strip_entry(narrated: NarratedEntry) -> NarratedEntry:
    """What open events say aloud, and the rolls that were made in the open."""
    sentences = tuple(strip_sentences(narrated.sentences))
    rolls = [roll for roll in narrated.rolls if not (roll.secret or roll.label in narrated.unseen)]
    is_whole = len(sentences) == len(narrated.sentences)
    text = "\n".join(sentence.text for sentence in sentences)
    return NarratedEntry(
        entry=narrated.entry,
        moment=narrated.moment,
        session=narrated.session,
        sentences=sentences,
        rolls=tuple(rolls),
        about=narrated.about - narrated.unseen if is_whole else frozenset(),
        names=frozenset(name for name in narrated.names if name in text),
        mission=narrated.mission,
        encounter=narrated.encounter,
        header=None,
    )


def strip_change(change: FigureChange) -> FigureChange:
    """Without the reason for a correction, or a cause that a hidden event gave."""
    return FigureChange(
        entry=change.entry,
        moment=change.moment,
        before=change.before,
        after=change.after,
        cause=change.cause if change.topic in EVENTS.open else UNTOLD_CAUSE,
        topic=change.topic,
        why="",
    )


def _without_subjects(aggregate: Aggregate, unknown: set[str]) -> Aggregate:
    if not isinstance(aggregate, Thread):
        return aggregate
    about = tuple(key for key in aggregate.about if key not in unknown)
    return aggregate.model_copy(update={"about": about})


def _disguised(aggregate: A) -> A:
    """A kind that gives aliases has a `disguise`, which puts them in place of names and ids."""
    if not (isinstance(aggregate, Encounter) and aggregate.aliases()):
        return aggregate
    module = import_module(f"warlog.projections.encounters.{aggregate.kind}.disguise")
    disguised: A = module.disguised(aggregate)
    return disguised


def _strip(model: M, fields: Fields) -> M:
    """One that holds nothing but what is open is not copied."""
    shown = {}
    for name, declared in type(model).model_fields.items():
        value = getattr(model, name)
        if fields.is_open(name, model):
            shown[name] = value
        elif name in fields.nested:
            shown[name] = _strip_nested(value, fields.nested[name])
        elif declared.is_required():
            shown[name] = _BLANKS.get(type(value))
    if shown == vars(model):
        return model
    return type(model).model_construct(None, **shown)


def _strip_nested(value: object, fields: Fields) -> object:
    """Every part or value that a field holds, alone or in a collection."""
    if isinstance(value, BaseModel):
        return _strip(value, fields)
    if isinstance(value, dict):
        return {key: _strip_nested(each, fields) for key, each in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return type(value)(_strip_nested(each, fields) for each in value)
    return value
