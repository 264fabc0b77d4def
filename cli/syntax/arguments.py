"""What follows a command's words: put in an order that Typer cannot mistake, and read by it."""

from enum import StrEnum
from typing import Any

from typer import TyperException

from warlog.cli.syntax.bare_dice import split_off_dice
from warlog.cli.syntax.shared_options import SharedOptions, flag_of, is_shared, take_option
from warlog.cli.syntax.typer_commands import typer_command
from warlog.domain.core.declarations import Declaration, Option, Parameter, Takes
from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import member
from warlog.domain.core.values import Notation
from warlog.domain.model.fate.terms import Skill
from warlog.projections.command_line import LOOKS_LIKE_AN_OPTION


def sort_tokens(
    declaration: type[Declaration], tokens: list[str], shared: SharedOptions
) -> list[str]:
    """The command's own options, then `--`, then its values. The shared options are taken out."""
    valued_flags = _valued_flags(declaration)
    options: list[str] = []
    values: list[str] = []
    while tokens and tokens[0] != "--":
        if is_shared(tokens[0]):
            shared.take_leading(tokens)
        elif not LOOKS_LIKE_AN_OPTION.fullmatch(tokens[0]):
            values.append(tokens.pop(0))
        elif flag_of(tokens[0]) in valued_flags:
            options += take_option(tokens)
        else:
            options.append(tokens.pop(0))
    if not tokens and "--dice" not in options:
        values, dice = split_off_dice(declaration, values)
        if dice:
            options += ["--dice", " ".join(dice)]
    values += tokens[1:]
    return [*options, "--", *_last_joined(declaration, values)]


def parse_arguments(
    declaration: type[Declaration], sorted_tokens: list[str]
) -> list[tuple[Parameter, Any]]:
    """Each parameter that was given, with what was typed for it."""
    try:
        context = typer_command(declaration).make_context(declaration.words, sorted_tokens)
    except TyperException as error:
        mistake = error.format_message().rstrip(".")
        raise Unreadable(f"{mistake}. For example: warlog {declaration.example}") from None
    parsed = [(each, context.params[each.name]) for each in declaration.parameters()]
    return [(parameter, value) for parameter, value in parsed if value or value == ""]


def read_choice(parameter: Parameter, typed: str) -> StrEnum:
    """A unique start of a choice is enough. A skill is a name of the game; the rest is syntax."""
    choices = parameter.type
    assert issubclass(choices, StrEnum)
    if choices is Skill:
        return member(typed, Skill, "skill")
    try:
        return member(typed, choices, "choice")
    except Refused:
        what = parameter.flag or parameter.metavar
        raise Unreadable(f"{what} is {either(parameter.choices)}, not {typed!r}.") from None


def _valued_flags(declaration: type[Declaration]) -> set[str]:
    flags = set()
    for parameter in declaration.parameters():
        if isinstance(parameter.declared, Option) and not parameter.is_switch:
            flags |= {parameter.flag, parameter.declared.short}
    return flags


def _last_joined(declaration: type[Declaration], values: list[str]) -> list[str]:
    """A last argument that is a name or a text needs no quotes: `build thieves guild`."""
    arguments = [each for each in declaration.parameters() if not each.flag]
    if not arguments or len(values) <= len(arguments):
        return values
    if any(each.repeats for each in arguments) or not _may_hold_spaces(arguments[-1]):
        return values
    last = len(arguments) - 1
    return [*values[:last], " ".join(values[last:])]


def _may_hold_spaces(parameter: Parameter) -> bool:
    """Not a file, since a second word there is more likely a mistake than part of its name."""
    is_file = parameter.takes in (Takes.PATH, Takes.CONTENTS)
    return issubclass(parameter.type, str | Notation) and not is_file
