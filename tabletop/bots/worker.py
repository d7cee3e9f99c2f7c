"""Runs slow jobs in another process, so that the window never waits for one."""

import math
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from time import monotonic
from typing import Any, Generic, TypeVar

from tabletop.core.log import log_once

T = TypeVar("T")
START_UP = 5.0
"""The seconds added to the first deadline, for the process to load."""


class JobFailed(Exception):
    """A job raised an exception, whose traceback is in a note. The worker can take more jobs."""


@dataclass(frozen=True)
class Job(Generic[T]):
    future: Future[T]
    deadline: float
    clock: Callable[[], float]

    @property
    def result(self) -> T | None:
        """`None` until it is ready, and for ever if the job fails."""
        return self.future.result() if self.future.done() and not self.failed else None

    @property
    def failed(self) -> bool:
        """The job raised an exception or missed its deadline, or its process died."""
        if self.future.done():
            return self.future.cancelled() or self.future.exception() is not None
        return self.clock() > self.deadline

    @property
    def lost_worker(self) -> bool:
        """It failed in a way that leaves its process dead or stuck."""
        raised = self.future.done() and not self.future.cancelled() and self.future.exception()
        return self.failed and not isinstance(raised, JobFailed)


class Worker:
    """One process, which starts when it is first needed, and again after `stop`."""

    def __init__(self, argument: object, clock: Callable[[], float] = monotonic) -> None:
        """`argument`, such as a game, is sent to the process once and passed to every job."""
        self._argument, self._clock = argument, clock
        self._running: tuple[BaseProcess, Any, ThreadPoolExecutor] | None = None
        self._ready_by = 0.0

    @property
    def pid(self) -> int | None:
        return self._running[0].pid if self._running else None

    def submit(self, function: Callable[[Any], T], seconds: float = math.inf) -> Job[T]:
        """`function` must pickle."""
        try:
            _, pipe, thread = self._running or self._start()
        except OSError as error:
            future: Future[T] = Future()
            future.set_exception(error)
        else:
            future = thread.submit(self._call, pipe, function)
            future.add_done_callback(self._has_loaded)
        return Job(future, max(self._clock(), self._ready_by) + seconds, self._clock)

    def stop(self) -> None:
        if self._running:
            process, pipe, thread = self._running
            self._running = None
            process.kill()
            process.join()
            thread.shutdown(cancel_futures=True)
            pipe.close()

    def _start(self) -> tuple[BaseProcess, Any, ThreadPoolExecutor]:
        # The bots' matrices are small. More threads only spin, and starve the window of its core.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), daemon=True)
        process.start()
        far_end.close()
        # A pipe blocks when the far end is slow, so a thread does all the sending and waiting.
        thread = ThreadPoolExecutor(1)
        thread.submit(self._send_argument, process, pipe)
        self._running, self._ready_by = (process, pipe, thread), self._clock() + START_UP
        return self._running

    def _send_argument(self, process: BaseProcess, pipe: Connection) -> None:
        # On Windows, a process that dies while it loads leaves its end of the pipe open, and a
        # read would wait for ever. So it speaks first, and until then it is watched.
        if pipe in wait([pipe, process.sentinel]):
            pipe.recv()
            pipe.send(self._argument)
        else:
            pipe.close()

    def _call(self, pipe: Connection, function: Callable[[Any], T]) -> T:
        try:
            pipe.send(function)
            result: T | Exception = pipe.recv()
        except (EOFError, OSError):
            result = ChildProcessError("a worker process was killed, or ran out of memory")
        if not isinstance(result, Exception):
            return result
        if self._running:
            log_once(result)
        raise result

    def _has_loaded(self, _: object) -> None:
        self._ready_by = 0


def _outcome(function: Callable[[Any], T], argument: object) -> T | JobFailed:
    try:
        return function(argument)
    except Exception as error:
        failure = JobFailed(f"a worker met {error!r}. The logs folder has the details")
        failure.add_note(traceback.format_exc())
        return failure


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _serve(pipe: Connection) -> None:
    # Ctrl+C is the parent's to handle. This process ends when its parent does, however that ends.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        pipe.send("loaded")
        argument = pipe.recv()
        pipe.send(_outcome(pipe.recv(), argument))
        if sys.platform != "win32":
            # Once loaded, leave the processor to the window first, as Windows does by itself.
            os.nice(5)
        while True:
            pipe.send(_outcome(pipe.recv(), argument))
    except (EOFError, ConnectionError):
        return
