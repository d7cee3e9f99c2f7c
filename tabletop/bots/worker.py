"""Runs long thoughts in another process, so that the window never waits for one."""

import math
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import monotonic
from typing import Any, Generic, TypeVar

from tabletop.core.game import Game

T = TypeVar("T")
START_UP = 5.0
"""The seconds added to the first deadline, for the process to load."""


class Thought(Generic[T]):
    def __init__(self, future: Future[T], deadline: float) -> None:
        self._future, self._deadline = future, deadline

    @property
    def answer(self) -> T | None:
        return self._future.result() if self._future.done() and not self.lost else None

    @property
    def lost(self) -> bool:
        """The worker failed, died or missed the deadline."""
        if self._future.done():
            return self._future.cancelled() or self._future.exception() is not None
        return monotonic() > self._deadline


class Worker:
    """One process that holds a game. It starts when needed, and again after `stop`."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._running: tuple[BaseProcess, Any, ThreadPoolExecutor] | None = None
        self._ready_by = 0.0

    @property
    def pid(self) -> int | None:
        return self._running[0].pid if self._running else None

    def think(self, job: Callable[[Game], T], seconds: float = math.inf) -> Thought[T]:
        """`job` must pickle."""
        try:
            _, pipe, courier = self._running or self._start()
        except OSError as error:
            failed: Future[T] = Future()
            failed.set_exception(error)
            return Thought(failed, 0)
        future = courier.submit(_exchange, pipe, job)
        future.add_done_callback(self._warmed_up)
        return Thought(future, max(monotonic(), self._ready_by) + seconds)

    def stop(self) -> None:
        if self._running:
            process, pipe, courier = self._running
            self._running = None
            process.kill()
            process.join()
            courier.shutdown(cancel_futures=True)
            pipe.close()

    def _start(self) -> tuple[BaseProcess, Any, ThreadPoolExecutor]:
        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), daemon=True)
        process.start()
        far_end.close()
        # A pipe blocks when the far end is slow, so a thread does all the sending and waiting.
        courier = ThreadPoolExecutor(1)
        courier.submit(pipe.send, self._game)
        self._running, self._ready_by = (process, pipe, courier), monotonic() + START_UP
        return self._running

    def _warmed_up(self, _: object) -> None:
        self._ready_by = 0


def _exchange(pipe: Connection, job: Callable[[Game], T]) -> T:
    pipe.send(job)
    answer: T = pipe.recv()
    return answer


def end_with_parent() -> None:
    """Make this process end when its parent does, however that ends, and not on Ctrl+C."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def _serve(pipe: Connection) -> None:
    end_with_parent()
    try:
        game = pipe.recv()
        pipe.send(pipe.recv()(game))
        if sys.platform != "win32":
            # Now that it has loaded, frames go first. Windows favours the window by itself.
            os.nice(5)
        while True:
            pipe.send(pipe.recv()(game))
    except (EOFError, ConnectionError):
        return
