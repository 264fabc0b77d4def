"""The Typer command for a declaration: its parser, help and completion."""

import inspect
import re
from functools import cache
from typing import Annotated, Any

import typer
from typer.core import TyperCommand
from typer.main import get_command

from warlog.domain.core.declarations import Declaration, Option, Parameter, Takes
from warlog.domain.core.english import either

MOST_CHOICES_LISTED = 9


@cache
def typer_command(declaration: type[Declaration]) -> TyperCommand:
    """Values stay text here. The declaration validates them, the same way for every front end."""

    def command(**_: object) -> None: ...

    # Typer learns of parameters only from a function's signature.
    parameters = [_parameter(each) for each in declaration.parameters()]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    example = f"\b\nExample: warlog {declaration.example}"
    app.command(declaration.words.split()[-1], help=declaration.help(), epilog=example)(command)
    built = get_command(app)
    assert isinstance(built, TyperCommand)
    return built


def help_text(declaration: type[Declaration]) -> str:
    """Typer's help, less the Python types and braces that it puts around arguments."""
    command = typer_command(declaration)
    context = command.make_context(f"warlog {declaration.words}", [], resilient_parsing=True)
    usage, _, rest = command.get_help(context).partition("\n\n")
    usage = re.sub("[{}]", "", usage)
    rest = re.sub(r"<(list\[str\]|str)>", lambda found: " " * len(found[0]), rest)
    return f"{usage}\n\n{rest}"


def described(parameter: Parameter) -> str:
    """Its help, with its choices if they are few."""
    if 0 < len(parameter.choices) <= MOST_CHOICES_LISTED:
        return f"{parameter.declared.help} One of {either(parameter.choices)}."
    return parameter.declared.help


def _parameter(parameter: Parameter) -> inspect.Parameter:
    return inspect.Parameter(
        parameter.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=_default(parameter),
        annotation=Annotated[_parsed_as(parameter), _option_or_argument(parameter)],
    )


def _default(parameter: Parameter) -> object:
    if parameter.required:
        return inspect.Parameter.empty
    return False if parameter.is_switch else None


def _parsed_as(parameter: Parameter) -> type:
    if parameter.is_switch:
        return bool
    if parameter.repeats or parameter.takes is Takes.COMMAND:
        return list[str]
    return str


def _option_or_argument(parameter: Parameter) -> object:
    def complete(incomplete: str) -> list[str]:
        return [each for each in parameter.choices if each.startswith(incomplete)]

    settings: dict[str, Any] = {"help": described(parameter), "show_default": False}
    if parameter.choices:
        settings["autocompletion"] = complete
    if not isinstance(parameter.declared, Option):
        return typer.Argument(metavar=parameter.metavar, **settings)
    flags = [flag for flag in (parameter.flag, parameter.declared.short) if flag]
    return typer.Option(*flags, metavar=parameter.metavar or None, **settings)
