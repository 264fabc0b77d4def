"""Asking a person for what a command lacks: the table's rolls, and what to do with old entries."""

from collections.abc import Callable

from warlog.application.history.misfits import Misfits, Rerunning
from warlog.application.report import Report
from warlog.cli.console.terminal import Terminal
from warlog.cli.syntax.parsing import Invocation
from warlog.cli.syntax.shorthand import within
from warlog.cli.syntax.words import split_at_prompt
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.dice.rolls import RollKind, RollsWanted, WantedRoll
from warlog.domain.core.dice.typed import looks_like_faces
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.values import plain_dashes
from warlog.domain.rules.commands import Command

_GIVING_UP = ("cancel", "quit", "exit")


def with_answers(
    do: Callable[[Declaration, list[str]], Report], command: Declaration, terminal: Terminal
) -> Report:
    """Each question is asked between attempts, so that no lock is held meanwhile.

    `do` is also handed the sentences that have been shown on the way.
    """
    shown: list[str] = []
    before_last_answer: Declaration | None = None
    while True:
        try:
            return do(command, shown)
        except RollsWanted as wanted:
            before_last_answer = wanted.answered(command, tuple(wanted.typed))
            _catch_up(wanted, shown, terminal)
            command = _with_a_roll(command, wanted, terminal)
        except Misfits as misfits:
            before_last_answer, command = _with_misfits_settled(misfits, terminal)
        except (Refused, Unreadable) as error:
            # A mistyped answer is asked for again, so that those before it are not lost.
            if before_last_answer is None:
                raise
            terminal.complain(error.message)
            command = before_last_answer
            before_last_answer = None


def _catch_up(wanted: RollsWanted, shown: list[str], terminal: Terminal) -> None:
    """Show what has led up to a roll. Each attempt plays the command from its start."""
    for text in wanted.so_far[len(shown) :]:
        terminal.say(text)
        shown.append(text)
    if wanted.unlabelled:
        terminal.say(wanted.unlabelled, "yellow")
    terminal.out.flush()


def _with_a_roll(command: Declaration, wanted: RollsWanted, terminal: Terminal) -> Declaration:
    roll = wanted.wanted[0]
    while True:
        faces = roll.faces_from(plain_dashes(terminal.ask(f"{wanted.question}: ")))
        if faces.casefold() in _GIVING_UP:
            raise Refused("Nothing was changed.")
        if looks_like_faces(faces):
            return wanted.answered(command, (*wanted.typed, f"{roll.label}={faces}"))
        terminal.complain(f"{_how_to_type(roll)} Type `cancel` to drop the command.")


def _how_to_type(roll: WantedRoll) -> str:
    if roll.kind in (RollKind.FATE, RollKind.SYMBOLS):
        return "Type each die as +, 0 or -, or a card as +1:2s1m."
    return "Type the numbers, with spaces or commas between them."


def _with_misfits_settled(error: Misfits, terminal: Terminal) -> tuple[Rerunning, Rerunning]:
    """The command before the last answer, and after it.

    A retyped entry may mend those after it, so they are not asked about until it has been tried.
    """
    command = error.refused
    for position, misfit in enumerate(error.misfits):
        rest = [each.entry for each in error.misfits[position:]]
        terminal.complain(f"This no longer fits: {misfit}")
        match _choice(terminal, len(rest)):
            case "s":
                command = command.skipping([misfit.entry])
            case "a":
                return command, command.skipping(rest)
            case "r":
                return command, command.retyping(misfit.entry, _retyped(terminal, misfit.encounter))
            case _:
                raise Refused("Nothing was changed.")
    return error.refused, command


def _choice(terminal: Terminal, left: int) -> str:
    choices = {"s": "[s]kip it", "a": f"skip [a]ll {left}", "r": "[r]etype it", "g": "[g]ive up"}
    if left == 1:
        del choices["a"]
    while True:
        answer = terminal.ask(f"{', '.join(choices.values())}? ").casefold()
        letter = "a" if answer == "skip all" else answer[:1]
        if letter in choices:
            return letter


def _retyped(terminal: Terminal, kind: str) -> Command:
    while True:
        try:
            if words := split_at_prompt(terminal.ask("In its place: ")):
                return Invocation().nested(within(kind, words))
        except (Refused, Unreadable) as error:
            terminal.complain(error.message)
