"""The pages of the manual that are made from the program. Run it to write them."""

import tempfile
from pathlib import Path

from tests.program import ROOT, warlog
from warlog.cli.catalogue import declarations
from warlog.cli.help import SHARED_OPTIONS, TOPICS
from warlog.cli.syntax.typer_commands import described
from warlog.projections.command_line import quoted

MADE = "<!-- Made by scripts/generate. -->\n"


def reference():
    lines = ["# Commands", "", "With any command:", "", "| Option | Meaning |", "|---|---|"]
    lines += [f"| `{flag}` | {meaning} |" for flag, meaning in SHARED_OPTIONS.items()]
    lines += ["", "The last column of each table is the field's name in [Python](programs.md#python)."]
    for topic, rows in TOPICS.items():
        lines += ["", f"## {topic}"]
        for word in " ".join(rows).split():
            for _, command in sorted(declarations(word).items()):
                lines += _section(command)
    return MADE + "\n".join(lines) + "\n"


def _section(command):
    yield from ("", f"### {command.words}", "", command.help(), "", f"    warlog {command.example}")
    if command.parameters():
        yield from ("", "| | Meaning | Field |", "|---|---|---|")
    for each in command.parameters():
        typed = " ".join(filter(None, [each.flag, each.metavar])) + "..." * each.many
        typed = typed if each.flag or each.required else f"[{typed}]"
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in (f"`{typed}`", described(each), f"`{each.name}`")) + " |"


def example_log():
    with tempfile.TemporaryDirectory() as folder:
        file = quoted(str(Path(folder, "demo.warlog")))
        return MADE + warlog(f"demo {file}", f"-c {file} export --session 5").out


PAGES = {ROOT / "docs/commands.md": reference, ROOT / "docs/example-log.md": example_log}

if __name__ == "__main__":
    for path, make in PAGES.items():
        path.write_text(make(), "utf-8")
