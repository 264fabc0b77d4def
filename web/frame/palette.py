"""Every command that may be given at a moment, for whatever has no place of its own on a page."""

from collections.abc import Iterator
from typing import NamedTuple

from warlog.application.catalogue import declarations
from warlog.application.requests import Query
from warlog.domain.core.declarations import Declaration
from warlog.domain.encounters import KINDS
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.domain.steps import ANY_TIME, EVEN_AFTER_THE_END, allowed
from warlog.web.actions import Action
from warlog.web.posts import Call
from warlog.web.view import View
from warlog.web.wording import title_of

_HISTORY = ("undo", "redo", "mark", "goto", "hide", "session", "rerun", "auto")
_QUESTIONS = ("forecast", "show", "list", "why", "diff", "odds", "stats", "lines", "log", "replay")


class Choice(NamedTuple):
    """One command in the palette."""

    action: Action
    summary: str


def palette(view: View, amending: Call | None = None) -> dict[str, list[Choice]]:
    """By heading. With `amending`, it is the play that could be put in at the view's entry."""
    groups = _play(view) if amending else _play(view) | _the_rest()
    choices = {name: list(_choices(view, group, amending)) for name, group in groups.items()}
    return {name: group for name, group in choices.items() if group}


def _play(view: View) -> dict[str, list[type[Declaration]]]:
    world = view.world
    if world.campaign.outcome:
        return {"The story, and corrections": [*EVEN_AFTER_THE_END]}
    now = allowed(world)
    starts = [] if world.encounter else [manifest_of(kind).start for kind in KINDS]
    return {
        "Now": [*now],
        "Encounters": [*starts],
        "The story, and corrections": [*EVEN_AFTER_THE_END],
        "At any time": [each for each in ANY_TIME if each not in now],
    }


def _the_rest() -> dict[str, list[type[Declaration]]]:
    """The odds of an action are on its own form."""
    questions = (each for word in _QUESTIONS for each in declarations(word).values())
    return {
        "History": [each for word in _HISTORY for each in declarations(word).values()],
        "Questions": [each for each in questions if each.words != "odds"],
    }


def _choices(view: View, group: list[type[Declaration]], amending: Call | None) -> Iterator[Choice]:
    for declaration in dict.fromkeys(group):
        title = title_of(declaration)
        if amending:
            action = view.form_within(amending, Call(words=declaration.words), title, at=view.entry)
        else:
            action = view.form(declaration, title)
        if action:
            asks_nothing = issubclass(declaration, Query) and not declaration.parameters()
            yield Choice(action._replace(opens_a_form=not asks_nothing), declaration.summary())
