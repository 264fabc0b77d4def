"""The same lines at a prompt, or from a pipe, each kept as it is entered."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from warlog.cli.catalogue import FIRST_WORDS, declarations
from warlog.cli.streams import OutputLost, standard_input
from warlog.cli.tool import Tool
from warlog.cli.words import split, split_at_prompt
from warlog.domain.core.errors import Unreadable, WarlogError
from warlog.domain.model.world import World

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
        if desk.terminal.interactive and not desk.json:
            _converse(desk)
        else:
            _play_piped(desk, line)


def in_full(words: list[str], world: World | None) -> list[str]:
    """With `warlog` dropped from the front, and the running encounter's word put there."""
    words = words[1:] if words[:1] == ["warlog"] else words
    if world is None or world.encounter is None or not words:
        return words
    kind = world.encounter.kind
    if words[:2] == ["odds", "--"]:
        return [*words[:2], *in_full(words[2:], world)]
    verb = words[0].casefold()
    is_encounter_verb = verb not in FIRST_WORDS and f"{kind} {verb}" in declarations(kind)
    return [kind, *words] if is_encounter_verb else words


def _converse(desk: Desk) -> None:
    from warlog.cli.prompt import Prompt

    prompt = Prompt(desk)
    while True:
        try:
            desk.ctrl_c.end_command()
            typed = prompt.read()
            if typed.casefold() in _LEAVING:
                return
            _carry_out(desk, typed, split_at_prompt)
        except KeyboardInterrupt:
            desk.terminal.complain(desk.interrupted)
        except EOFError:
            return


def _play_piped(desk: Desk, line: Invocation) -> None:
    """Every line is played, even when nobody reads the answers any more."""
    for piped in line.reader.lines(standard_input(), "The input"):
        typed = piped.strip()
        if typed.casefold() in _LEAVING:
            return
        with suppress(OutputLost):
            _carry_out(desk, typed, split)
            desk.terminal.out.flush()
        if desk.ctrl_c.end_command():
            raise KeyboardInterrupt


def _carry_out(desk: Desk, text: str, splitter: Callable[[str], list[str]]) -> None:
    if not text or text.startswith("#"):
        return
    try:
        words = splitter(text)
        known = not words or (words[0] in FIRST_WORDS and words[0] != "odds")
        words = in_full(words, None if known else desk.world_if_any())
        if not words or words[0] in _NOT_INSIDE:
            raise Unreadable("This is the shell. Type a command, `help` or `quit`.")
        desk.execute(words)
    except WarlogError as error:
        desk.report(error, as_json=desk.json, aloud=False)


COMMANDS = (Shell,)
