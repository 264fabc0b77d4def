"""`--help`: the commands by task, a group's commands, or one command."""

from typing import Any

from warlog.cli.catalogue import declarations
from warlog.cli.console.terminal import Terminal
from warlog.cli.syntax.shared_options import SHARED_OPTIONS
from warlog.cli.syntax.typer_commands import help_text
from warlog.projections.page import Block, Facts, Heading, Paragraph

TOPICS: dict[str, dict[str, str]] = {
    "Begin": {
        "new": "Found a campaign, or move a running one in",
        "demo": "Play the example campaign and print its chronicle",
        "hero": "Add, import, train, heal and retire heroes",
        "aspect pack": "Word the Stronghold's aspects; add house rules",
        "shell serve": "Play at a prompt, or in a browser",
    },
    "Look": {
        "show list": "Where things stand; what there is and what it costs",
        "next brief": "What is due now; what to read before an evening",
        "plan odds forecast": "What the pool can buy; chances; a mission's cost",
    },
    "Play a season": {
        "season threat scheme": "Start or end it; cancel a threat; declare a scheme",
        "gather trade reroll": "Roll the pool and improve it",
        "build muster": "Buy developments and units",
        "feed festival upkeep": "Feed the people and close upkeep",
        "mission": "Plan it, pick the party, start it, end it",
    },
    "Play an encounter": {
        "challenge": "The scenes before a mission's conflict",
        "skirmish infiltration": "Heroes in a fight; heroes past the guards",
        "diplomacy warfare": "Five issues; armies in the field",
        "battle overworld": "Tile battles; wars on a hex map",
        "auto": "Let warlog play a side",
        "invoke boost push mana": "Sway the open check",
        "redraw defend": "Roll it again; pick the defence",
        "ok absorb backlash": "Settle it, and take the harm",
        "stunt cast harm": "Use a stunt or a spell; deal harm by a ruling",
    },
    "Keep and mend the record": {
        "session note": "Evenings, and the table's own words",
        "npc thread hide reveal": "People, open plots and secrets",
        "undo redo": "Take back, and put back",
        "set amend": "Correct a figure; mend an old entry, or put one in",
        "merge rerun": "Join another copy; run its play again after ours",
        "mark goto lines": "Try a what-if, and come back",
        "log replay": "Read the entries, or an encounter",
        "why diff stats": "Trace a figure; compare two moments; charts and luck",
        "export": "Publish a session or the campaign",
    },
    "Files": {
        "backup check recover": "Copy, verify and salvage a campaign",
        "run dump load": "Run a script; the whole journal as JSON Lines",
    },
}
"""The overview: under each task, some first words and what they are for."""


def show_help(terminal: Terminal, words: str) -> None:
    """For a command's words, a group's first word, or no words at all."""
    if not words:
        terminal.blocks(_overview())
        return
    group = declarations(words.split()[0])
    if words in group:
        terminal.say(help_text(group[words]))
    if any(each.startswith(f"{words} ") for each in group):
        terminal.blocks([Facts({each.words: each.summary() for each in group.values()})])
        terminal.say(f"\n`warlog {words} COMMAND --help` has options and an example.")


def help_data(words: str) -> dict[str, Any]:
    """The same as `show_help`, for a program."""
    if not words:
        return {"help": TOPICS}
    group = declarations(words.split()[0]).values()
    return {"help": {each.words: each.help() for each in group if each.words.startswith(words)}}


def _overview() -> list[Block]:
    usage = "Usage: warlog COMMAND. A campaign manager for Wrath of the Autarch."
    more = "`warlog COMMAND --help` has an example. `warlog --install-completion` sets up Tab."
    blocks: list[Block] = [Paragraph(usage)]
    for topic, rows in (TOPICS | {"With any command": SHARED_OPTIONS}).items():
        blocks.append(Heading(topic))
        blocks.append(Facts({f"  {words:<22}": purpose for words, purpose in rows.items()}))
    return [*blocks, Paragraph(more)]
