"""Opening and closing the story's threads."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find, new_id, spelling
from warlog.domain.core.values import Name, Text
from warlog.domain.model.game import Game
from warlog.domain.model.story.subjects import without_links
from warlog.domain.model.story.thread import Thread, ThreadClosed, ThreadOpened
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand, Secretive
from warlog.domain.rules.story.about import (
    About,
    likely_subjects,
    must_be_secret,
    subjects_linked,
    subjects_named,
)
from warlog.domain.rules.story.subjects import is_secret


def open_threads(world: World) -> list[Thread]:
    """Those that have lain longest untouched come first."""
    still_open = [each for each in world.threads.values() if not each.closed]
    return sorted(still_open, key=lambda each: each.last_touched.number)


def open_thread(game: Game, name: str, about: tuple[str, ...], *, secret: bool) -> Thread:
    """Add a thread under a title that no other has."""
    threads = game.world.threads
    require_a_free_title(game.world, name)
    limits.at_most(limits.STORY, len(threads) + 1, "threads")
    opened = ThreadOpened(name=name, date=game.campaign.date, about=about, secret=secret)
    return game.world.create(new_id(name, threads), opened)


def require_a_free_title(world: World, name: str) -> None:
    if any(spelling(each.name) == spelling(name) for each in world.threads.values()):
        raise Refused(f'There is a thread called "{name}" already.')


class AddThread(
    Secretive, words="thread add", example='thread add "Who pays the ferryman?" --about echo'
):
    """Open a question or a plot, so that it is not forgotten. `note --about` adds to it."""

    title: Annotated[Name, Argument(Takes.TEXT, "What to call it.")]
    about: About = None

    def run(self, game: Game) -> Self:
        named = subjects_named(game, self.about)
        subjects = list(dict.fromkeys([*named, *subjects_linked(game, self.title)]))
        secret = must_be_secret(game, subjects) or self.secret
        keys = tuple(each.key for each in subjects)
        open_thread(game, without_links(self.title), keys, secret=secret)
        return self.but(about=tuple(each.key for each in named) or None, secret=secret)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        return likely_subjects(game, given) if field == "about" else None


class CloseThread(
    GameCommand, words="thread close", example='thread close ferryman --how "Gravewood did."'
):
    """Close a thread. It keeps its page."""

    title: Annotated[str, Argument(Takes.THREAD, "Which.")]
    how: Annotated[Text | None, Option(Takes.TEXT, "How it ended.")] = None

    def run(self, game: Game) -> Self:
        threads = game.world.threads
        still_open = {each.id: each for each in open_threads(game.world)}
        try:
            thread = find(self.title, still_open, "open thread")
        except Refused:
            thread = find(self.title, threads, "thread")
        if thread.closed:
            again = f"`set threads.{thread.id}.closed=no` opens it again."
            raise Refused(f'"{thread.name}" is closed already. {again}')
        how = self.how or ""
        if not thread.secret:
            _require_no_secret_in(game, how)
        thread.record(ThreadClosed(how=without_links(how)))
        return self.but(title=thread.id)


def _require_no_secret_in(game: Game, how: str) -> None:
    for subject in subjects_linked(game, how):
        if is_secret(game, subject):
            raise Refused(
                f'The players will read how it ended, and "{subject.name}" is a secret. '
                f"`warlog reveal {subject.key}` tells them."
            )
