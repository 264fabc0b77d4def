"""Drawing blocks and lines in a terminal. Users' text is never markup."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from time import monotonic
from typing import TYPE_CHECKING, Any, TextIO, TypeVar

from warlog.domain.core.values import printable
from warlog.projections import page
from warlog.projections.maps import Map
from warlog.projections.narration import Sentence, Weight
from warlog.projections.page import Block, tone_of

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

T = TypeVar("T")

BAR_WIDTH = 24
PATIENCE_SECONDS = 1.0

_STYLES = {"good": "green", "bad": "red", "dim": "dim", "strong": "bold", "": ""}
_WEIGHTS = {Weight.HEADLINE: "bold", Weight.STORY: "", Weight.DETAIL: "dim", Weight.NOTE: "italic"}


class Terminal:
    def __init__(self, out: TextIO, err: TextIO, *, interactive: bool = False) -> None:
        self.out, self.err = out, err
        self.interactive = interactive
        """Whether there is someone to ask."""

    @cached_property
    def _console(self) -> "Console":
        from rich.console import Console

        return Console(file=self.out, markup=False, emoji=False, highlight=False)

    def say(self, text: str, style: str = "") -> None:
        """One line, left for the terminal to wrap, so that a command in it can be pasted."""
        if style and self.out.isatty() and not os.environ.get("NO_COLOR"):
            self._console.print(printable(text), style=style, soft_wrap=True)
        else:
            self.out.write(printable(text) + "\n")

    def complain(self, text: str) -> None:
        self.err.write(printable(text) + "\n")

    def json(self, data: dict[str, Any]) -> None:
        self.out.write(json.dumps(data) + "\n")
        self.out.flush()

    def ask(self, question: str) -> str:
        self.err.write(printable(question))
        self.err.flush()
        if not (answer := sys.stdin.buffer.readline()):
            raise KeyboardInterrupt
        return answer.decode(errors="replace").strip()

    def lines(self, lines: Iterable[Sentence], first: str = "") -> None:
        for line in lines:
            for part in (
                "(secret) " * (line.secret and line.weight is Weight.NOTE) + line.text
            ).split("\n"):
                self.say(first + part, "yellow" if line.warns else _WEIGHTS[line.weight])
                first = " " * len(first)

    def blocks(self, blocks: Iterable[Block]) -> None:
        previous = None
        for block in blocks:
            if page.is_empty(block):
                continue
            runs_on = isinstance(previous, page.Heading) or {type(previous), type(block)} == {
                page.Passage
            }
            if previous and not runs_on:
                self.say("")
            self._block(block)
            previous = block

    def progress(self, steps: Iterable[T], total: int, what: str) -> Iterator[T]:
        """Pass the steps on, with a bar once they have taken more than a second."""
        waiting, began, done = iter(steps), monotonic(), 0
        for done, step in enumerate(waiting, start=1):
            yield step
            if monotonic() - began > PATIENCE_SECONDS and self.err.isatty():
                with self._bar() as bar:
                    yield from bar.track(waiting, total or None, completed=done, description=what)

    @contextmanager
    def _bar(self) -> Iterator[Any]:
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(file=self.err), transient=True, redirect_stdout=False) as bar:
            yield bar

    def _block(self, block: Block) -> None:
        match block:
            case page.Heading(text, level):
                self.say(text, "bold underline" if level == 1 else "bold")
            case page.Paragraph(text):
                self.say(text, _STYLES[tone_of(text)])
            case page.Quote(text, secret):
                self.lines([Sentence(text, Weight.NOTE, secret)], "  ")
            case page.Bullets(items):
                self._table((), [("-", item) for item in items], gap=1)
            case page.Facts():
                self._table((), [(page.Dim(label), value) for label, value in block.pairs])
            case page.Table(_, [[page.Pasteable(), _], *_] as rows):
                self._commands(rows)
            case page.Table(headers, rows):
                self._table(headers, rows)
            case page.Chart():
                self.say(block.title, "bold")
                self._table((), list(_bars(block)))
            case page.Passage(entry, lines, aside):
                self.lines(
                    [*[Sentence(aside, Weight.DETAIL)] * bool(aside), *lines], f"#{entry:<5}"
                )
            case Map():
                self.lines(map(Sentence, block.drawing))
            case page.Pause() if self.interactive:
                self.ask("Enter for the next step, Ctrl-C to stop. ")

    def _table(self, headers: Iterable[str], rows: Iterable[Iterable[str]], gap: int = 2) -> None:
        from rich.table import Column, Table
        from rich.text import Text

        cells = [[Text(printable(cell), _STYLES[tone_of(cell)]) for cell in row] for row in rows]
        titles = [*headers] or [""] * len(cells[0])
        used = [n for n in range(len(titles)) if any(row[n] for row in cells)]
        columns = [Column(Text(titles[n]), overflow="fold") for n in used]
        table = Table(
            *columns, box=None, show_header=any(titles), pad_edge=False, padding=(0, gap, 0, 0)
        )
        for row in cells:
            table.add_row(*(row[n] for n in used))
        for segments in self._console.render_lines(table, pad=False):
            line = Text.assemble(*((text, style or "") for text, style, _ in segments))
            line.rstrip()
            self._print(line)

    def _commands(self, rows: Sequence[Sequence[str]]) -> None:
        """A command is never broken. One too long for its column has its summary below it."""
        from rich.cells import cell_len
        from rich.text import Text

        width = self._console.width
        lengths = [cell_len(command) for command, _ in rows]
        indent = max((length for length in lengths if length <= width // 2), default=2) + 2
        for (command, summary), length in zip(rows, lengths, strict=True):
            lead = printable(command) + " " * (indent - length)
            if length + 2 > indent:
                self.say(command)
                lead = " " * indent
            for part in Text(printable(summary), "dim").wrap(self._console, width - indent):
                part.rstrip()
                self._print(Text.assemble(lead, part))
                lead = " " * indent

    def _print(self, line: "Text") -> None:
        """Rich does the styling, since the classic Windows console takes no escape codes."""
        if self._console.is_terminal:
            self._console.print(line, soft_wrap=True)
        else:
            self.out.write(line.plain + "\n")


def _bars(chart: page.Chart) -> Iterator[tuple[str, str, str]]:
    scale = max(1, -(-max(map(abs, chart.values), default=0) // BAR_WIDTH))
    for label, value in zip(chart.labels, chart.values, strict=True):
        bar = ("#" if value > 0 else "-") * -(-abs(value) // scale)
        yield page.Dim(label), f"{value:>3}", page.by_sign(bar, value)
