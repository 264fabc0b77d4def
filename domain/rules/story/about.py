"""What a note or a thread is about, and what follows from that."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from warlog.domain.core import limits
from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import AmbiguousName, UnknownName
from warlog.domain.model.campaign.campaign import Remarked, Warned
from warlog.domain.model.game import Game
from warlog.domain.model.story.subjects import Subject, SubjectKind, linked_names
from warlog.domain.model.story.thread import ThreadTouched
from warlog.domain.rules.story.subjects import (
    every_subject,
    find_subject,
    is_secret,
    namesakes,
    subject_at,
)

About = Annotated[tuple[str, ...] | None, Option(Takes.ABOUT, "Anything that has a page.")]

_OF_THE_STORY = (
    SubjectKind.PERSON,
    SubjectKind.THREAD,
    SubjectKind.HERO,
    SubjectKind.FACTION,
    SubjectKind.REGION,
)


def likely_subjects(game: Game, given: Mapping[str, Any]) -> dict[str, str]:
    """Names by key: those that are given as `about`, and then the story's own."""
    chosen = (subject_at(game, str(key)) for key in given.get("about", ()))
    subjects = [*filter(None, chosen), *every_subject(game, _OF_THE_STORY)]
    return {each.key: each.name for each in subjects}


def subjects_named(game: Game, typed: Iterable[str] | None) -> list[Subject]:
    """Each once."""
    names = [each for each in typed or () if each]
    limits.at_most(limits.COUNT, len(names), "the subjects of a note or a thread")
    return list(dict.fromkeys(find_subject(game, each) for each in names))


def subjects_linked(game: Game, text: str) -> list[Subject]:
    """Those that it names as `[[Name]]`. A link that finds nothing may do so later."""
    subjects = []
    for name in list(dict.fromkeys(linked_names(text)))[: limits.COUNT]:
        try:
            subjects.append(next(namesakes(game, name), None) or find_subject(game, name))
        except AmbiguousName as error:
            game.campaign.record(Warned(text=f"[[{name}]] leads nowhere. {error.message}"))
        except UnknownName:
            game.campaign.record(Warned(text=f"[[{name}]] leads nowhere yet."))
    return subjects


def must_be_secret(game: Game, subjects: Iterable[Subject]) -> bool:
    """What is about a secret would give it away. If so, the game master is told."""
    secret = next((each for each in subjects if is_secret(game, each)), None)
    if secret:
        why = f'This is secret, since the {secret.kind} "{secret.name}" is.'
        game.campaign.record(Remarked(text=why))
    return secret is not None


def touch_threads(game: Game, keys: Iterable[str], *, secret: bool) -> None:
    """Those among the keys have been heard of again."""
    for key in keys:
        kind, _, id = key.partition(":")
        if kind == SubjectKind.THREAD and id in game.world.threads:
            game.world.threads[id].record(ThreadTouched(date=game.campaign.date, secret=secret))
