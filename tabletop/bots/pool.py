"""Plays numbered games in several worker processes."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic, sleep
from typing import Generic, TypeVar

from tabletop.bots.worker import Job, Worker
from tabletop.core.errors import BadInput

T = TypeVar("T")
_MOST_ON_WINDOWS = 61


def worker_count(wanted: int | None) -> int:
    """No more than one a core: more would be no faster, and each takes memory."""
    cores = os.cpu_count() or 1
    return min(wanted or cores, cores, _MOST_ON_WINDOWS if sys.platform == "win32" else cores)


class Pool(Generic[T]):
    """Calls `play` with each of `numbers`, in batches of the size given. `play` must pickle."""

    def __init__(self, play: Callable[[int], T], numbers: range, workers: int, batch: int) -> None:
        self._workers = [Worker(play) for _ in range(min(worker_count(workers), len(numbers)))]
        self._batches = deque(numbers[at : at + batch] for at in range(0, len(numbers), batch))
        self._jobs: deque[tuple[Worker, Job[list[T]]]] = deque()

    @property
    def running(self) -> bool:
        return bool(self._batches or self._jobs)

    def collect(self, queued: int) -> Iterator[T]:
        """The results that are ready, in order. Each worker is left with `queued` batches to do.

        It never waits. Raises `BadInput` if a worker fails.
        """
        while self._jobs and (results := self._jobs[0][1].result):
            self._jobs.popleft()
            yield from results
        if failed := next((job for _, job in self._jobs if job.failed), None):
            self.stop()
            error = failed.future.exception()
            raise BadInput(f"The run stopped before its end: {error}.") from error
        busy = [worker for worker, job in self._jobs if not job.future.done()]
        for worker in self._workers * queued:
            if worker in busy:
                busy.remove(worker)
            elif self._batches:
                batch = self._batches.popleft()
                self._jobs.append((worker, worker.submit(partial(_play_all, batch))))

    def stop(self) -> None:
        self._batches.clear()
        self._jobs.clear()
        for worker in self._workers:
            worker.stop()


def _play_all(numbers: range, play: Callable[[int], T]) -> list[T]:
    return [play(number) for number in numbers]


def on_all_cores(play: Callable[[int], T], count: int, workers: int | None = None) -> Iterator[T]:
    """`play(0)`, `play(1)` and so on, in order. Closing the iterator ends the workers."""
    workers, done, began = min(worker_count(workers), count), 0, monotonic()
    # A short run is over before workers could start.
    while done < count and (workers == 1 or monotonic() - began < 0.3):
        yield play(done)
        done += 1
    pool = Pool(play, range(done, count), workers, batch=max(1, done // 3))
    try:
        while pool.running:
            yield from pool.collect(queued=2)
            sleep(0.01)
    finally:
        pool.stop()
