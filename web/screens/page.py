"""The page of anything with a name: its figures, its people and threads, its notes and deeds."""

from collections.abc import Iterator
from typing import Any

from warlog.application.story.pages import SubjectPage
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.figures import Group
from warlog.domain.model.story.subjects import IN_FIGHTS, Subject, SubjectKind
from warlog.domain.rules.figures.groups.factions import FACTIONS, THE_RESISTANCE
from warlog.domain.rules.figures.groups.regions import REGIONS
from warlog.domain.rules.figures.groups.story import PEOPLE, THREADS
from warlog.domain.rules.figures.groups.stronghold import THE_STRONGHOLD
from warlog.domain.rules.figures.set_figure import SetFigures
from warlog.domain.rules.story.notes import Note
from warlog.domain.rules.story.people import AddPerson, EditPerson
from warlog.domain.rules.story.subjects import is_secret, keys_of, subject_at
from warlog.domain.rules.story.threads import AddThread
from warlog.projections.page import Heading
from warlog.web.actions import Action
from warlog.web.figures import ShownFigure, figures_of
from warlog.web.screens.deeds import Past, past_of
from warlog.web.screens.story import cast, notes
from warlog.web.view import View

_GROUPS: dict[SubjectKind, Group[Any]] = {
    SubjectKind.REGION: REGIONS,
    SubjectKind.FACTION: FACTIONS,
    SubjectKind.PERSON: PEOPLE,
    SubjectKind.THREAD: THREADS,
}


def context(view: View) -> dict[str, object]:
    """To a player, a secret's page is like that of nothing at all."""
    game = view.game
    subject = subject_at(game, view.query.get("of", ""))
    if subject is None:
        return {"subject": None}
    page = SubjectPage(view.history, game, subject, view.entry, view.audience)
    sheet = list(page.sheet())
    keys = keys_of(game, subject)
    people = [
        each
        for each in view.world.people.values()
        if subject.key in (each.profile.faction, each.profile.region)
    ]
    threads = [each for each in view.world.threads.values() if keys & set(each.about)]
    return {
        "subject": subject,
        "is_secret": is_secret(game, subject),
        "sheet": sheet[1:] if isinstance(sheet[0], Heading) else sheet,
        "ties": cast.links_to(view, _ties(view, subject)),
        "actions": list(filter(None, _actions(view, subject))),
        "figures": _figures(view, subject),
        "people": cast.people(view, people),
        "threads": cast.threads(view, threads),
        "notes": notes.latest(view, [each for each in notes.filed(view) if each.keys & keys]),
        "past": past_of(view, subject) if page.has_deeds else Past([]),
    }


def _ties(view: View, subject: Subject) -> tuple[str, ...]:
    world = view.world
    match subject.kind:
        case SubjectKind.THREAD:
            return world.threads[subject.id].about
        case SubjectKind.PERSON:
            profile = world.people[subject.id].profile
            return profile.faction, profile.region
        case SubjectKind.REGION:
            return (world.regions[subject.id].owner,)
        case SubjectKind.FACTION | SubjectKind.STRONGHOLD:
            return tuple(id for id, each in world.regions.items() if each.owner == subject.id)
        case SubjectKind.HERO:
            return (subject.key,)
    return ()


def _actions(view: View, subject: Subject) -> Iterator[Action | None]:
    kind = subject.kind
    yield view.form(Note, "Write a note", about=[subject.key])
    if kind is SubjectKind.THREAD:
        yield cast.close(view, view.world.threads[subject.id])
    else:
        yield view.form(AddThread, "Open a thread", about=[subject.key])
    if kind in (SubjectKind.REGION, SubjectKind.FACTION):
        yield view.form(AddPerson, "Add a person", **{kind.value: subject.id})
    is_known = subject.id in (*view.world.people, *view.game.book.all(StatBlock))
    if kind in IN_FIGHTS and is_known:
        yield view.form(EditPerson, "Add to them", name=subject.id)
    if is_secret(view.game, subject):
        yield cast.reveal(view, subject)
    elif kind in (SubjectKind.PERSON, SubjectKind.THREAD):
        change = f"{_GROUPS[kind].name}.{subject.id}.secret=yes"
        yield view.form(SetFigures, "Hide from the players", changes=[change])


def _figures(view: View, subject: Subject) -> list[ShownFigure]:
    for group in (THE_STRONGHOLD, THE_RESISTANCE):
        if subject.key == group.name:
            return figures_of(view, group)
    if subject.kind not in _GROUPS:
        return []
    return figures_of(view, _GROUPS[subject.kind], subject.id)
