"""The same lines at a prompt, or from a pipe, each kept as it is entered."""

from collections.abc import Callable
from contextlib import suppress

from warlog.cli.console.streams import OutputLost, standard_input
from warlog.cli.runner import CommandRunner, Tool
from warlog.cli.syntax.parsing import Invocation
from warlog.cli.syntax.shorthand import in_full
from warlog.cli.syntax.words import split, split_at_prompt
from warlog.domain.core.errors import Unreadable, WarlogError

_LEAVING = ("quit", "exit")
_NOT_INSIDE = ("shell", "serve")


class Shell(Tool, words="shell", example="shell"):
    """Type commands at a prompt that knows the game. Plain `warlog` opens it too.

    Tab completes. In an encounter its group word can be left out, and an empty line settles an
    open check. With --json and piped input, each line is answered with one line of JSON.
    """

    def use(self, runner: CommandRunner, invocation: Invocation) -> None:
        runner.by = invocation.options.by
        runner.replies.hint_prefix = ""
        if runner.replies.is_conversation:
            _converse(runner)
        else:
            _play_piped(runner, invocation)


def _converse(runner: CommandRunner) -> None:
    # Imported here, since prompt_toolkit is slow to load and a pipe has no use for it.
    from warlog.cli.tools.prompt import Prompt

    prompt = Prompt(runner.current, runner.terminal)
    while True:
        try:
            runner.ctrl_c.end_command()
            typed = prompt.read()
            if typed.casefold() in _LEAVING:
                return
            _carry_out(runner, typed, split_at_prompt)
        except KeyboardInterrupt:
            runner.terminal.complain(runner.after_ctrl_c)
        except EOFError:
            return


def _play_piped(runner: CommandRunner, invocation: Invocation) -> None:
    """Every line is played, even when nobody reads the answers any more."""
    for piped in invocation.reader.lines(standard_input(), "The input"):
        typed = piped.strip()
        if typed.casefold() in _LEAVING:
            return
        with suppress(OutputLost):
            _carry_out(runner, typed, split)
            runner.terminal.out.flush()
        if runner.ctrl_c.end_command():
            raise KeyboardInterrupt


def _carry_out(runner: CommandRunner, line: str, splitter: Callable[[str], list[str]]) -> None:
    if not line or line.startswith("#"):
        return
    try:
        words = in_full(splitter(line), runner.current.kind_at)
        if not words or words[0] in _NOT_INSIDE:
            raise Unreadable("This is the shell. Type a command, `help` or `quit`.")
        runner.execute(words)
    except WarlogError as error:
        if runner.replies.json:
            runner.replies.fail_in_json(error)
        else:
            runner.replies.fail_in_words(error)


COMMANDS = (Shell,)
