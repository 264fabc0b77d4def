"""The Typer command for a declaration: its parser, help and completion."""

import inspect
import re
from functools import cache
from typing import Annotated, Any

import typer
from typer.main import get_command

from warlog.domain.core.declarations import Declaration, Option, Parameter
from warlog.domain.core.english import either


@cache
def typer_command(declaration: type[Declaration]) -> Any:
    """Values stay text here. The declaration validates them, the same way for every front end."""

    def command(**_: object) -> None: ...

    parameters = [_parameter(each) for each in declaration.parameters()]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    example = f"\b\nExample: warlog {declaration.example}"
    app.command(declaration.words.split()[-1], help=declaration.help(), epilog=example)(command)
    return get_command(app)


def help_text(declaration: type[Declaration]) -> str:
    """Typer's help, less the Python types and braces that it puts around arguments."""
    command = typer_command(declaration)
    context = command.make_context(f"warlog {declaration.words}", [], resilient_parsing=True)
    usage, _, rest = command.get_help(context).partition("\n\n")
    plain = re.sub(r"<(list\[str\]|str)>", lambda found: " " * len(found[0]), rest)
    return f"{re.sub('[{}]', '', usage)}\n\n{plain}"


def described(parameter: Parameter) -> str:
    choices = parameter.choices
    among = f" One of {either(choices)}." if 0 < len(choices) < 10 else ""
    return parameter.declared.help + among


def _parameter(parameter: Parameter) -> inspect.Parameter:
    declared = parameter.declared

    def complete(incomplete: str) -> list[str]:
        return [each for each in parameter.choices if each.startswith(incomplete)]

    shared: dict[str, Any] = {"help": described(parameter), "show_default": False}
    if parameter.choices:
        shared["autocompletion"] = complete
    if isinstance(declared, Option):
        flags = filter(None, (parameter.flag, declared.short))
        info = typer.Option(*flags, metavar=parameter.metavar or None, **shared)
    else:
        info = typer.Argument(metavar=parameter.metavar, **shared)
    gathers = parameter.repeats or issubclass(parameter.type, Declaration)
    kind: Any = bool if parameter.is_switch else list[str] if gathers else str
    default = inspect.Parameter.empty if parameter.required else False if kind is bool else None
    return inspect.Parameter(
        parameter.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=default,
        annotation=Annotated[kind, info],
    )
