"""The cards of people and threads, and an index of whatever else has a page."""

from collections.abc import Iterable
from typing import NamedTuple

from warlog.domain.model.story.person import Person
from warlog.domain.model.story.subjects import Subject, SubjectKind
from warlog.domain.model.story.thread import Thread
from warlog.domain.rules.story.secrets import Reveal
from warlog.domain.rules.story.subjects import every_subject, subject_at
from warlog.domain.rules.story.threads import CloseThread
from warlog.projections.sheets.story import condition_of, faction_of, progress_of
from warlog.web.actions import Action
from warlog.web.links import Link, link_to
from warlog.web.view import View

_INDEXED = {
    "Places": SubjectKind.REGION,
    "Factions": SubjectKind.FACTION,
    "Leaders": SubjectKind.LEADER,
    "Quests": SubjectKind.QUEST,
    "Evenings": SubjectKind.SESSION,
}


class StoryCard(NamedTuple):
    """A person or a thread."""

    key: str
    name: Link
    is_secret: bool
    is_over: bool
    """Whether they are dead, or it is closed."""
    state: str
    ties: list[Link]
    aspects: tuple[str, ...] = ()
    reveal: Action | None = None
    close: Action | None = None


def people(view: View, among: Iterable[Person]) -> list[StoryCard]:
    return [_person(view, each) for each in among]


def threads(view: View, among: Iterable[Thread]) -> list[StoryCard]:
    """The open ones come first, and of those the ones that have lain longest."""
    in_order = sorted(among, key=lambda each: (each.closed, each.last_touched.number))
    return [_thread(view, each) for each in in_order]


def index(view: View) -> dict[str, list[Link]]:
    """By heading."""
    return {
        heading: [link_to(view, each) for each in every_subject(view.game, [kind])]
        for heading, kind in _INDEXED.items()
    }


def reveal(view: View, subject: Subject) -> Action | None:
    """It opens the form, since the players cannot be made to forget."""
    return view.form(Reveal, f"Reveal {subject.name}", what=subject.key)


def close(view: View, thread: Thread) -> Action | None:
    return (
        None if thread.closed else view.form(CloseThread, f"Close {thread.name}", title=thread.id)
    )


def links_to(view: View, keys: Iterable[str]) -> list[Link]:
    """Those that the viewer may know of."""
    subjects = (subject_at(view.game, key) for key in keys if key)
    return [link_to(view, each) for each in subjects if each]


def _person(view: View, person: Person) -> StoryCard:
    game = view.game
    faction = faction_of(game, person)
    kind = SubjectKind.PERSON
    if person.listed:
        kind = SubjectKind.LEADER if faction else SubjectKind.FOE
    subject = Subject(kind, person.id, person.name)
    return StoryCard(
        key=subject.key,
        name=link_to(view, subject),
        is_secret=person.secret,
        is_over=person.profile.dead,
        state=condition_of(game, person),
        ties=links_to(view, (faction, person.profile.region)),
        aspects=person.profile.aspects,
        reveal=reveal(view, subject) if person.secret else None,
    )


def _thread(view: View, thread: Thread) -> StoryCard:
    subject = Subject(SubjectKind.THREAD, thread.id, thread.name)
    return StoryCard(
        key=subject.key,
        name=link_to(view, subject),
        is_secret=thread.secret,
        is_over=thread.closed,
        state=progress_of(view.game, thread),
        ties=links_to(view, thread.about),
        reveal=reveal(view, subject) if thread.secret else None,
        close=close(view, thread),
    )
