"""A founding, a step at a time. Its answers are in the address, so Back and reload keep them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from starlette.datastructures import QueryParams

from warlog.application import Campaign
from warlog.content.library import library_for
from warlog.domain.core.errors import Refused, WarlogError
from warlog.domain.model.factions.faction import Role
from warlog.domain.model.factions.listing import FactionListing
from warlog.domain.rules.campaign.opening_position import OPENING_DISPOSITIONS
from warlog.domain.rules.campaign.players import MOST_PLAYERS
from warlog.web.actions import Action
from warlog.web.files.shelf import Shelf
from warlog.web.posts import Post
from warlog.web.screens.start import options
from warlog.web.tasks.founding import Found, text_at

_PLAYERS = tuple(f"player{seat}" for seat in range(1, MOST_PLAYERS + 1))
_ALLIES = {f"ally{disposition}": disposition for disposition in OPENING_DISPOSITIONS}


class Step(NamedTuple):
    """One page of it."""

    name: str
    fields: tuple[str, ...]
    questions: tuple[options.Question, ...] = ()
    folded: tuple[options.Question, ...] = ()

    @property
    def entries(self) -> tuple[str, ...]:
        """The names of all the answers that it takes."""
        return (*self.fields, *(each.option for each in (*self.questions, *self.folded)))


_STEPS = (
    Step("names", ("name", *_PLAYERS)),
    Step("allies", tuple(_ALLIES)),
    Step("dice", (), options.DICE),
    Step("rules", (), (options.DIFFICULTY,), options.HOUSE_RULES),
    Step("ready", ()),
)
STEPS = tuple(step.name for step in _STEPS)


@dataclass(frozen=True)
class Founding:
    """The step that is being asked, and all that has been answered or is suggested."""

    position: int
    answers: dict[str, str]
    factions: Sequence[FactionListing]
    refusal: str

    steps = STEPS
    players = _PLAYERS
    allies = _ALLIES

    @property
    def step(self) -> Step:
        return _STEPS[self.position]

    @property
    def carried(self) -> dict[str, str]:
        """The answers of the other steps."""
        answers = self.answers.items()
        return {name: text for name, text in answers if text and name not in self.step.entries}

    @property
    def task(self) -> Found:
        return _task(self.answers, _STEPS)

    @property
    def action(self) -> Action:
        return Action(f"Found {self.task.name}", Post.of(self.task))

    @property
    def friends(self) -> list[tuple[str, int]]:
        """Each ally's name and disposition."""
        names = {each.id: each.name for each in self.factions}
        return [
            (names.get(self.answers[key], self.answers[key]), at) for key, at in _ALLIES.items()
        ]

    @property
    def chosen(self) -> list[tuple[options.Question, options.Answer]]:
        return [
            (question, answer)
            for question in options.QUESTIONS
            for answer in question.answers
            if answer.value == self.answers[question.option]
        ]


def founding(query: QueryParams, shelf: Shelf) -> Founding:
    """It stays at the first step whose answers the rules refuse."""
    pack = query.get("pack", "")
    factions = _minor_factions(text_at(shelf[pack]) if pack else "")
    suggested = {
        **dict.fromkeys(("name", "pack", *_PLAYERS, *_ALLIES), ""),
        **dict(zip(_ALLIES, (each.id for each in factions), strict=False)),
        **{option: str(value) for option, value in options.SUGGESTED},
    }
    answers = {name: query.get(name, "").strip() or usual for name, usual in suggested.items()}
    position = STEPS.index(query["ask"])
    refusal = ""
    while position and (reason := _why_not(answers, _STEPS[:position], shelf)):
        refusal = reason
        position -= 1
    return Founding(position, answers, factions, refusal)


def _minor_factions(pack: str) -> list[FactionListing]:
    factions = library_for(pack).all(FactionListing).values()
    return [each for each in factions if each.role is Role.MINOR]


def _task(answers: dict[str, str], steps: Sequence[Step]) -> Found:
    """With the answers of these steps alone."""
    given = {name: answers[name] for step in steps for name in step.entries if answers[name]}
    players = [given[name] for name in _PLAYERS if name in given]
    if not (players and "name" in given):
        raise Refused("The Stronghold needs a name, and at least one player.")
    asked = [each.option for each in options.QUESTIONS if each.option in given]
    return Found.read(
        {
            "name": given["name"],
            "players": players,
            "allies": [given[name] for name in _ALLIES if name in given],
            "option": [f"{option}={given[option]}" for option in asked],
            "pack": answers["pack"] or None,
        }
    )


def _why_not(answers: dict[str, str], steps: Sequence[Step], shelf: Shelf) -> str | None:
    try:
        with Campaign.in_memory() as trial:
            trial.do(_task(answers, steps).command(shelf))
    except WarlogError as error:
        return error.message
    return None
