"""Running trials on every core.

A worker is this module run as a program. multiprocessing would import the caller's main module
again on Windows, and so run any script that uses warlog a second time.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from warlog.content.library import library_for
from warlog.domain.core.errors import Refused, WarlogError
from warlog.domain.model.game import Game
from warlog.domain.trials import SavedWorld, Trial, restored, try_once

FEWEST_EACH = 8
"""A worker takes as long to start as a few trials do, so none is started for fewer."""


class Job(NamedTuple):
    """Some trials from one starting point."""

    world: SavedWorld
    as_players_know_it: bool
    seeds: Sequence[int]

    def trials(self) -> Iterator[Trial]:
        for seed in self.seeds:
            world = restored(self.world)
            book = library_for(world.campaign.pack, *world.campaign.added_packs)
            yield try_once(Game(world, book), seed, as_players_know_it=self.as_players_know_it)


def run(job: Job, watch: Callable[[Iterable[Trial], int], Iterable[Trial]]) -> list[Trial]:
    """This process takes a share too, and `watch` is shown that one as the progress of them all."""
    count = max(1, min(os.cpu_count() or 1, len(job.seeds) // FEWEST_EACH))
    own, *others = (job._replace(seeds=list(job.seeds[start::count])) for start in range(count))
    with ExitStack() as running:
        workers = [_started(share, running) for share in others]
        trials = list(watch(own.trials(), len(own.seeds)))
        for worker in workers:
            trials += _results(worker)
    return trials


def _started(job: Job, running: ExitStack) -> subprocess.Popen[bytes]:
    """It is killed when the stack is left, so that Ctrl-C leaves none behind."""
    pipe = subprocess.PIPE
    command = [sys.executable, "-P", "-m", __name__]
    worker = running.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe))
    running.callback(worker.kill)
    assert worker.stdin
    worker.stdin.write(json.dumps(job).encode() + b"\n")
    worker.stdin.flush()
    return worker


def _results(worker: subprocess.Popen[bytes]) -> list[Trial]:
    answer, complaint = worker.communicate()
    if worker.returncode:
        raise Refused(f"A part of the forecast failed. {complaint.decode(errors='replace')}")
    return [Trial(*each) for each in json.loads(answer)]


def _work() -> None:
    try:
        job = Job(*json.loads(sys.stdin.buffer.readline()))
        json.dump(list(job.trials()), sys.stdout)
    except WarlogError as error:
        sys.exit(error.message)


if __name__ == "__main__":
    _work()
