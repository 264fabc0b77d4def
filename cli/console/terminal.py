"""Drawing blocks and sentences in a terminal. Users' text is never markup.

Rich is imported only where it is used, so that plain output need not wait for it to load.
"""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from time import monotonic
from typing import TYPE_CHECKING, Any, TextIO, TypeVar

from warlog.cli.console.styles import style_of, style_of_sentence
from warlog.domain.core.values import printable
from warlog.projections import page
from warlog.projections.maps import Map
from warlog.projections.narration import Sentence, Weight, detail
from warlog.projections.page import Block

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress

    from warlog.cli.console.tables import Tabular

T = TypeVar("T")

PATIENCE_SECONDS = 1.0
"""How long work may take before a bar shows its progress."""


class Terminal:
    """Where answers go, and where complaints and questions go."""

    def __init__(self, out: TextIO, err: TextIO, *, interactive: bool = False) -> None:
        self.out = out
        self.err = err
        self.interactive = interactive
        """Whether there is someone to ask."""

    @cached_property
    def _console(self) -> "Console":
        from rich.console import Console

        # Rich leaves the classic Windows console's last column empty. A pipe or a file needs none.
        is_classic = None if self.out.isatty() else False
        return Console(
            file=self.out, markup=False, emoji=False, highlight=False, legacy_windows=is_classic
        )

    def say(self, text: str, style: str = "") -> None:
        """The text is left for the terminal to wrap, so that a command in it can be pasted."""
        if style and self.out.isatty() and not os.environ.get("NO_COLOR"):
            self._console.print(printable(text), style=style, soft_wrap=True)
        else:
            self.out.write(printable(text) + "\n")

    def complain(self, text: str) -> None:
        """On standard error."""
        self.err.write(printable(text) + "\n")

    def json(self, data: dict[str, Any]) -> None:
        """It is sent at once, since a program may be waiting for it."""
        self.out.write(json.dumps(data) + "\n")
        self.out.flush()

    def ask(self, question: str) -> str:
        """The end of input is taken for Ctrl-C."""
        self.err.write(printable(question))
        self.err.flush()
        answer = sys.stdin.buffer.readline()
        if not answer:
            raise KeyboardInterrupt
        return answer.decode(errors="replace").strip()

    def sentences(self, sentences: Iterable[Sentence], margin: str = "") -> None:
        """The `margin` stands before the first, and the rest are indented to match."""
        for sentence in sentences:
            text = sentence.marked
            for part in text.split("\n"):
                self.say(margin + part, style_of_sentence(sentence))
                margin = " " * len(margin)

    def passage(self, entry: int, sentences: Iterable[Sentence]) -> None:
        """An entry's sentences, beside its number."""
        self.sentences(sentences, f"#{entry:<5}")

    def blocks(self, blocks: Iterable[Block]) -> None:
        """Each is drawn as it comes, so a long answer is never held whole."""
        previous = None
        for block in blocks:
            if page.is_empty(block):
                continue
            if previous and not _runs_on(previous, block):
                self.say("")
            self._block(block)
            previous = block

    def progress(self, steps: Iterable[T], total: int, what: str) -> Iterator[T]:
        """Pass the steps on, with a bar once they have taken more than a second."""
        waiting = iter(steps)
        began = monotonic()
        for done, step in enumerate(waiting, start=1):
            yield step
            if monotonic() - began > PATIENCE_SECONDS and self.err.isatty():
                with self._bar() as bar:
                    yield from bar.track(waiting, total or None, completed=done, description=what)

    @contextmanager
    def _bar(self) -> Iterator["Progress"]:
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(file=self.err), transient=True, redirect_stdout=False) as bar:
            yield bar

    def _block(self, block: Block) -> None:
        match block:
            case page.Heading(text, level):
                self.say(text, "bold underline" if level == 1 else "bold")
            case page.Paragraph(text):
                self.say(text, style_of(text))
            case page.Quote(text, secret):
                self.sentences([Sentence(text, Weight.NOTE, secret)], "  ")
            case page.Bullets() | page.Facts() | page.Table():
                self._table(block)
            case page.Chart():
                self.say(block.title, "bold")
                self._table(block)
            case page.Passage(entry, sentences, aside):
                self.passage(entry, [detail(aside), *sentences] if aside else sentences)
            case Map():
                self.sentences(map(Sentence, block.drawing))
            case page.Pause() if self.interactive:
                self.ask("Enter for the next step, Ctrl-C to stop. ")

    def _table(self, block: "Tabular") -> None:
        """Rich does the styling, since the classic Windows console takes no escape codes."""
        from warlog.cli.console.tables import laid_out

        for text in laid_out(block, self._console):
            if self._console.is_terminal:
                self._console.print(text, soft_wrap=True)
            else:
                self.out.write(text.plain + "\n")


def _runs_on(previous: Block, block: Block) -> bool:
    """No gap is left after a heading, or between two entries of the log."""
    if isinstance(previous, page.Heading):
        return True
    return isinstance(previous, page.Passage) and isinstance(block, page.Passage)
