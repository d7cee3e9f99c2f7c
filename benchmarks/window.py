"""What the table costs: frame times, idling, memory, and the length of a turn.

python benchmarks/window.py [frames|dense|idle|memory|pace]...   # by default, all

With no display, set SDL_VIDEODRIVER=dummy. Idling and memory are read as Linux reports them.
"""

import os
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import fmean, quantiles
from time import monotonic, perf_counter, process_time, sleep, thread_time

import pygame

from tabletop import games, load_game
from tabletop.bots.estimates import share_of
from tabletop.core.match import Match, Seat
from tabletop.games import GAMES
from tabletop.screens.match.hosting import start
from tabletop.screens.match.play import PlayScreen
from tabletop.screens.seating import named
from tabletop.screens.title import Title
from tabletop.storage.settings import SettingsFile
from tabletop.ui.app import IDLE_AFTER, App
from tabletop.ui.window import open_window

SIZE = 1920, 1080
DENSE = 3456, 2234
FRAME = 1 / 60
FRAMES = 3600
MEMORY_GAMES = 50
PACE_GAMES = 20


def sit_down(app: App, name: str, level: str, seed: int, **rules: object) -> PlayScreen:
    """With as many seats as the game allows."""
    app.go_home()
    game = load_game(name, rules=rules)
    seats = named([Seat("")] + [Seat("", level)] * (game.seat_counts[-1] - 1))
    start(app, Match(game, seats, seed))
    assert isinstance(app.top, PlayScreen)
    return app.top


def stand_in(table: PlayScreen) -> None:
    """Does at once whatever the person is waited for."""
    if table.asking:
        table.play(table.game.bot("normal").choose(table.view()))
    elif table.held:
        table.release()


def bare_frames(app: App) -> Iterator[float]:
    """One background and 60 cards, each the size of a Slime card."""
    background, cards = (
        pygame.Surface(SIZE),
        [pygame.Surface((126, 174), pygame.SRCALPHA) for _ in range(60)],
    )
    for card in cards:
        pygame.draw.rect(card, "white", card.get_rect(), border_radius=9)
    while True:
        began = perf_counter()
        pygame.event.get()
        surface = app.window.get_surface()
        surface.blit(background)
        for place, card in enumerate(cards):
            surface.blit(card, (place % 12 * 150, place // 12 * 200))
        app.window.flip()
        yield perf_counter() - began


def frames(app: App) -> None:
    for listing in GAMES:
        table = sit_down(app, listing.name, "master", 2)
        # The later turns are the busy ones. The opening and the first turns go unmeasured.
        for _ in range(600):
            app.step(FRAME)
        while len(table.client.connection.master.match.chapters) < 5:
            stand_in(table)
            app.step(4 * FRAME)
            pygame.time.wait(1)
        own, bare, clock, peer = [], [], pygame.Clock(), bare_frames(app)
        while len(own) < FRAMES and app.top is table:
            clock.tick(1 / FRAME)
            stand_in(table)
            began = perf_counter()
            app.step(FRAME)
            own.append(perf_counter() - began)
            if len(own) % 5 == 0:
                bare.append(next(peer))
        (middle, slow), (bare_middle, bare_slow) = map(_percentiles, (own, bare))
        low, high = (each / bare_middle for each in _bounds_of_the_99th(own))
        print(
            f"{listing.name}, {len(own)} frames against master bots: median {middle:.1f} ms, "
            f"99th percentile {slow:.1f} ms; bare {bare_middle:.1f} and {bare_slow:.1f} ms; "
            f"{slow / bare_middle:.1f}x [{low:.1f}, {high:.1f}] the bare median, target 3x; "
            f"{sum(each > FRAME for each in own)} late for 60 Hz"
        )


def dense(app: App) -> None:
    def timed(count: int, before_each: Callable[[], object]) -> str:
        seconds = []
        for _ in range(count):
            before_each()
            began = thread_time()
            app.step(FRAME)
            seconds.append(thread_time() - began)
        late = sum(each > FRAME for each in seconds) / count
        middle, slow = _percentiles(seconds)
        return f"median {middle:.1f} ms, 99th percentile {slow:.1f} ms, {late:.0%} late for 60 Hz"

    app.window.size = DENSE
    for listing in GAMES:
        table = sit_down(app, listing.name, "normal", 2)
        print(f"{listing.name} at {DENSE}, in play: {timed(FRAMES // 2, partial(stand_in, table))}")
        table.show_menu()
        print(f"  under the pause menu: {timed(300, lambda: None)}")
    app.window.size = SIZE


def _percentiles(seconds: list[float]) -> tuple[float, float]:
    cuts = quantiles(seconds, n=100)
    return 1000 * cuts[49], 1000 * cuts[98]


def _bounds_of_the_99th(seconds: list[float]) -> tuple[float, float]:
    """Its 95% interval, from the ranks that it could have if frames were independent."""
    _, low, high = share_of(round(0.99 * len(seconds)), len(seconds))
    ranked = sorted(seconds)
    return 1000 * ranked[int(low * len(ranked))], 1000 * ranked[int(high * len(ranked))]


def idle(app: App) -> None:
    def watch(name: str) -> None:
        sleep(IDLE_AFTER + 3)
        began, spent = monotonic(), process_time()
        sleep(15)
        share = (process_time() - spent) / (monotonic() - began)
        print(f"{name}, idle with music: {share:.2%} of a core, target under 2%")
        pygame.event.post(pygame.Event(pygame.QUIT))

    for listing in GAMES:
        sit_down(app, listing.name, "normal", 1)
        app.fast_forward()
        threading.Thread(target=watch, args=(listing.name,)).start()
        app.run()
        app.push(Title(app))


def memory(app: App) -> None:
    app.settings.speed, sizes = "fast", []
    for number in range(MEMORY_GAMES):
        table = sit_down(app, GAMES[number % len(GAMES)].name, "normal", number)
        while app.top is table:
            stand_in(table)
            app.step(0.5)
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        sizes.append(pages * os.sysconf("SC_PAGE_SIZE") / 1e6)
    app.settings.speed = "normal"
    every_tenth = ", ".join(f"{size:.0f}" for size in sizes[9::10])
    print(f"MB after every tenth game: {every_tenth}; most {max(sizes):.0f}, target under 250")


def pace(app: App) -> None:
    _pace(app, 20)
    _pace(app, 25, sets=list(games.listing("boss-monster").sets))


def _pace(app: App, target: int, **rules: object) -> None:
    turns: list[float] = []
    for seed in range(PACE_GAMES):
        table, frames_in = sit_down(app, "boss-monster", "normal", seed, **rules), dict[int, int]()
        while app.top is table:
            stand_in(table)
            table.update(FRAME)
            table.host.autosave.finish()  # These frames take no real time, so the disk would lag.
            turn = table.board.view.table.turn
            frames_in[turn] = frames_in.get(turn, 0) + 1
        turns += [count * FRAME for turn, count in frames_in.items() if turn]
    over = sum(seconds >= target for seconds in turns)
    print(
        f"{len(turns)} turns of {len(table.seats)} seats, normal speed: mean {fmean(turns):.1f} s, "
        f"longest {max(turns):.1f} s; {over} took {target} s or more"
    )


def main() -> None:
    parts: dict[str, Callable[[App], None]] = {
        part.__name__: part for part in (frames, dense, idle, memory, pace)
    }
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLETOP_HOME"] = home
        app = App(open_window(SIZE), SettingsFile(), None)
        app.push(Title(app))
        for name in sys.argv[1:] or parts:
            parts[name](app)
        app.quit()


if __name__ == "__main__":
    main()
