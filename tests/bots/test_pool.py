import multiprocessing
import os
import sys
import threading
import time

import pytest

from tabletop.bots import pool
from tabletop.cli import main
from tabletop.core.errors import BadInput
from tests.bots.jobs import inverse


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)


@pytest.mark.parametrize(
    ("system", "cores", "wanted", "count"),
    [("linux", 8, 5000, 8), ("linux", 8, 3, 3), ("linux", 128, None, 128), ("win32", 128, 99, 61)],
)
def test_workers_are_capped(monkeypatch, system, cores, wanted, count):
    monkeypatch.setattr(os, "cpu_count", lambda: cores)
    monkeypatch.setattr(sys, "platform", system)
    assert pool.worker_count(wanted) == count


@pytest.mark.parametrize("command", ["simulate slime --seats easy,easy,easy", "balance slime"])
def test_a_killed_worker_ends_the_command_with_a_message(capsys, command):
    def kill_the_last_worker():
        while len(workers := multiprocessing.active_children()) < 2:
            time.sleep(0.01)
        started.append(len(workers))
        max(workers, key=lambda worker: worker.pid).kill()

    started = []
    threading.Thread(target=kill_the_last_worker, daemon=True).start()
    assert main([*command.split(), "--games", "100000", "--workers", "5000"]) == 1
    assert "a worker process was killed" in capsys.readouterr().err
    assert (started, multiprocessing.active_children()) == ([2], [])


def test_a_fault_in_a_worker_is_named_and_logged(home):
    workers = pool.Pool(inverse, range(3), workers=1, batch=1)
    with pytest.raises(BadInput, match="ZeroDivisionError"):
        while workers.running:
            list(workers.collect(queued=1))
            time.sleep(0.01)
    [log] = (home / "logs").iterdir()
    assert "in inverse" in log.read_text("utf-8")
