"""The files that are made from the program. Run it to write them."""

import tempfile
from functools import partial
from pathlib import Path

from tests.program import ROOT, warlog
from warlog.application import catalogue
from warlog.cli.catalogue import declarations
from warlog.cli.help import TOPICS
from warlog.cli.syntax.shared_options import SHARED_OPTIONS
from warlog.cli.syntax.typer_commands import described
from warlog.domain.core.names import slug
from warlog.domain.encounters import KINDS
from warlog.projections.command_line import quoted

MADE = "<!-- Made by scripts/generate. -->\n"


def tasks():
    """Each page of the reference, with its first words. Each kind of encounter has one of its own."""
    for topic, purposes in TOPICS.items():
        words = " ".join(purposes).split()
        yield topic, [word for word in words if word not in KINDS]
        yield from ((word.title(), [word]) for word in words if word in KINDS)


def index():
    rows = ["# Commands", "", "| Task | Commands that begin with |", "|---|---|"]
    for title, words in tasks():
        rows.append(f"| [{title}](commands/{slug(title)}.md) | {', '.join(f'`{word}`' for word in words)} |")
    rows += ["", "With any command:", "", "| Option | Meaning |", "|---|---|"]
    rows += [f"| `{flag}` | {meaning} |" for flag, meaning in SHARED_OPTIONS.items()]
    return MADE + "\n".join(rows) + "\n"


def reference(title, words):
    rows = [f"# Commands: {title.lower()}", ""]
    rows += ["[All the commands](../commands.md). The last column of each table is the field's name in"]
    rows += ["[Python](../programs.md#python)."]
    for word in words:
        for _, command in sorted(declarations(word).items()):
            rows += _section(command)
    return MADE + "\n".join(rows) + "\n"


def _section(command):
    rows = ["", f"## {command.words}", "", command.help(), "", f"    warlog {command.example}"]
    if command.parameters():
        rows += ["", "| | Meaning | Field |", "|---|---|---|"]
    for parameter in command.parameters():
        cells = [f"`{_usage(parameter)}`", described(parameter), f"`{parameter.name}`"]
        escaped = [cell.replace("|", "\\|") for cell in cells]
        rows.append("| " + " | ".join(escaped) + " |")
    return rows


def _usage(parameter):
    usage = f"{parameter.flag} {parameter.metavar}".strip()
    if parameter.many and not usage.endswith("..."):
        usage += "..."
    is_optional_argument = not (parameter.flag or parameter.required)
    return f"[{usage}]" if is_optional_argument else usage


def example_log():
    with tempfile.TemporaryDirectory() as folder:
        file = quoted(str(Path(folder, "demo.warlog")))
        return MADE + warlog(f"demo {file}", f"-c {file} export --session 5").out


def commands_stub():
    """What editors and type checkers read in place of application/commands.py, which loads its names lazily."""
    commands = {catalogue.class_name(words): each for words, each in sorted(catalogue.every_declaration().items())}
    rows = ["# Made by scripts/generate.", "# ruff: noqa", "# fmt: off", ""]
    rows += [f"from {each.__module__} import {each.__name__} as {name}" for name, each in commands.items()]
    rows += ["", "__all__ = ["]
    rows += [f'    "{name}",' for name in commands]
    rows.append("]")
    return "\n".join(rows) + "\n"


GENERATED = {
    ROOT / "docs/commands.md": index,
    **{ROOT / f"docs/commands/{slug(title)}.md": partial(reference, title, words) for title, words in tasks()},
    ROOT / "docs/example-log.md": example_log,
    ROOT / "application/commands.pyi": commands_stub,
}

if __name__ == "__main__":
    for path, make in GENERATED.items():
        path.write_text(make(), "utf-8")
