"""Which control a field gets. It follows from the kind of thing that the field takes."""

from datetime import date
from typing import Any

from warlog.application.journal.stored_commands import stored_command
from warlog.domain.core.declarations import Parameter, Takes
from warlog.domain.core.tally import Tally
from warlog.domain.model.stronghold.resources import Pool
from warlog.domain.rules.figures.set_figure import SetFigures
from warlog.projections.command_line import line_for
from warlog.web.forms import controls
from warlog.web.forms.choices import Choices
from warlog.web.forms.corrections import Corrections

_BY_KIND: dict[Takes, type[controls.Control]] = {
    Takes.NOTHING: controls.Tick,
    Takes.NUMBER: controls.Stepper,
    Takes.CONTENTS: controls.File,
    Takes.PATH: controls.Upload,
    Takes.COMMAND: controls.Fixed,
    Takes.RETYPING: controls.Fixed,
    Takes.ASSIGNMENT: controls.Pairs,
    Takes.SKILL_AND_TEXT: controls.SkillAndText,
    Takes.PAIR: controls.Pairs,
    Takes.RANKS: controls.Ladder,
    Takes.TROOPS: controls.Counts,
    Takes.AMOUNTS: controls.Amounts,
    Takes.POOL_DICE: controls.PoolDice,
    Takes.PLACE: controls.Place,
    Takes.TILE: controls.Place,
    Takes.HEX: controls.Place,
}
_BY_TYPE: dict[type, type[controls.Control]] = {
    date: controls.Day,
    int: controls.Stepper,
    Tally: controls.Pairs,
}
_TYPED = (Takes.TEXT, Takes.NAME, Takes.FIGURE, Takes.WHEN, Takes.ENTRY, Takes.SUBJECT, Takes.ABOUT)
"""These are typed, with suggestions. They are the table's own words, or too many to list."""
_OPEN = (
    Takes.ASPECT,
    Takes.STUNT,
    Takes.PLAYER,
    Takes.UNIT,
    Takes.PERSON,
    Takes.SECRET,
    Takes.VALUE,
)
"""A list of these may lack the one that is wanted."""
_PROSE = ("note",)
"""The commands whose text may be long."""


def kind_of(parameter: Parameter) -> type[controls.Control]:
    """The class that reads its entries."""
    if parameter.takes is Takes.ASSIGNMENT and parameter in SetFigures.parameters():
        return Corrections
    if parameter.choices:
        return controls.Pick
    return _BY_KIND.get(parameter.takes) or _BY_TYPE.get(parameter.type, controls.Control)


def control_for(words: str, parameter: Parameter, value: Any, choices: Choices) -> controls.Control:
    """It holds the value, among whatever else would fit."""
    kind = kind_of(parameter)
    fitting = choices.of(parameter)
    if kind is controls.PoolDice:
        pool = choices.game.world.treasury.pool if choices.game else Pool()
        return controls.PoolDice(parameter, value, pool=pool)
    if kind is Corrections:
        return Corrections(parameter, value, fitting, choices.game)
    if kind is controls.Fixed:
        return controls.Fixed(parameter, value, shown=_as_lines(value))
    if kind is controls.Control and parameter.takes is Takes.TEXT and words in _PROSE:
        return controls.Prose(parameter, value)
    is_own = choices.own(parameter) is not None
    is_listed = bool(fitting) and (is_own or parameter.takes not in _TYPED)
    if kind in (controls.Control, controls.Pick) and is_listed:
        is_open = not parameter.choices and parameter.takes in (*_OPEN, *_TYPED)
        return controls.Pick(parameter, value, fitting, is_open=is_open)
    return kind(parameter, value, fitting)


def _as_lines(value: Any) -> str:
    """A nested command, or those that are to replace later entries."""
    if isinstance(value, list):
        return "\n".join(f"Entry {each['entry']}: {_as_lines(each['command'])}" for each in value)
    return line_for(stored_command(value)) if value else ""
