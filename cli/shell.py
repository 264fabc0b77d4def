"""The same lines at a prompt, or from a pipe, each kept as it is entered."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from warlog.cli.catalogue import FIRST_WORDS, declarations
from warlog.cli.tool import Tool
from warlog.cli.words import split
from warlog.domain.errors import Unreadable, WarlogError
from warlog.domain.world import World

if TYPE_CHECKING:
    from warlog.cli.desk import Desk
    from warlog.cli.parsing import Invocation

_LEAVING = ("quit", "exit")
_NOT_INSIDE = ("shell", "serve")


class Shell(Tool, words="shell", example="shell"):
    """Type commands at a prompt that knows the game. Plain `warlog` opens it too.

    Tab completes. In an encounter its group word can be left out, and an empty line settles an
    open check. With --json and piped input, each line is answered with one line of JSON.
    """

    def use(self, desk: Desk, line: Invocation) -> None:
        desk.by, desk.prompt = line.by, ""
        for typed in _prompted(desk) if desk.terminal.interactive and not desk.json else sys.stdin:
            text = typed.strip().removeprefix("\ufeff")
            if text.casefold() in _LEAVING:
                return
            if text and not text.startswith("#"):
                _carry_out(desk, text)
                desk.terminal.out.flush()


def in_full(words: list[str], world: World | None) -> list[str]:
    """With `warlog` dropped from the front, and the running encounter's word put there."""
    words = words[1:] if words[:1] == ["warlog"] else words
    if world is None or world.encounter is None or not words:
        return words
    kind = world.encounter.kind
    if words[:2] == ["odds", "--"]:
        return [*words[:2], *in_full(words[2:], world)]
    own = words[
        0
    ].casefold() not in FIRST_WORDS and f"{kind} {words[0].casefold()}" in declarations(kind)
    return [kind, *words] if own else words


def _carry_out(desk: Desk, text: str) -> None:
    try:
        words = split(text)
        known = not words or (words[0] in FIRST_WORDS and words[0] != "odds")
        words = in_full(
            words, None if known or not desk.has_campaign else desk.campaign.past().world
        )
        if not words or words[0] in _NOT_INSIDE:
            raise Unreadable("This is the shell. Type a command, `help` or `quit`.")
        desk.execute(words)
    except WarlogError as error:
        desk.report(error, as_json=desk.json, aloud=False)
    except KeyboardInterrupt:
        if not desk.terminal.interactive:
            raise
        desk.terminal.complain("\nCancelled.")


def _prompted(desk: Desk) -> Iterator[str]:
    from warlog.cli.prompt import Prompt

    return Prompt(desk).lines()
