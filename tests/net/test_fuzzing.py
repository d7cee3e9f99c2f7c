"""Each side's reader, on real messages with a part changed at random."""

import copy
import json
import random
from collections import Counter

from tabletop.core.errors import BadInput
from tabletop.games import game_named
from tabletop.net.guest import Guest, OutOfStep
from tests.matches import JUNK, every_game, standing
from tests.net.tables import End, Table

ODD = [*JUNK, {"n": 10**9}, {"-1": 0}, ["definition", -1], ["dict", []], float("nan"), "x" * 999]


def mangled(message, rng):
    if rng.random() < 0.15:
        text = json.dumps(message)
        cut = rng.randrange(len(text))
        return text[:cut] + rng.choice(["", '"', "\\u", "9" * 5000, "[" * 2000]) + text[cut + 1 :]
    holder = message = json.loads(json.dumps(message))
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.8):
            break
        holder = holder[key]
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(ODD)
    return json.dumps(message)


def fuzz_host(name, seed, times):
    """Counts the reasons that it gave."""
    table, rng, reasons = Table(name, seed=seed), random.Random(seed), Counter()
    ends = [*table.fill(), End(table)]
    for number in range(times):
        if number % 50 == 0:
            table.play(1)
            before, ask = standing(table.match), next(end.ask for end in ends if end.ask)
        sound = [
            {"type": "hello", "protocol": 1, "name": "A", "token": "t", "earlier": ["t"]},
            {"type": "move", "id": ask["id"], "move": "?", "parts": ask["moves"][:1]},
            {"type": "move", "id": ask["id"] + 1000, "move": ask["moves"][0]},
            {"type": "chat", "words": "hi", "name": "A"},
            {"type": "consent", "agree": False},
            {"type": "undo", "always_stop": True},
        ]
        table.now += 1
        rng.choice(ends).write(mangled(rng.choice(sound), rng))
        assert standing(table.match) == before
    for end in ends:
        reasons.update(error["reason"] for error in end.all("error"))
    return reasons


def fuzz_guest(name, seed, times):
    """Counts what it raised. A message that it refuses must leave its table as it was."""
    table, rng, raised = Table(name, seed=seed), random.Random(seed), Counter()
    app, _ = table.join_as_app(), table.join()
    for _ in range(12):
        end = next(each for each in table.ends if each.ask)
        end.move(end.ask["moves"][-1])
    app.send(type="chat", words="hi")
    app.send(type="concede")
    table.ends[1].send(type="concede")
    guest = Guest("Ada", game_named)
    for message in app.heard:
        for _ in range(-(-times // len(app.heard))):
            trial = copy.copy(guest)
            if line := guest.line:
                trial.line = copy.copy(line)
                trial.line.inbox = line.inbox.copy()
            try:
                trial.receive(mangled(message, rng))
            except (OutOfStep, BadInput) as error:
                raised[OutOfStep if isinstance(error, OutOfStep) else BadInput] += 1
                assert not line or len(trial.line.inbox) == len(line.inbox)
        guest.receive(json.dumps(message))
    assert guest.winners == table.match.winners
    return raised


@every_game
def test_the_hosts_reader(name):
    assert fuzz_host(name, 1, 300).keys() == {"stale", "illegal", "malformed", "full", "protocol"}


@every_game
def test_the_guests_reader(name):
    assert fuzz_guest(name, 1, 200)[OutOfStep] > 50
