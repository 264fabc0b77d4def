"""Every field and every event is listed as open or hidden, and nothing is listed that is gone."""

from collections import Counter
from typing import get_args

import pytest
from pydantic import BaseModel

from warlog.domain.catalogue import aggregate_class, every_event
from warlog.domain.core.events import Creation, Part
from warlog.domain.core.values import Value
from warlog.domain.encounters import KINDS
from warlog.projections.audience.lists import AGGREGATES, EVENTS
from warlog.projections.audience.lists.listed import events, fields


def models_in(annotation):
    """The parts and values that a field of this type can hold."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for inner in get_args(annotation) for model in models_in(inner)]


def fields_of(models):
    """Each field of any of them, with the models that it holds."""
    found = {}
    for model in models:
        model.model_rebuild()
        for name, field in model.model_fields.items():
            found.setdefault(name, []).extend(models_in(field.annotation))
    return found


def name_faults(existing, listed, prefix=""):
    times_listed = Counter(listed)
    faults = [f"{prefix}{name} is not listed" for name in existing if name not in times_listed]
    faults += [f"{prefix}{name} does not exist" for name in times_listed if name not in existing]
    faults += [f"{prefix}{name} is listed twice" for name, times in times_listed.items() if times > 1]
    return faults


def field_faults(models, listed, path):
    existing = fields_of(models)
    faults = name_faults(existing, [*listed.open, *listed.hidden, *listed.nested, *listed.open_if], f"{path}.")
    for name, held in existing.items():
        if name in listed.nested:
            faults += field_faults(held, listed.nested[name], f"{path}.{name}")
        elif held and (name in listed.open or name in listed.open_if):
            faults.append(f"{path}.{name} needs a nested list")
    return faults


def event_faults(topics, listed):
    return name_faults(topics, [*listed.open, *listed.hidden])


def every_kind():
    """An aggregate begins with a creation, whose family is its kind."""
    return {topic.partition(".")[0] for topic, event in every_event().items() if issubclass(event, Creation)}


def test_every_kind_of_aggregate_is_listed():
    assert every_kind() > set(KINDS)
    assert name_faults(every_kind(), AGGREGATES.keys()) == []


@pytest.mark.parametrize("kind", AGGREGATES)
def test_every_field_is_listed(kind):
    assert field_faults([aggregate_class(kind)], AGGREGATES[kind], kind) == []


def test_every_event_is_listed():
    assert event_faults(every_event(), EVENTS) == []


class Card(Value):
    back: str
    face: str


class Hand(Part):
    owner: str
    cards: dict[str, tuple[Card, ...] | None]


CARD = fields(open="back", hidden="face")


@pytest.mark.parametrize(
    ("listed", "faults"),
    [
        (fields(open="owner", nested={"cards": CARD}), []),
        (fields(open="owner", hidden="cards"), []),
        (fields(nested={"cards": CARD}), ["hand.owner is not listed"]),
        (fields(open="owner", nested={"cards": fields(open="back")}), ["hand.cards.face is not listed"]),
        (fields(open="owner", nested={"cards": CARD | fields(open="suit")}), ["hand.cards.suit does not exist"]),
        (fields(open="owner", hidden="owner cards"), ["hand.owner is listed twice"]),
        (fields(open="owner cards"), ["hand.cards needs a nested list"]),
    ],
)
def test_a_mistake_in_a_list_of_fields_is_found(listed, faults):
    assert field_faults([Hand], listed, "hand") == faults


def test_a_mistake_in_a_list_of_events_is_found():
    listed = events("cards", open="dealt burned", hidden="dealt")
    assert sorted(event_faults(["cards.dealt", "cards.cut"], listed)) == [
        "cards.burned does not exist",
        "cards.cut is not listed",
        "cards.dealt is listed twice",
    ]
