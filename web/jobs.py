"""Long work. It runs in a thread of its own, so that other pages are not held up."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine, Iterable, Iterator
from typing import Any, TypeVar

from warlog.domain.core.errors import Refused

T = TypeVar("T")
Reply = dict[str, Any]

MOST_KEPT = 64
PATIENCE_SECONDS = 0.25
"""How long a request waits for the end before it answers with the progress."""
_KEY_BYTES = 12


class Job:
    """One piece of work, and how far it has got."""

    def __init__(self, work: Callable[["Job"], Coroutine[Any, Any, Reply]], writes: bool) -> None:
        self.key = secrets.token_hex(_KEY_BYTES)
        self.writes = writes
        self._done = 0
        self._steps = 0
        self._task = asyncio.create_task(work(self))

    @property
    def is_running(self) -> bool:
        return not self._task.done()

    def watch(self, steps: Iterable[T], count: int) -> Iterator[T]:
        """Pass on so many steps, and count them."""
        for done, step in enumerate(steps):
            self._done = done
            self._steps = count
            yield step

    async def reply(self) -> Reply:
        """What came of it, or else its progress."""
        await asyncio.wait([self._task], timeout=PATIENCE_SECONDS)
        if self.is_running:
            return {"job": self.key, "done": self._done, "steps": self._steps}
        return self._task.result()


class Jobs:
    """Those that are running, and the latest that have ended."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}

    def start(self, work: Callable[[Job], Coroutine[Any, Any, Reply]], *, writes: bool) -> Job:
        ended = [key for key, job in self._jobs.items() if not job.is_running]
        for key in ended[:-MOST_KEPT]:
            del self._jobs[key]
        job = Job(work, writes)
        self._jobs[job.key] = job
        return job

    def require_none_writing(self) -> None:
        """Waiting for the database's lock would stop every page."""
        if any(job.writes and job.is_running for job in self._jobs.values()):
            raise Refused("warlog is busy with a long change. Try again when it is done.")

    def __getitem__(self, key: str) -> Job:
        if key not in self._jobs:
            raise Refused(
                "The server has forgotten that work. See the chronicle for what was kept."
            )
        return self._jobs[key]
