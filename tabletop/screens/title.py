"""The title screen. It imports other screens only when they open, to be up quickly."""

import math
from functools import partial
from importlib import import_module
from itertools import islice

import pygame

from tabletop.games import GAMES, Listing
from tabletop.screens.preloader import Preloader
from tabletop.storage import saves
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.controls import Action, Control
from tabletop.ui.document import toggle_controls_page
from tabletop.ui.layout import CENTRE, Box, around, columns, cut_left, cut_top, spread
from tabletop.ui.scene import Scene
from tabletop.ui.tween import Motion
from tabletop.ui.widgets import Ui

_LOGO_LAYERS = (
    (7, theme.Style(56, theme.OUTLINE, "pixel", outlined=True)),
    (0, theme.Style(56, theme.OUTLINE, "pixel", outlined=True)),
    (7, theme.Style(56, "#b8481f", "pixel")),
    (0, theme.Style(56, theme.GOLD, "pixel")),
)
_SAVES_A_FRAME = 10


class Title(Scene):
    music = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.motion = Motion()
        self._inviting = not app.settings.lessons_offered
        self._preloader: Preloader | None = None
        app.shortcuts[pygame.K_F1] = partial(toggle_controls_page, app)
        self.resumed()

    def resumed(self) -> None:
        self._unread = saves.summaries(self.app.notify)
        self._searching = True
        self._unfinished: saves.Summary | None = None

    @property
    def busy(self) -> bool:
        return self._searching

    def update(self, seconds: float) -> None:
        self.motion.advance(seconds)
        self.app.settings.lessons_offered = True
        if self._searching:
            batch = list(islice(self._unread, _SAVES_A_FRAME))
            self._unfinished = next((save for save in batch if not save.winners), None)
            self._searching = bool(batch) and not self._unfinished
        elif self._unfinished and not self._preloader:
            self._preloader = Preloader(self._unfinished.game)

    def removed(self) -> None:
        self._stop_loading()

    def close(self) -> None:
        """Esc does not quit."""

    def draw(self, ui: Ui) -> None:
        ui.backdrop("title/tavern")
        page = around(ui.box.center, 1280, 720)
        for place, (letter, box) in enumerate(
            zip(
                "TABLETOP", columns(around((page.centerx, page.y + 96), 496, 80), 8, 0), strict=True
            )
        ):
            bob = 4 * math.sin(ui.time * 2.2 - place * 0.6)
            for drop, style in _LOGO_LAYERS:
                ui.text(letter, box.move(0, bob + drop).inflate(20, 0), style, CENTRE)
        tagline = theme.Style(19, theme.PAPER, outlined=True)
        ui.text(
            "Pull up a chair and pick a game",
            around((page.centerx, page.y + 158), 600, 30),
            tagline,
            CENTRE,
        )
        shelf = Box(page.x + 40, page.y + 192, 1200, 310)
        covers = dict(zip(GAMES, spread(shelf, len(GAMES), 340, 28), strict=True))
        for game, box in covers.items():
            self._draw_game(ui, game, box)
        for game, box in covers.items():
            self._draw_lesson(ui, game, around((box.centerx, box.bottom + 28), 200, 38))
        if save := self._unfinished:
            title = next((game.title for game in GAMES if game.name == save.game), save.game)
            box = around((page.centerx, page.y + 590), 708, 46)
            resume = partial(self._open, "saved_games", "resume", save.path)
            ui.button(
                box, f"Continue {title}: {save.chapter}", resume, key="Continue", primary=True
            )
        elif self._inviting:
            _draw_invitation(ui, around((page.centerx, page.y + 589), 708, 52))
        menu: dict[str, Action] = {
            "Workshop": partial(self._open, "workshop.screen", "show"),
            "Saved games": partial(self._open, "saved_games", "show"),
            "Statistics": partial(self._open, "statistics", "show"),
            "Settings": partial(self._open, "settings", "show"),
            "Quit": self.app.quit,
        }
        row = around((page.centerx, page.y + 646), 708, 42)
        for (label, action), box in zip(menu.items(), columns(row, len(menu)), strict=True):
            ui.button(box, label, action)

    def _draw_game(self, ui: Ui, game: Listing, box: Box) -> None:
        first = game is GAMES[0] and not self._unfinished
        set_up = partial(self._open, "set_up", "show", game.name)
        hot = ui.add(Control(game.name, box, set_up, preferred=first, default=first))
        box = box.move(0, -round(self.motion.number(game.name, 8 if hot else 0, 0.15)))
        ui.panel(box, theme.BRASS if hot else theme.KEY)
        ui.panel(box.inflate(-12, -12), theme.DARK)
        ui.focus_ring(game.name, box)
        inside = box.inflate(-20, -20)
        ui.sprite(f"{game.name}/cover", cut_top(inside, 200, 8).center)
        ui.text(game.title, cut_top(inside, 30), theme.Style(23, theme.GOLD, "bold"), CENTRE)
        ui.text(game.blurb, inside.inflate(-120, 0), theme.Style(16, theme.SOFT), CENTRE)

    def _draw_lesson(self, ui: Ui, game: Listing, box: Box) -> None:
        set_up = partial(self._open, "set_up", "show", game.name)
        learn = partial(self._open, "match.lesson", "show", game.name, set_up)
        if self._inviting:
            ui.glow(box, theme.GOLD)
        ui.button(box, "Learn to play", learn, key=("lesson", game.name))

    def _open(self, screen: str, function: str, *arguments: object) -> None:
        self._stop_loading()
        getattr(import_module(f"tabletop.screens.{screen}"), function)(self.app, *arguments)

    def _stop_loading(self) -> None:
        if self._preloader:
            self._preloader.stop()


def _draw_invitation(ui: Ui, box: Box) -> None:
    hop = 8 * abs(math.sin(ui.time * 3))
    ui.sprite("title/icon", (cut_left(box, 64, 14).centerx, box.centery - hop))
    ui.panel(box, theme.CARD)
    x, y = box.midleft
    ui.polygon([(x + 3, y - 9), (x - 12, y), (x + 3, y + 9)], theme.CARD.fill)
    words = "New here? Pick Learn to play, and we'll teach you in a few minutes!"
    ui.text(words, box.inflate(-20, -8), theme.STRONG.tinted(theme.OUTLINE), CENTRE)
