"""How soon a move reaches the other seats, what a game sends, and a table behind a slow link.

    python -m benchmarks.network

The host is `tabletop serve --pace 0 --save`, on 127.0.0.1. Four guests reach it through a relay
that delays and counts the bytes. They ask for all that a window gets, and play as `normal` does.
"""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import AsyncExitStack, contextmanager, suppress
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, sleep

import pygame
from websockets.asyncio.client import connect

from tabletop import load_game
from tabletop.games import game_named
from tabletop.net.guest import Guest
from tabletop.screens.friends import menu
from tests.driver import Driver

ALL_SETS = "base,next-level,tools-of-hero-kind,crash-landing"
TABLES = [("slime", {}), ("boss-monster", {}), ("boss-monster", {"sets": ALL_SETS})]
DELAY = 0.005
POSITION = {
    "seats": [
        {"boss": "Draculord", "dungeon": [["Mimic Vault"]], "hand": ["Dark Altar", "Freeze"]},
        {"boss": "Robobo", "dungeon": [["Golem Factory"]]},
    ],
    "decks": {"heroes": ["Cleric 4"]},
}


@contextmanager
def hosting(*flags: object):
    with tempfile.TemporaryDirectory() as folder:
        usual = ["--port", 0, "--pace", 0, "--save", Path(folder, "save.json")]
        command = [sys.executable, "-m", "tabletop", "serve", *map(str, [*flags, *usual])]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as host:
            try:
                yield json.loads(host.stdout.readline())["invite"]
            finally:
                host.kill()


class Relay:
    """Holds everything for `delay` seconds, each way."""

    def __init__(self, invite: str, delay: float) -> None:
        self._port, self._key = invite.rpartition(":")[2].split("/")
        self._delay, self.bytes = delay, {"up": 0, "down": 0}

    async def start(self) -> str:
        self._server = await asyncio.start_server(self._link, "127.0.0.1", 0)
        return f"ws://127.0.0.1:{self._server.sockets[0].getsockname()[1]}/{self._key}"

    async def _link(self, from_guest, to_guest) -> None:
        from_host, to_host = await asyncio.open_connection("127.0.0.1", self._port)
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.gather(
                self._carry(from_guest, to_host, "up"), self._carry(from_host, to_guest, "down")
            )

    async def _carry(self, reader, writer, way: str) -> None:
        while data := await reader.read(1 << 16):
            self.bytes[way] += len(data)
            asyncio.get_running_loop().call_later(self._delay, writer.write, data)
        await asyncio.sleep(2 * self._delay)
        writer.close()


async def one_game(invite: str, game, seed: int) -> tuple[list[float], int]:
    """Each move's time to each other seat, less the link's, and the most bytes to one guest."""
    relays, guests = [Relay(invite, DELAY) for _ in range(4)], []
    heard, links, asks, sent = [[] for _ in relays], [], asyncio.Queue(), []

    async def listen(seat: int) -> None:
        async for text in links[seat]:
            heard[seat].append((perf_counter(), text))
            if text.startswith('{"type":"ask"'):
                asks.put_nowait(json.loads(text)["id"])

    async with AsyncExitStack() as stack:
        for relay in relays:
            links.append(await stack.enter_async_context(connect(await relay.start(), proxy=None)))
            guests.append(Guest("Guest", game_named))
            await links[-1].send(guests[-1].hello().text())
            guests[-1].receive(await links[-1].recv())
        listening = asyncio.gather(*map(listen, range(4)))
        state, bot = game.new(4, seed), game.bot("normal", seed)
        while (seat := state.seat) is not None:
            ask, move = await asks.get(), bot.choose(state.view(seat))
            events = state.play(move)
            await asyncio.sleep(0.01)
            sent += [(perf_counter(), seat)] if events else []
            await links[seat].send(json.dumps({"type": "move", "id": ask, "move": str(move)}))
        await listening
    extra = []
    for seat, guest in enumerate(guests):
        # Each guest would decode on a machine of its own, so that is timed apart and added.
        beats = []
        for arrived, text in heard[seat]:
            began = perf_counter()
            guest.receive(text)
            beats += [(arrived, perf_counter() - began)] * text.startswith('{"type":"beat"')
        assert guest.winners == state.winners
        for at in (at for at, mover in sent if mover != seat):
            arrived, decoding = next(beat for beat in beats if beat[0] > at)
            extra.append(arrived + decoding - at - 2 * DELAY)
    return extra, max(relay.bytes["down"] for relay in relays)


def moves_and_bytes(name: str, rules: dict[str, str]) -> None:
    flags = [f"--rule={option}={value}" for option, value in rules.items()]
    with hosting(name, "--seats", "guest,guest,guest,guest", "--seed", 0, *flags) as invite:
        extra, size = asyncio.run(one_game(invite, load_game(name, rules=rules), 0))
    print(
        f"{name} {rules}: {len(extra)} arrivals, median {1000 * median(extra):.1f} ms and 99th "
        f"percentile {1000 * quantiles(extra, n=100)[-1]:.1f} ms over the link; "
        f"at most {size / 1000:.0f} kB to a guest"
    )


def gestures(app: Driver) -> dict[str, float]:
    """The median time from each input to the end of the frame that shows its effect."""
    while not getattr(app.scene, "asking", False):
        app.frame()
        sleep(0.02)
    table, controls = app.scene, app.scene.controls
    room, spell = (("hand", card.id) for card in table.view().table.players[0].hand)
    at, away = app.point(room), (400, 300)

    def drag() -> None:
        app.post(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT)
        app.move_to(away)
        app.frame()

    steps = {
        "point": (lambda: (app.move_to(at), app.frame()), lambda: controls.focus == room),
        "drag": (drag, lambda: controls.dragged == room),
        "let go": (lambda: app.press(pygame.K_ESCAPE), lambda: controls.dragged is None),
        "begin a spell": (lambda: app.click(spell), lambda: table.client.parts),
        "back out": (lambda: app.press(pygame.K_ESCAPE), lambda: not table.client.parts),
    }
    times = {name: [] for name in steps}
    for _ in range(40):
        for name, (act, shown) in steps.items():
            app.pause()
            began = perf_counter()
            act()
            times[name].append(perf_counter() - began)
            assert shown(), f"To {name} took more than one frame."
    return {name: round(1000 * median(each), 1) for name, each in times.items()}


def slow_link(folder: Path) -> None:
    app = Driver()
    app.sit_down(load_game("boss-monster"), "you,normal", position=POSITION)
    print("Local, in ms:", gestures(app))
    app.app.go_home()
    (file := folder / "position.json").write_text(json.dumps(POSITION))
    with hosting("boss-monster", "--seats", "guest,normal", "--position", file) as invite:
        loop = asyncio.new_event_loop()
        menu.join(app.app, loop.run_until_complete(Relay(invite, 0.3).start()))
        threading.Thread(target=loop.run_forever, daemon=True).start()
        print("With 300 ms each way:", gestures(app))
        app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLETOP_HOME"] = home
        for table in TABLES:
            moves_and_bytes(*table)
        slow_link(Path(home))
