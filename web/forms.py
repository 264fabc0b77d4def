"""Buttons and forms, made from the commands' declarations."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from warlog.application.catalogue import declarations
from warlog.application.input.suggestions import values_for
from warlog.application.requests import Edit
from warlog.domain.core.declarations import Declaration, Parameter, Takes
from warlog.domain.core.english import capital, spaced
from warlog.domain.core.errors import Unreadable
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Command, Offer
from warlog.domain.steps import ANY_TIME, EVEN_AFTER_THE_END, allowed
from warlog.projections.command_line import line_for

_EDITS = ("mark", "goto", "hide", "session start", "session end")

_USUAL = ("dice", "pay", "skill", "secret")


class Button(NamedTuple):
    summary: str
    line: str
    words: str
    fields: dict[str, Any]
    takes: str
    """The shape of its first argument, by which a click on the board finds it."""
    paid_with: str
    """The field that picked dice go into."""


class Field(NamedTuple):
    parameter: Parameter
    label: str
    value: Any
    suggestions: list[str]

    @property
    def leads(self) -> bool:
        """Whether it is shown before the form is unfolded."""
        parameter = self.parameter
        return (
            bool(self.value) or parameter.required or not parameter.flag or parameter.name in _USUAL
        )


def button(offer: Offer) -> Button:
    command, parameters = offer.command, offer.command.parameters()
    takes = next((each.metavar for each in parameters if not each.flag), "")
    paid_with = next((e.name for e in parameters if e.takes is Takes.POOL_DICE), "")
    fields = command.model_dump(mode="json", exclude_defaults=True)
    return Button(offer.summary, line_for(command), command.words, fields, takes, paid_with)


def other_commands(game: Game) -> list[str]:
    return sorted(
        {each.words for each in (*allowed(game.world), *ANY_TIME, *EVEN_AFTER_THE_END)} | {*_EDITS}
    )


def declared(words: object) -> type[Declaration]:
    """Play and history only. Nothing that a page posts can name a file."""
    found = declarations(str(words).partition(" ")[0]).get(str(words))
    if found is None or not issubclass(found, Command | Edit):
        raise Unreadable(f"There is no command {words!r} to play here.")
    return found


def fields_of(declaration: type[Declaration], values: Mapping[str, Any], game: Game) -> list[Field]:
    return [
        Field(
            each,
            capital(spaced(each.flag.lstrip("-") or each.name)),
            _shown(values.get(each.name)),
            values_for(each, game),
        )
        for each in declaration.parameters()
        if not issubclass(each.type, Declaration)
    ]


def read_form(declaration: type[Declaration], posted: Mapping[str, Any]) -> Declaration:
    """Several values in one box are parted by semicolons."""
    many = {each.name for each in declaration.parameters() if each.many}
    return declaration.read(
        {
            name: [p.strip() for p in value.split(";") if p.strip()]
            if name in many and isinstance(value, str)
            else value
            for name, value in posted.items()
            if value not in ("", None)
        }
    )


def _shown(value: object) -> object:
    return "; ".join(map(str, value)) if isinstance(value, list) else "" if value is None else value
