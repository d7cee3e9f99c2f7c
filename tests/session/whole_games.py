"""Plays every game to its end through the session layer. Run in a process of its own."""

import random
import sys

from tabletop import load_game
from tabletop.core.match import Match, Seat
from tabletop.games import GAMES, listing
from tabletop.session.autosave import Autosave
from tabletop.session.client import SeatClient
from tabletop.session.master import Master
from tabletop.session.messages import Over, Redo, Refused, Undo
from tabletop.storage import results
from tabletop.storage.saves import Save

SEATS = (Seat("Ada"), Seat("Bo"), Seat("Minty", "normal"))


def sit_down(save):
    master = Master(save.match, Autosave(save, sys.exit))
    return master, [SeatClient(master.connect(seat)) for seat in (0, 1)]


def play(clients, rng, decisions):
    """Returns the client that is asked after so many decisions or, at the end, each result."""
    over = []
    while len(over) < len(clients):
        for client in clients:
            messages = client.poll()
            assert not any(isinstance(message, Refused) for message in messages)
            over += [message for message in messages if isinstance(message, Over)]
            if ask := client.ask:
                if decisions <= 0 and not client.parts:
                    return client
                decisions -= 1
                client.submit(ask.id, rng.choice(ask.view.moves))
    return over


def play_whole_game(name):
    rng, save = random.Random(1), Save(Match(load_game(name), SEATS, 5))
    master, clients = sit_down(save)
    client = play(clients, rng, 20)
    before, steps = client.ask, len(master.match.steps)
    client.request(Undo(before.seat))
    client.poll()
    assert len(master.match.steps) < steps
    assert client.ask.seat == before.seat
    client.request(Redo())
    client.poll()
    assert client.ask.view == before.view
    client.request(Undo(before.seat))
    before = play(clients, rng, 10).ask
    master.close()

    master, clients = sit_down(Save.open(save.path, lambda name: listing(name).game_class))
    resumed = play(clients, rng, 0).ask
    assert (resumed.seat, resumed.view.fingerprint) == (before.seat, before.view.fingerprint)
    first, second = play(clients, rng, 10_000)
    master.close()
    result = results.load(sys.exit)[-1]
    assert first.winners == second.winners == tuple(result.winners) != ()
    assert result.game == name


if __name__ == "__main__":
    for game in GAMES:
        play_whole_game(game.name)
        print(game.name)
    assert "pygame" not in sys.modules
