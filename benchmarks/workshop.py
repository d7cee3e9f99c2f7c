"""Times the workshop: python -m benchmarks.workshop"""

import os
import shutil
import statistics
import tempfile
import threading
import time
from pathlib import Path

import pygame

from tabletop.bots.estimates import FEWEST_DEALS
from tabletop.core import paths
from tests.driver import Driver

BASE_KINDS = 76


def rooms(count, damage=1):
    ability = "abilities: [{when: built, do: [{draw: spell}]}]"
    lines = (f"- {{name: Pit {n}, kind: trap, damage: {damage}, {ability}}}" for n in range(count))
    return "\n".join(("rooms:", *lines))


def reload_seconds(app, file, text):
    """From a save by rename to the new card on screen, with the app's own loop idle."""
    screen, times = app.scene, []
    before = screen.loaded.game

    def edit():
        while not app.app.idle:
            time.sleep(0.01)
        file.with_suffix(".new").write_text(text)
        file.with_suffix(".new").replace(file)
        times.append(time.perf_counter())

    def flip():
        if screen.loaded.game is not before:
            raise StopIteration

    draw, app.app.draw = app.app.draw, lambda: (draw(), flip())
    app.post(pygame.WINDOWFOCUSLOST)
    threading.Thread(target=edit).start()
    try:
        app.app.run()
    except StopIteration:
        app.app.draw = draw
    return time.perf_counter() - times[0]


def frame_ms(app):
    frames = []
    for step in range(120):
        app.post(pygame.MOUSEWHEEL, y=-1 if step < 60 else 1)
        began = time.process_time()
        app.frame(1 / 60)
        frames.append(1000 * (time.process_time() - began))
    return statistics.median(frames)


def time_lab(app):
    began, clock, frames, first = time.perf_counter(), pygame.Clock(), [], None
    app.press(pygame.K_b)
    experiment = app.scene.experiment
    while (elapsed := time.perf_counter() - began) < 10:
        frames.append(clock.tick(app.scene.frame_rate))
        app.frame(frames[-1] / 1000)
        first = first or (elapsed if experiment.done >= FEWEST_DEALS else None)
    began = time.perf_counter()
    experiment.stop()
    cancel = time.perf_counter() - began
    print(
        f"{experiment.spec.game.name} lab: first intervals after",
        f"{first:.1f} s" if first else "over 10 s",
        f"(target 10 s); {experiment.done} deals in 10 s; median frame",
        f"{statistics.median(frames):.0f} ms, worst {max(frames)} ms; cancel {cancel:.2f} s",
    )
    app.press(pygame.K_ESCAPE)


def main(home):
    os.environ.update(TABLETOP_HOME=str(home), SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    shutil.copytree(paths.CARDDATA / "examples/feast-and-famine", home / "cards")
    custom = home / "cards/boss-monster/custom.yaml"
    custom.parent.mkdir()
    custom.write_text(rooms(1))
    app = Driver()
    app.click("Workshop")
    time_lab(app)
    app.click(("game", "boss-monster"))
    time_lab(app)
    for count in (1, 9 * BASE_KINDS):
        seconds = reload_seconds(app, custom, rooms(count, damage=2))
        print(
            f"{len(app.scene.loaded.cards)} kinds: save to redraw {seconds:.2f} s (target 1 s);",
            f"median frame while scrolling {frame_ms(app):.1f} ms of CPU",
        )
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
