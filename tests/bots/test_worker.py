import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial
from types import SimpleNamespace

import pytest

from tabletop.bots import opponents, worker
from tabletop.bots.opponents import Opponents
from tests.bots.jobs import blas_threads, nap, start_method
from tests.matches import dealt, disk_full, every_game


def until(answer):
    give_up = time.monotonic() + 30
    while not (found := answer()):
        assert time.monotonic() < give_up
        time.sleep(0.002)
    return found


@pytest.fixture
def facing():
    """Hard bots, at the first decision that has more than one move."""
    made = []

    def seat(name):
        match = dealt(name, "hard,hard,hard")
        while len(match.state.moves()) == 1:
            match.play(match.state.moves()[0])
        made.append(Opponents(match))
        return made[-1], match, partial(made[-1].move, match.state.seat)

    yield seat
    for bots in made:
        bots.worker.stop()
    assert multiprocessing.active_children() == []


def stand_ins_move(match):
    seat = match.state.seat
    return str(match.game.bot("normal", match.bot_seed(seat)).choose(match.state.view(seat)))


@every_game
def test_a_hard_bot_thinks_in_a_spawned_process_and_the_table_does_not_wait(
    facing, monkeypatch, name
):
    monkeypatch.setattr(opponents, "TIME_LIMIT", 30)
    bots, match, move = facing(name)
    assert move() is None
    pid = bots.worker.pid
    assert until(move) in map(str, match.state.moves())
    job = bots.worker.submit(start_method)
    assert until(lambda: job.result) == ("spawn", pid)
    assert pid != os.getpid()
    raising = bots.worker.submit(int)
    until(lambda: raising.failed)
    assert raising.result is None


def test_on_many_cores_masters_searches_vote(monkeypatch):
    class Canned:
        def __init__(self, *_):
            self.job = SimpleNamespace(failed=False, result=None)
            hired.append(self)

        def submit(self, choice, limit):
            seeds.append(choice.args[1])
            return self.job

    hired, seeds = [], []
    monkeypatch.setattr(opponents, "Worker", Canned)
    monkeypatch.setattr(os, "cpu_count", lambda: 4)
    match = dealt("slime", "master,master,master")
    move = partial(Opponents(match).move, match.state.seat)
    for each, vote in zip(hired, ["R3", "B5", "B5"], strict=True):
        assert move() is None
        each.job.result = vote
    assert move() == "B5"
    assert len(set(seeds)) == len(seeds) == 3


def test_a_worker_keeps_numpy_to_one_thread(facing, monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    job = facing("slime")[0].worker.submit(blas_threads)
    assert until(lambda: job.result) == "1"


def test_a_killed_worker_is_stood_in_for_and_then_replaced(facing):
    bots, match, move = facing("slime")
    move()
    [process] = multiprocessing.active_children()
    process.kill()
    assert until(move) == stand_ins_move(match)
    assert move() is None
    assert bots.worker.pid not in (None, process.pid)


def test_a_slow_worker_is_stood_in_for_and_ended(facing, monkeypatch):
    monkeypatch.setattr(worker, "START_UP", 0)
    monkeypatch.setattr(opponents, "TIME_LIMIT", 0.05)
    bots, match, move = facing("slime")
    bots.worker.submit(nap)
    assert until(move) == stand_ins_move(match)
    assert multiprocessing.active_children() == []


def test_a_worker_that_cannot_start_is_stood_in_for(facing, monkeypatch):
    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", disk_full)
    _, match, move = facing("slime")
    assert move() == stand_ins_move(match)


def test_a_worker_ends_with_an_app_that_is_killed_while_it_thinks():
    code = (
        "from tabletop.bots.worker import Worker; from tests.bots.jobs import nap;"
        "Worker(None).submit(nap); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as app:
        assert app.stdout.readline().strip() == b"asleep"
        app.kill()
        # The pipe closes only when every process that inherited it has gone.
        assert app.communicate(timeout=10)[0] == b""
