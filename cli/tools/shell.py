"""The same lines at a prompt, or from a pipe, each kept as it is entered."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from warlog.cli.catalogue import FIRST_WORDS, declarations
from warlog.cli.console.streams import OutputLost, standard_input
from warlog.cli.syntax.words import split, split_at_prompt
from warlog.cli.tool import Tool
from warlog.domain.core.errors import Unreadable, WarlogError
from warlog.domain.model.world import World

if TYPE_CHECKING:
    from warlog.cli.runner import CommandRunner
    from warlog.cli.syntax.parsing import Invocation

_LEAVING = ("quit", "exit")
_NOT_INSIDE = ("shell", "serve")


class Shell(Tool, words="shell", example="shell"):
    """Type commands at a prompt that knows the game. Plain `warlog` opens it too.

    Tab completes. In an encounter its group word can be left out, and an empty line settles an
    open check. With --json and piped input, each line is answered with one line of JSON.
    """

    def use(self, runner: CommandRunner, line: Invocation) -> None:
        runner.by, runner.prompt = line.by, ""
        if runner.terminal.interactive and not runner.json:
            _converse(runner)
        else:
            _play_piped(runner, line)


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


def _converse(runner: CommandRunner) -> None:
    from warlog.cli.tools.prompt import Prompt

    prompt = Prompt(runner)
    while True:
        try:
            runner.ctrl_c.end_command()
            typed = prompt.read()
            if typed.casefold() in _LEAVING:
                return
            _carry_out(runner, typed, split_at_prompt)
        except KeyboardInterrupt:
            runner.terminal.complain(runner.interrupted)
        except EOFError:
            return


def _play_piped(runner: CommandRunner, line: Invocation) -> None:
    """Every line is played, even when nobody reads the answers any more."""
    for piped in line.reader.lines(standard_input(), "The input"):
        typed = piped.strip()
        if typed.casefold() in _LEAVING:
            return
        with suppress(OutputLost):
            _carry_out(runner, typed, split)
            runner.terminal.out.flush()
        if runner.ctrl_c.end_command():
            raise KeyboardInterrupt


def _carry_out(runner: CommandRunner, text: str, splitter: Callable[[str], list[str]]) -> None:
    if not text or text.startswith("#"):
        return
    try:
        words = splitter(text)
        known = not words or (words[0] in FIRST_WORDS and words[0] != "odds")
        words = in_full(words, None if known else runner.world_if_any())
        if not words or words[0] in _NOT_INSIDE:
            raise Unreadable("This is the shell. Type a command, `help` or `quit`.")
        runner.execute(words)
    except WarlogError as error:
        runner.report(error, as_json=runner.json, aloud=False)


COMMANDS = (Shell,)
