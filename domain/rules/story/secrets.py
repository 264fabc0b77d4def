"""Telling the players what has been kept from them."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused, UnknownName, Unreadable
from warlog.domain.core.names import match
from warlog.domain.core.values import Text
from warlog.domain.model.campaign.campaign import NoteRevealed, Remarked
from warlog.domain.model.game import Game
from warlog.domain.model.story.person import Person, PersonRevealed
from warlog.domain.model.story.subjects import IN_FIGHTS, Subject, SubjectKind
from warlog.domain.model.story.thread import ThreadRevealed
from warlog.domain.rules.commands import GameCommand
from warlog.domain.rules.story.about import About, likely_subjects, subjects_named, touch_threads
from warlog.domain.rules.story.subjects import every_subject, find_subject, is_secret, subject_at

_ENTRY = re.compile(r"#?([0-9]{1,12})")


def secret_subjects(game: Game) -> list[Subject]:
    """The people and threads of which the players know nothing."""
    subjects = every_subject(game, (SubjectKind.PERSON, SubjectKind.THREAD))
    return [each for each in subjects if is_secret(game, each)]


def bring_to_light(person: Person) -> None:
    """If they were a secret, they are one no longer."""
    if person.secret:
        person.record(PersonRevealed())


class Reveal(GameCommand, words="reveal", example="reveal odo"):
    """Tell the players of a secret person or thread, or what a secret note says.

    It becomes part of this evening's story. Other secret notes on the same subject stay secret.
    """

    what: Annotated[str | None, Argument(Takes.SECRET, "A name, or a note's entry.")] = None
    note: Annotated[
        Text | None, Option(Takes.TEXT, "A secret note's words, in place of its entry.")
    ] = None
    about: About = None

    def run(self, game: Game) -> Self:
        if bool(self.what) == bool(self.note) or (self.what and self.about):
            raise Unreadable("Name a secret person or thread, or the entry of a secret note.")
        if self.note:
            return self._tell(game, self.note, subjects_named(game, self.about))
        assert self.what
        if entry := _ENTRY.fullmatch(self.what):
            note = game.archive.secret_note(int(entry[1]))
            subjects = (subject_at(game, key) for key in note.subjects)
            return self._tell(game, note.text, list(filter(None, subjects)))
        subject = _secret_called(game, self.what)
        if subject.kind is SubjectKind.PERSON:
            bring_to_light(game.world.people[subject.id])
        else:
            thread = game.world.threads[subject.id]
            thread.record(ThreadRevealed())
            _say_what_stays_secret(game, thread.about)
            touch_threads(game, [subject.key], secret=False)
        return self.but(what=subject.key)

    def _tell(self, game: Game, text: str, subjects: list[Subject]) -> Self:
        """The command keeps the words, since the note's number may change."""
        keys = tuple(each.key for each in subjects)
        game.campaign.record(NoteRevealed(text=text, subjects=keys))
        _say_what_stays_secret(game, keys)
        touch_threads(game, keys, secret=False)
        return self.but(what=None, note=text, about=keys or None)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if field == "what":
            return {each.key: each.name for each in secret_subjects(game)}
        return likely_subjects(game, given) if field == "about" else None


def _say_what_stays_secret(game: Game, keys: tuple[str, ...]) -> None:
    for subject in secret_subjects(game):
        if subject.key in keys:
            text = f'"{subject.name}" is still secret. `warlog reveal {subject.key}` tells of it.'
            game.campaign.record(Remarked(text=text))


def _secret_called(game: Game, typed: str) -> Subject:
    """The name of someone whom the players know never reveals a thread that is named after them."""
    try:
        subject = find_subject(game, typed)
    except Refused:
        return _among_the_secrets(game, typed)
    if is_secret(game, subject):
        return subject
    try:
        secret = _among_the_secrets(game, typed)
    except UnknownName:
        hint = "`warlog list notes` has the notes that are."
        raise Refused(f"{subject.name} is no secret. {hint}") from None
    if secret.kind is SubjectKind.THREAD and subject.kind in (SubjectKind.HERO, *IN_FIGHTS):
        raise Refused(f"{subject.name} is no secret. `warlog reveal {secret.key}` is the thread.")
    return secret


def _among_the_secrets(game: Game, typed: str) -> Subject:
    secrets = {each.key: each for each in secret_subjects(game)}
    spellings = [(key, each.name) for key, each in secrets.items()]
    return secrets[match(typed, spellings, "secret person or thread")]
