"""Buttons and forms, made from the commands' declarations."""

from collections.abc import Mapping
from enum import StrEnum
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
_USUAL_OPTIONS = ("dice", "pay", "skill", "secret")
_SEPARATOR = ";"
"""Parts several values in one box."""


class Piece(StrEnum):
    """What can be clicked on a page to fill a field. `play.js` knows these words."""

    NONE = ""
    TOKEN = "token"
    CELL = "cell"
    DIE = "die"


_FILLED_BY = {
    Takes.WHO: Piece.TOKEN,
    Takes.TARGET: Piece.TOKEN,
    Takes.PLACE: Piece.CELL,
    Takes.ZONE: Piece.CELL,
    Takes.SCENE: Piece.CELL,
    Takes.TILE: Piece.CELL,
    Takes.HEX: Piece.CELL,
    Takes.REGION: Piece.CELL,
    Takes.POOL_DICE: Piece.DIE,
}


class Button(NamedTuple):
    """An offer, as a page needs it."""

    summary: str
    line: str
    words: str
    fields: dict[str, Any]
    filled_by: Piece
    """What fills its first argument. A click on the board finds it by this."""
    paid_with: str
    """The field that picked dice go into."""


class Field(NamedTuple):
    """One control of a form."""

    parameter: Parameter
    label: str
    value: object
    suggestions: list[str]

    @property
    def filled_by(self) -> Piece:
        return _filled_by(self.parameter)

    @property
    def holds_a_file(self) -> bool:
        return self.parameter.takes is Takes.CONTENTS

    @property
    def leads(self) -> bool:
        """Whether it is shown before the form is unfolded."""
        if self.value or self.parameter.required:
            return True
        return not self.parameter.flag or self.parameter.name in _USUAL_OPTIONS


def button_for(offer: Offer) -> Button:
    """It plays the offer as it stands, or opens its form."""
    command = offer.command
    arguments = [each for each in command.parameters() if not each.flag]
    payments = [each.name for each in command.parameters() if each.takes is Takes.POOL_DICE]
    return Button(
        summary=offer.summary,
        line=line_for(command),
        words=command.words,
        fields=command.model_dump(mode="json", exclude_defaults=True),
        filled_by=_filled_by(arguments[0]) if arguments else Piece.NONE,
        paid_with=payments[0] if payments else "",
    )


def other_commands(game: Game) -> list[str]:
    """The words of all that may be given now, offered or not."""
    commands = (*allowed(game.world), *ANY_TIME, *EVEN_AFTER_THE_END)
    return sorted({command.words for command in commands}.union(_EDITS))


def declaration_of(words: object) -> type[Declaration]:
    """Play and history only. Nothing that a page posts can name a file."""
    first_word, _, _ = str(words).partition(" ")
    found = declarations(first_word).get(str(words))
    if found is None or not issubclass(found, Command | Edit) or _names_a_file(found):
        raise Unreadable(f"There is no command {words!r} to play here.")
    return found


def fields_of(declaration: type[Declaration], values: Mapping[str, Any], game: Game) -> list[Field]:
    """A form's controls, holding these values. A command within a command has none."""
    return [
        Field(
            parameter=each,
            label=capital(spaced(each.flag.lstrip("-") or each.name)),
            value=_as_shown(values.get(each.name)),
            suggestions=values_for(each, game),
        )
        for each in declaration.parameters()
        if not issubclass(each.type, Declaration)
    ]


def read_form(declaration: type[Declaration], posted: Mapping[str, Any]) -> Declaration:
    """A box that was left empty has its default."""
    values = {name: value for name, value in posted.items() if value not in ("", None)}
    for parameter in declaration.parameters():
        typed = values.get(parameter.name)
        if parameter.many and isinstance(typed, str):
            parts = [part.strip() for part in typed.split(_SEPARATOR)]
            values[parameter.name] = [part for part in parts if part]
    return declaration.read(values)


def _names_a_file(declaration: type[Declaration]) -> bool:
    """The file that `new` names is for the terminal to make, and is otherwise unused."""
    takes_a_path = any(each.takes is Takes.PATH for each in declaration.parameters())
    return takes_a_path and issubclass(declaration, Edit)


def _filled_by(parameter: Parameter) -> Piece:
    return _FILLED_BY.get(parameter.takes, Piece.NONE)


def _as_shown(value: object) -> object:
    if value is None:
        return ""
    if isinstance(value, list):
        return f"{_SEPARATOR} ".join(map(str, value))
    return value
