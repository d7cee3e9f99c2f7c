"""Whole games through a proxy that delays, cuts and repeats, with hosts and guests killed.

    python benchmarks/network_faults.py [GAMES [FIRST_SEED]]

Each host is `tabletop serve --save` and each guest `tabletop join --bot`, in a process of its own
that is killed outright and started again. Everything is on 127.0.0.1. It needs Linux or macOS.
"""

import asyncio
import json
import multiprocessing
import os
import random
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import WebSocketException

from tabletop.cardfiles.standard import as_printed
from tabletop.cli import main as tabletop
from tabletop.games import game_named

ALL_SETS = "base,next-level,tools-of-hero-kind,crash-landing"
AT_ONCE, LONGEST_GAME = 4, 900
DELAYED, REPEATED = 0.03, 0.03
MESSAGES_TO_A_FAULT = {"slime": 700, "boss-monster": 1500}
"""On average, for each of a cut, a killed host and a killed guest."""
PROCESSES = multiprocessing.get_context("forkserver")
# Every process is forked from one that has imported this file, so this is done only once.
for name in MESSAGES_TO_A_FAULT:
    as_printed(game_named(name))


def run(home: Path, arguments: list[str]) -> None:
    os.environ["TABLETOP_HOME"] = str(home)
    sys.stdout, sys.stderr = (home / "out").open("w"), (home / "err").open("a")
    sys.exit(tabletop(arguments))


class Program:
    def __init__(self, home: Path, *arguments: object) -> None:
        home.mkdir()
        self.home, self.arguments = home, [*map(str, arguments)]
        self.start()

    def start(self) -> None:
        (self.home / "out").write_text("")
        self.process = PROCESSES.Process(target=run, args=(self.home, self.arguments))
        self.process.start()

    def printed(self, key: str) -> object:
        lines = (self.home / "out").read_text().split("\n")[:-1]
        return next((line[key] for line in map(json.loads, lines) if key in line), None)


class Trial:
    def __init__(self, seed: int, folder: Path, counts: Counter[str]) -> None:
        self.seed, self.folder, self.counts, self.rng = seed, folder, counts, random.Random(seed)
        self.name = "slime" if seed % 3 else "boss-monster"
        self.rules = {} if seed % 21 else {"sets": ALL_SETS}
        self.game = as_printed(game_named(self.name), self.rules)
        players = self.rng.choice(self.game.seat_counts)
        self.seats = self.rng.sample(["guest", "guest", *["easy"] * (players - 2)], players)
        self.guests: list[Program] = []
        self.saved_at_kills: list[list[str]] = []
        self.last_asks = [0, 0]
        self.went_back = False

    async def play(self) -> None:
        flags = ["--seats", ",".join(self.seats), "--seed", self.seed, "--port", 0, "--pace", 0]
        flags += [f"--rule={option}={value}" for option, value in self.rules.items()]
        save = self.folder / "save.json"
        self.host = Program(self.folder / "host", "serve", self.name, "--save", save, *flags)
        while not (invite := self.host.printed("invite")):
            await asyncio.sleep(0.05)
        async with serve(self.relay, "127.0.0.1", 0, max_size=None, compression=None) as proxy:
            port, key = proxy.sockets[0].getsockname()[1], invite.rpartition("/")[2]
            for number in range(2):
                address = f"ws://127.0.0.1:{port}/{number}/{key}"
                home = self.folder / f"guest{number}"
                self.guests.append(Program(home, "join", address, "--bot", "easy"))
            while playing := [each for each in self.guests if each.process.exitcode != 0]:
                # A guest that was killed at the very end needs the host again, for the result.
                await self.restart([self.host, *playing])
            while self.host.process.exitcode != 0 and not self.host.printed("winners"):
                await self.restart([self.host])
        self.check(json.loads(save.read_text()))

    async def restart(self, programs: list[Program]) -> None:
        for each in programs:
            if (code := each.process.exitcode) is not None:
                self.counts["exits with an error"] += code > 0
                each.start()
        await asyncio.sleep(0.1)

    def check(self, save: dict) -> None:
        state = self.game.new(len(self.seats), self.seed)
        for move in save["moves"]:
            state.play(move)
        assert state.winners, "The moves do not end the game."
        for each in (self.host, *self.guests):
            assert each.printed("winners") == state.winners, f"{each.home.name} disagrees."
            assert not (each.home / "logs").exists(), f"{each.home.name} logged an error."
        assert all(save["moves"][: len(moves)] == moves for moves in self.saved_at_kills)
        assert not self.went_back, "A seat was asked again for a move that was not its last."
        self.counts.update(games=1, moves=len(save["moves"]))

    async def relay(self, guest) -> None:
        number = int(guest.request.path.split("/")[1])
        with suppress(OSError, WebSocketException):
            if self.host.process.is_alive() and (invite := self.host.printed("invite")):
                async with connect(invite, proxy=None, max_size=None, compression=None) as host:
                    await asyncio.gather(
                        self.forward(guest, host, number), self.forward(host, guest, number)
                    )
        guest.transport.abort()

    async def forward(self, source, target, number: int) -> None:
        rng, counts = self.rng, self.counts
        with suppress(WebSocketException):
            async for text in source:
                if text.startswith('{"type":"ask"'):
                    ask = json.loads(text)["id"]
                    self.went_back |= ask < self.last_asks[number]
                    self.last_asks[number] = ask
                fault = rng.randrange(MESSAGES_TO_A_FAULT[self.name])
                if fault == 0:
                    counts["cuts"] += 1
                    break
                if fault < 3:
                    victim = self.host if fault == 1 else self.guests[number]
                    asyncio.get_running_loop().call_later(rng.uniform(0, 0.02), self.kill, victim)
                if rng.random() < DELAYED:
                    counts["delays"] += 1
                    await asyncio.sleep(rng.uniform(0, 0.05))
                await target.send(text)
                if rng.random() < REPEATED:
                    counts["repeats"] += 1
                    await target.send(text)
            else:
                await target.close(source.close_code, source.close_reason)
        source.transport.abort()
        target.transport.abort()

    def kill(self, victim: Program) -> None:
        if victim.process.is_alive():
            victim.process.kill()
            victim.process.join()
            self.counts["hosts killed" if victim is self.host else "guests killed"] += 1
            self.saved_at_kills.append(json.loads((self.folder / "save.json").read_text())["moves"])


async def main(games: int = 200, first_seed: int = 0) -> int:
    counts, room = Counter[str](), asyncio.Semaphore(AT_ONCE)

    async def one(seed: int) -> None:
        async with room:
            with tempfile.TemporaryDirectory() as folder:
                trial = Trial(seed, Path(folder), counts)
                try:
                    await asyncio.wait_for(trial.play(), LONGEST_GAME)
                except (AssertionError, TimeoutError) as error:
                    counts["failed"] += 1
                    texts = [
                        each.read_text() for each in Path(folder).rglob("*err*") if each.is_file()
                    ]
                    print(f"Game {seed}: {error!r}", *texts, sep="\n")
                finally:
                    for each in (trial.host, *trial.guests):
                        each.process.kill()
                        each.process.join()
            if seed % 20 == 19:
                print(dict(counts), flush=True)

    await asyncio.gather(*map(one, range(first_seed, first_seed + games)))
    print(dict(counts), f"{counts['failed']} failed")
    return bool(counts["failed"])


if __name__ == "__main__":
    commands = ["tabletop.cli.serve", "tabletop.cli.join"]
    PROCESSES.set_forkserver_preload(["benchmarks.network_faults", *commands])
    sys.exit(asyncio.run(main(*map(int, sys.argv[1:]))))
