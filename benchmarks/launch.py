"""The time from launch to the first frame: a bare pygame window, the source and the executable.

Run `python run.py exe` first, or name an executable. SDL's dummy driver saves each frame that it
is shown, so the clock stops when the first such file appears, with no help from the program.
"""

import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

TRIALS = 11
BARE = """
import pygame, time
pygame.display.init()
window = pygame.Window(size=(1280, 720))
window.get_surface().fill("black")
window.flip()
time.sleep(60)
"""


def launch(command: list[str]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1",
            "TABLETOP_HOME": folder,
        }
        began = perf_counter()
        with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as app:
            while not any(Path(folder).glob("*.bmp")):
                if app.poll() is not None:
                    sys.exit(f"{command[0]} ended before its first frame.")
                sleep(0.002)
            seconds = perf_counter() - began
            app.send_signal(signal.SIGHUP)
    return seconds


def main() -> None:
    executable = Path(sys.argv[1] if sys.argv[1:] else "dist/tabletop").resolve()
    if not executable.exists():
        sys.exit(f"There is no {executable}. Build it first: python run.py exe")
    commands = [sys.executable, "-c", BARE], [sys.executable, "-m", "tabletop"], [str(executable)]
    # Taking turns spreads any slow spell of the machine over all three.
    trials = [[launch(command) for command in commands] for _ in range(TRIALS)]
    bare, source, frozen = map(median, zip(*trials, strict=True))
    print(f"Bare window {bare:.3f} s")
    print(f"Source      {source:.3f} s: {source / bare:.1f}x the bare window; target at most 5x")
    print(f"Executable  {frozen:.3f} s: {frozen / source:.1f}x the source; target at most 4x")
    print(f"The executable is {executable.stat().st_size / 1e6:.1f} MB; target under 60 MB")


if __name__ == "__main__":
    main()
