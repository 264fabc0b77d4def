"""The standard streams, any of which may be closed, full, or a pipe that nobody reads."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO, cast

from warlog.domain.core.errors import Unreadable

# Windows reports a pipe with no reader as an invalid argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class OutputLost(Exception):
    """Nothing more can be printed. It says nothing about the campaign."""

    def __init__(self, code: int) -> None:
        super().__init__(os.strerror(code))
        self.reader_left = code in _CLOSED_PIPE
        """As `head` does when it has seen enough, which is no fault."""


class Outlet(io.TextIOBase):
    """A stream for output, in UTF-8, whose failure is told apart from any file's."""

    encoding = "utf-8"

    def __init__(self, stream: TextIO | None, *, may_fail_quietly: bool = False) -> None:
        """Python has None for a stream that was closed before it started."""
        if isinstance(stream, io.TextIOWrapper):
            # Windows would use its code page for a pipe, and add a return to every CSV row.
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
        self._stream = stream or io.StringIO()
        self._failure = None if stream else errno.EBADF
        self._may_fail_quietly = may_fail_quietly

    def write(self, text: str) -> int:
        with self._watched():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._watched():
            self._stream.flush()

    def close(self) -> None:
        """The stream is the program's, and stays open."""

    def isatty(self) -> bool:
        return self._stream.isatty()

    def fileno(self) -> int:
        return self._stream.fileno()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._failure = error.errno or errno.EIO
            # Python flushes again as it exits, and would change the exit status if that failed.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self._stream.fileno())
        if self._failure and not self._may_fail_quietly:
            raise OutputLost(self._failure)


def standard_input() -> io.RawIOBase:
    """Its bytes, since its encoding is still to be found out."""
    if sys.stdin is None:
        raise Unreadable("Standard input is closed, so there is nothing to read.")
    return cast("io.BufferedReader[io.FileIO]", sys.stdin.buffer).raw
