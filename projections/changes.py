"""What differs between two moments, and how one figure came to be what it is."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from warlog.domain.core.english import capital, listed, possessive, signed, spaced
from warlog.domain.core.events import Recorded
from warlog.domain.encounters import KINDS
from warlog.domain.model.campaign.calendar import Date
from warlog.domain.model.campaign.campaign import (
    CampaignFounded,
    DiceRolled,
    NoteMade,
    ReasonGiven,
)
from warlog.domain.model.campaign.rulings import FigureRuled
from warlog.domain.model.entries import Entry
from warlog.domain.model.figures import BY_HAND
from warlog.domain.model.world import World
from warlog.domain.rules.figures.groups.story import PEOPLE, THREADS
from warlog.domain.rules.figures.paths import Place, places
from warlog.domain.rules.figures.running import is_running, subject_name
from warlog.projections.audience import Audience
from warlog.projections.audience.lists import EVENTS
from warlog.projections.figure_titles import FLAGS, TITLES
from warlog.projections.narration import FigureChange, Narrator, sentences_of
from warlog.projections.narration.figure_change import UNTOLD_CAUSE
from warlog.projections.state import single_figures

Snapshot = dict[str, tuple[Place, Any]]
"""Each figure's place and value, by its dotted path."""

_SIGNED_FIGURES = ("stability", "disposition", "skills")
_FIGURES_OF_IDS = (
    "owner",
    "developments",
    "artifacts",
    "bound_to",
    "dead_leaders",
    "used_cancels",
    "traded",
    "slain",
    "pending",
    "lasting",
    "thrall",
)
_FIGURES_OF_SEASONS = ("last_mission", "lost_seasons", "busy_in")
_FIGURES_OF_YEARS = ("refreshed_in",)
_MORE_FIGURES_OF_IDS = (
    "about",
    "blocked",
    "capital",
    "faction",
    "host",
    "mastered",
    "peak",
    "region",
    "stunts",
    "target",
)
"""A sentence gives these by name too. A spreadsheet's cell keeps their ids."""
_FIGURES_CALLED_BY_KEY = ("units", "skills")
_GROUPS_WITH_A_NAME = ("stronghold", "resistance")
_STATES = {"lost": ("no longer lost", "now lost"), "acted": ("yet to act", "done acting")}
"""How a subject stands without and with each figure whose name is not a noun."""


class Change(NamedTuple):
    """A figure that differs between two snapshots."""

    place: Place
    before: Any
    after: Any


def snapshot(world: World, among: Iterable[Place] | None = None) -> Snapshot:
    """Figures as they stand, for `changes` to compare. By default, all the lasting ones."""
    figures = single_figures(world, places(world) if among is None else among)
    return {str(place): (place, value) for place, value in figures}


def changes(before: Snapshot, after: Snapshot) -> Iterator[Change]:
    """Those that only one of the snapshots has are among them."""
    for path, (place, _) in (before | after).items():
        absent = (place, place.figure.absent if place.key else None)
        _, old = before.get(path, absent)
        _, new = after.get(path, absent)
        if _differ(old, new):
            yield Change(place, old, new)


def may_change_a_figure(recorded: Recorded) -> bool:
    """Whether the event can have changed a lasting figure."""
    kind, _, _ = recorded.originator_id.partition("/")
    return kind not in KINDS and not isinstance(recorded.event, DiceRolled | NoteMade)


def trace(place: Place, entries: Iterable[Entry], audience: Audience) -> Iterator[FigureChange]:
    """Every event that changed the figure, in entries that run from the founding."""
    world = World()
    value: object = None
    may_be_secret = place.group in (PEOPLE, THREADS) or place.figure.concealed is not None
    for header, events in entries:
        is_founding = not header.parent
        world.departed.clear()
        moves = []
        for recorded in events:
            world.apply(recorded)
            # The world is not whole until the founding's last event.
            if not may_change_a_figure(recorded) or (is_founding and recorded is not events[-1]):
                continue
            before = value
            value = place.read(audience.world(world) if may_be_secret else world)
            if _differ(before, value):
                moves.append((recorded, before, value))
        why = _reason_given(events)
        for recorded, before, after in moves:
            topic = CampaignFounded.topic if is_founding else recorded.event.topic
            cause = "The campaign's set-up" if is_founding else _cause(recorded, world)
            yield FigureChange(header.number, header.moment, before, after, cause, topic, why)


def trace_running(
    place: Place, entries: Iterable[Entry], address: str, audience: Audience
) -> Iterator[FigureChange]:
    """Every event that changed a figure of the mission or encounter that has this address.

    The figure is read from the world as it is seen by the reader, who may not know all of it.
    """
    world = World()
    value: object = None
    for header, events in entries:
        world.departed.clear()
        moves = []
        for recorded in events:
            world.apply(recorded)
            if recorded.originator_id == address:
                before = value
                value = place.read(audience.world(world))
                if _differ(before, value):
                    moves.append((recorded, before, value))
        why = _reason_given(events)
        ruled = [each.event.path for each in events if isinstance(each.event, FigureRuled)]
        by_hand = any(path.startswith(str(place)) for path in ruled)
        for recorded, before, after in moves:
            cause = BY_HAND if by_hand else _cause(recorded, world, events, audience)
            topic = recorded.event.topic
            yield FigureChange(header.number, header.moment, before, after, cause, topic, why)


def title(place: Place, world: World) -> str:
    """`Highmoor's stability`, or `Mira's Fighting`."""
    if template := _template(place):
        return _filled(template, place, world) + _cell_in_words(place)
    what = _figure_title(place)
    if place.subject and is_running(place):
        return capital(f"{possessive(subject_name(world, place))} {what}")
    if is_running(place):
        holder = place.group.name.rpartition(".")[2]
        owner = "" if holder == "encounter" else f"{possessive(spaced(holder))} "
        return f"The {owner}{what}"
    if place.subject:
        return f"{possessive(world.name_of(place.subject))} {what}"
    if place.group.name in _GROUPS_WITH_A_NAME:
        return f"{possessive(world.name_of(place.group.name))} {what}"
    return capital(f"{place.group.name.replace('.', ' ')} {what}".strip())


def spoken(place: Place, value: Any, world: World) -> str:
    """A figure's value, as a sentence would give it."""
    if isinstance(value, list) and value and isinstance(value[0], str):
        return listed(spoken(place, each, world) for each in value)
    if value and isinstance(value, str) and place.figure.name in _MORE_FIGURES_OF_IDS:
        _, _, id = value.rpartition(":")
        return world.name_of(id)
    return written(place, value, world)


def written(place: Place, value: Any, world: World) -> str:
    """A figure's value as text, for a spreadsheet's cell."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return _written_number(place.figure.name, value)
    if not value:
        return "none"
    if isinstance(value, list) and is_running(place) and isinstance(value[0], list):
        return listed(f"{name} ({kind})" for name, kind in value)
    if isinstance(value, list):
        return listed(written(place, each, world) for each in value)
    if isinstance(value, dict):
        return _written_record(value, world)
    if place.figure.name in _FIGURES_OF_IDS:
        return world.name_of(value)
    if is_running(place):
        return world.names().get(value, str(value))
    return str(value)


def sentence(change: Change, world: World) -> str:
    """`Highmoor's stability: from +1 to +2.`"""
    place, before, after = change
    if place.figure.name == "name" and before is None and place.group in (PEOPLE, THREADS):
        return f"New {place.group.noun}: {after}"
    if place.figure.name == "name" and before is None:
        return f"{after} has joined."
    if place.figure.name == "name" and after is None:
        return f"{before} is gone."
    if isinstance(after, bool) and is_running(place) and place.figure.name in _STATES:
        if_not, if_so = _STATES[place.figure.name]
        return f"{subject_name(world, place)}: {if_so if after else if_not}."
    if flag := FLAGS.get((place.group.name, place.figure.name)):
        return f"{_filled(flag.if_so if after else flag.if_not, place, world)}."
    if isinstance(after, list) and place.figure.name != "pool":
        return f"{title(place, world)}: {_gains_and_losses(place, before or [], after, world)}."
    old = spoken(place, before, world)
    new = spoken(place, after, world)
    return f"{title(place, world)}: from {old} to {new}."


def _differ(before: object, after: object) -> bool:
    """One way of being empty is as good as another."""
    return before != after and bool(before or after)


def _reason_given(events: Iterable[Recorded]) -> str:
    return next((each.event.why for each in events if isinstance(each.event, ReasonGiven)), "")


def _cause(
    recorded: Recorded,
    world: World,
    beside: Iterable[Recorded] = (),
    audience: Audience = Audience.GM,
) -> str:
    """An event that says nothing aloud is put down to the first `beside` it that does."""
    if cause := getattr(recorded.event, "cause", ""):
        return str(cause)
    for each in (recorded, *beside):
        for sentence in sentences_of(each.event, Narrator(world, each.originator_id)):
            if not sentence.secret and (each is recorded or each.event.topic in EVENTS.open):
                disguised = sentence.disguised if audience is Audience.PLAYERS else ""
                return (disguised or sentence.text).removesuffix(".")
    return UNTOLD_CAUSE


def _template(place: Place) -> str | None:
    figure = (place.group.name, place.figure.name)
    if figure in FLAGS:
        return FLAGS[figure].title
    is_all_its_keys = place.figure.key is not None and not place.key
    return None if is_all_its_keys else TITLES.get(figure)


def _filled(template: str, place: Place, world: World) -> str:
    if place.group is THREADS:
        who = subject_name(world, place)
    else:
        who = world.name_of(place.subject or place.group.name)
    return template.format(who=who, whose=possessive(who), key=place.key_in_words)


def _cell_in_words(place: Place) -> str:
    if place.cell is None:
        return ""
    within = ", ".join(filter(None, (place.cell.row, place.cell.field)))
    return f" ({spaced(within)})"


def _figure_title(place: Place) -> str:
    if place.figure.words:
        return place.words
    if not place.key:
        words = place.figure.name
    elif place.figure.name in _FIGURES_CALLED_BY_KEY:
        words = place.key_in_words
    else:
        words = f"{place.figure.name} ({place.key_in_words})"
    return spaced(words) + _cell_in_words(place)


def _gains_and_losses(place: Place, before: list[Any], after: list[Any], world: World) -> str:
    told = []
    if gained := [each for each in after if each not in before]:
        told.append(f"gained {spoken(place, gained, world)}")
    if lost := [each for each in before if each not in after]:
        told.append(f"lost {spoken(place, lost, world)}")
    return "; ".join(told) or "reordered"


def _written_number(figure: str, number: int) -> str:
    if figure in _FIGURES_OF_SEASONS:
        return f"{Date(number).season.label} of year {Date(number).year}" if number else "none"
    if figure in _FIGURES_OF_YEARS:
        return f"year {number}" if number else "none"
    return signed(number) if figure in _SIGNED_FIGURES else str(number)


def _written_record(fields: dict[str, Any], world: World) -> str:
    """A threat by its target, anything with words of its own by those, and the rest in full."""
    if "conflict" in fields:
        return f"{world.name_of(fields['target'])} ({fields['conflict']} {fields['difficulty']})"
    if fields.keys() == {"skill", "rank"}:
        return f"{capital(spaced(fields['skill']))} {signed(fields['rank'])}"
    if words := fields.get("name") or fields.get("text") or fields.get("cause"):
        invokes = f" ({fields['invokes']})" if "invokes" in fields else ""
        return f'"{words}"{invokes}'
    return ", ".join(f"{spaced(key)} {value}" for key, value in fields.items() if value) or "none"
