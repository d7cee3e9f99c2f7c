"""Makes the README's pictures by playing the real app: python -m tools.film

Needs the `tools` extra.
"""

import os
import tempfile
from collections.abc import Callable, Iterator

import pygame
from PIL import Image

from tabletop.core.match import Match, Seat
from tabletop.core.paths import DOCS
from tabletop.screens.game_ui import standard_game
from tabletop.screens.match.hosting import carry_on
from tabletop.screens.match.play import PlayScreen
from tabletop.screens.seating import named
from tabletop.screens.solo import campaign
from tabletop.screens.solo.puzzle_table import open_puzzle
from tabletop.screens.title import Title
from tabletop.solo.campaigns import built_in
from tabletop.solo.puzzles import puzzles_of
from tabletop.storage import progress
from tabletop.storage.saves import Save
from tabletop.storage.settings import SettingsFile
from tabletop.ui.app import App
from tabletop.ui.canvas import DESIGN_SIZE
from tabletop.ui.window import open_window

FOLDER = DOCS / "pictures"
FRAME = 0.08
THINKING = 10
"""The frames for which the person looks at each decision."""


def sit_down(app: App, name: str, seed: int, ready: Callable[[Match], bool]) -> PlayScreen:
    app.go_home()
    game = standard_game(name)
    match = Match(game, named([Seat("")] + [Seat("", "normal")] * 3), seed)
    while not (match.state.seat == 0 and ready(match)):
        match.play(game.bot("normal").choose(match.state.view(match.state.seat)))
    table = carry_on(app, Save(match))
    while not table.asking:
        table.update(FRAME)
    for _ in range(12):
        app.step(FRAME)
    return table


def film(app: App, table: PlayScreen, seconds: float) -> Iterator[Image.Image]:
    waited = 0
    for _ in range(int(seconds / FRAME)):
        waited = waited + 1 if table.asking else 0
        if waited > THINKING:
            table.play(table.game.bot("normal").choose(table.view()))
        app.step(FRAME)
        yield screen(app)


def screen(app: App) -> Image.Image:
    pixels = pygame.image.tobytes(app.window.get_surface(), "RGB")
    return Image.frombytes("RGB", DESIGN_SIZE, pixels)


def photograph(app: App, name: str) -> None:
    for _ in range(25):
        app.step(FRAME)
    screen(app).save(FOLDER / name, optimize=True)


def solo_pictures(app: App) -> None:
    app.go_home()
    stars = {stage.key: [0, 1] for stage in built_in("boss-monster").stages[:6]}
    progress.update(lambda so_far: so_far.stars.update(stars), print)
    campaign.show(app, "boss-monster")
    photograph(app, "campaign.png")
    app.go_home()
    puzzles = puzzles_of("slime")
    open_puzzle(app, puzzles[0], puzzles)
    photograph(app, "puzzle.png")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    app = App(open_window(DESIGN_SIZE), SettingsFile(), None)
    app.push(Title(app))
    slime = sit_down(
        app, "slime", 3, lambda match: len(match.steps) % 4 == 3 and len(match.steps) > 16
    )
    first = list(film(app, slime, 4.4))
    first[0].save(FOLDER / "slime.png", optimize=True)
    boss = sit_down(app, "boss-monster", 2, lambda match: len(match.chapters) > 5)
    second = list(film(app, boss, 11))
    second[0].save(FOLDER / "boss-monster.png", optimize=True)
    frames: list[Image.Image] = []
    for scene in (second, first):
        palette = scene[0].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
        frames += [each.quantize(palette=palette, dither=Image.Dither.NONE) for each in scene]
    frames[0].save(
        FOLDER / "play.gif", save_all=True, append_images=frames[1:], duration=1000 * FRAME, loop=0
    )
    solo_pictures(app)
    app.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TABLETOP_HOME=home)
        main()
