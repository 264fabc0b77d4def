"""`--help`: the commands by task, a group's commands, or one command."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from warlog.cli.catalogue import declarations
from warlog.cli.syntax.typer_commands import help_text
from warlog.projections.page import Block, Facts, Heading, Paragraph

if TYPE_CHECKING:
    from warlog.cli.runner import CommandRunner
    from warlog.cli.syntax.parsing import Invocation

TOPICS: dict[str, dict[str, str]] = {
    "Begin": {
        "new": "Found a campaign, or move a running one in",
        "demo": "Play the example campaign and print its chronicle",
        "hero": "Add, import, train and heal heroes",
        "shell serve": "Play at a prompt, or in a browser",
    },
    "Look": {
        "show list": "Where things stand; what there is and what it costs",
        "next": "What is due, and what can be done now",
        "plan odds": "What the pool can buy; exact chances",
    },
    "Play a season": {
        "season": "Start, pass or end it",
        "threat scheme": "Cancel a threat; declare the Autarch's scheme",
        "gather trade reroll": "Roll the pool and improve it",
        "build muster": "Buy developments and units",
        "feed festival upkeep": "Feed the people and close upkeep",
        "mission": "Plan it, pick the party, start it, end it",
        "aspect": "Word campaign and Stronghold aspects",
    },
    "Play an encounter": {
        "challenge": "The scenes before a mission's conflict",
        "skirmish infiltration": "Heroes in a fight; heroes past the guards",
        "diplomacy warfare": "Five issues; armies in the field",
        "battle overworld": "Tile battles; wars on a hex map",
        "invoke boost push": "Sway the open check",
        "redraw mana": "Roll it again; pour in more mana",
        "ok absorb backlash": "Settle it, and take the harm",
        "stunt cast": "Use a stunt or a spell",
    },
    "Keep and mend the record": {
        "session note hide": "Evenings, and the table's own words",
        "undo redo": "Take back, and put back",
        "set amend": "Correct a figure, or an old entry",
        "mark goto lines": "Try a what-if, and come back",
        "log replay": "Read the entries, or an encounter",
        "why diff stats": "Trace a figure; compare two moments; charts and luck",
        "export": "Publish a session or the campaign",
    },
    "Files": {
        "run": "Run a script, all or nothing",
        "backup check recover": "Copy, verify and salvage a campaign",
        "dump load": "The whole journal as JSON Lines",
    },
}
SHARED_OPTIONS = {
    "-c FILE": "The campaign. Else $WARLOG_CAMPAIGN, else the only *.warlog here",
    "--json": "Print one JSON object",
    "--dry-run": "Show what play or a script would do, and keep nothing",
    "--by NAME": "Who is typing, for the audit",
    "--encoding NAME": "How a file or piped input was saved, if it is not Unicode",
    "--expect ENTRY": "Refuse if play has moved on from that entry",
}


def show_help(runner: CommandRunner, line: Invocation) -> dict[str, Any] | None:
    if not (line.words or line.help or line.json) and runner.terminal.interactive:
        return runner.carry_out(line.reread(["shell"]))
    group = declarations(line.words.partition(" ")[0])
    if runner.json:
        wanted = (each for words, each in group.items() if words.startswith(line.words))
        return {"help": {each.words: each.help() for each in wanted} if line.words else TOPICS}
    if line.words in group:
        runner.terminal.say(help_text(group[line.words]))
    if line.words and set(group) - {line.words} and " " not in line.words:
        runner.terminal.blocks([Facts({words: each.summary() for words, each in group.items()})])
        runner.terminal.say(f"\n`warlog {line.words} COMMAND --help` has options and an example.")
    if not line.words:
        runner.terminal.blocks(_overview())
    return None


def _overview() -> list[Block]:
    blocks: list[Block] = [
        Paragraph("Usage: warlog COMMAND. A campaign manager for Wrath of the Autarch.")
    ]
    for topic, rows in (TOPICS | {"With any command": SHARED_OPTIONS}).items():
        blocks += [Heading(topic), Facts({f"  {words:<22}": what for words, what in rows.items()})]
    more = "`warlog COMMAND --help` has an example. `warlog --install-completion` sets up Tab."
    return [*blocks, Paragraph(more)]
