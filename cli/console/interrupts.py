"""Ctrl-C, put off until it can do no harm.

Python raises KeyboardInterrupt wherever it happens to be. A module that is half imported, or a
validator that is half built, stays broken for as long as the shell is open.
"""

import signal
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer
from time import monotonic
from traceback import walk_stack
from types import FrameType

RETRY_SECONDS = 0.005
PATIENCE_SECONDS = 3.0
"""After this it strikes anywhere, since a server that has stopped answering never returns."""

_DELICATE = (
    "contextlib",
    "importlib",
    "pydantic",
    "rich.console",
    "sqlalchemy",
    "warlog.store.database",
)


class CtrlC:
    """The handler. One that comes at a bad time is pressed again by a timer, until it is safe."""

    def __init__(self) -> None:
        self.too_late = False
        """Set once a command's change is kept, so that the user is sure to hear of it."""
        self._retry: Timer | None = None
        self._pressed_at: float | None = None

    @contextmanager
    def handled(self) -> Iterator[None]:
        """A handler that someone else has set, or a Ctrl-C that is ignored, is left alone."""
        if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
            yield
            return
        signal.signal(signal.SIGINT, self._on_signal)
        try:
            yield
        finally:
            self._stop_waiting()
            signal.signal(signal.SIGINT, signal.default_int_handler)

    def end_command(self) -> bool:
        """Start afresh for the next. Returns whether one was still waiting, which is dropped."""
        was_waiting = self._stop_waiting() is not None
        self.too_late = False
        return was_waiting

    def _stop_waiting(self) -> float | None:
        """Returns when the one that was waiting was pressed."""
        if self._retry:
            self._retry.cancel()
        pressed_at = self._pressed_at
        self._pressed_at = None
        return pressed_at

    def _on_signal(self, _: int, frame: FrameType | None) -> None:
        pressed_at = self._stop_waiting() or monotonic()
        must_wait = self.too_late or _is_delicate(frame)
        if not must_wait or monotonic() - pressed_at > PATIENCE_SECONDS:
            raise KeyboardInterrupt
        self._pressed_at = pressed_at
        self._retry = Timer(RETRY_SECONDS, interrupt_main)
        self._retry.start()


def _is_delicate(frame: FrameType | None) -> bool:
    modules = (each.f_globals.get("__name__", "") for each, _ in walk_stack(frame))
    return any(module.startswith(_DELICATE) for module in modules)
