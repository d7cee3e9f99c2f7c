"""The title screen. It imports other screens only when they open, to be up quickly."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pygame

from tabletop.games import GAMES, TITLES, Listing
from tabletop.screens.preloader import Preloader
from tabletop.screens.settings import SettingsScreen
from tabletop.storage import saves
from tabletop.ui import clipboard, theme
from tabletop.ui.app import App
from tabletop.ui.controls import Action, Control
from tabletop.ui.document import Document
from tabletop.ui.keyboard import PASTE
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


class Title(Scene):
    music = "title"
    steps_per_frame = 10

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.motion = Motion()
        self._first_launch = not app.settings.lessons_offered
        self._preloader: Preloader | None = None
        app.shortcuts[pygame.K_F1] = self._toggle_controls_page
        app.on_drop = partial(self._leave, self._install)
        self.resumed()

    def resumed(self) -> None:
        self._unfinished: saves.Summary | None = None
        self.task = self._find_unfinished()

    def _find_unfinished(self) -> Iterator[None]:
        for save in saves.summaries(self.app.notify):
            if not save.winners:
                self._unfinished = save
                return
            yield

    def update(self, seconds: float) -> None:
        self.motion.advance(seconds)
        self.app.settings.lessons_offered = True
        if self._unfinished and not self._preloader:
            self._preloader = Preloader(self._unfinished.game, self._unfinished.rules)
        super().update(seconds)

    def removed(self) -> None:
        self._stop_loading()

    def close(self) -> None:
        """Esc does not quit."""

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == PASTE:
            self._leave(self._paste)
        else:
            super().handle(event)

    def draw(self, ui: Ui) -> None:
        ui.backdrop(theme.BACKDROP)
        page = around(ui.box.center, 1280, 720)
        _draw_logo(ui, around((page.centerx, page.y + 96), 496, 80))
        shelf = Box(page.x + 40, page.y + 192, 1200, 310)
        covers = dict(zip(GAMES, spread(shelf, len(GAMES), 340, 28), strict=True))
        for game, box in covers.items():
            self._draw_game(ui, game, box)
        for game, box in covers.items():
            below = around((box.centerx, box.bottom + 28), 200, 38)
            if self._first_launch:
                ui.glow(below, theme.GOLD)
            learn = partial(self._leave, self._learn, game.name)
            ui.button(below, "Learn to play", learn, key=("lesson", game.name))
        if save := self._unfinished:
            label = f"Continue {TITLES.get(save.game, save.game)}: {save.chapter}"
            box = around((page.centerx, page.y + 590), 708, 46)
            resume = partial(self._leave, self._continue, save)
            ui.button(box, label, resume, key="Continue", primary=True)
        elif self._first_launch:
            _draw_invitation(ui, around((page.centerx, page.y + 589), 708, 52))
        menu: dict[str, Action] = {
            "Play with friends": self._open_friends,
            "Workshop": self._open_workshop,
            "Saved games": self._open_saved_games,
            "Statistics": self._open_statistics,
            "Settings": lambda: self.app.push(SettingsScreen(self.app)),
            "Quit": self.app.quit,
        }
        row = around((page.centerx, page.y + 646), 860, 42)
        boxes = [cut_left(row, 180, 8), *columns(row, len(menu) - 1)]
        for (label, action), box in zip(menu.items(), boxes, strict=True):
            ui.button(box, label, partial(self._leave, action))

    def _draw_game(self, ui: Ui, game: Listing, box: Box) -> None:
        first = game is GAMES[0] and not self._unfinished
        set_up = partial(self._leave, self._set_up, game.name)
        hot = ui.add(Control(game.name, box, set_up, preferred=first, default=first))
        box = box.move(0, -round(self.motion.number(game.name, 8 if hot else 0, 0.15)))
        ui.panel(box, theme.BRASS if hot else theme.KEY)
        inside = ui.panel(box.inflate(-12, -12), theme.DARK, (4, 4))
        ui.focus_ring(game.name, box)
        ui.sprite(f"{game.name}/cover", cut_top(inside, 200, 8).center)
        ui.text(game.title, cut_top(inside, 30), theme.Style(23, theme.GOLD, "bold"), CENTRE)
        ui.text(game.blurb, inside.inflate(-120, 0), theme.Style(16, theme.SOFT), CENTRE)

    def _leave(self, open_screen: Callable[..., object], *arguments: object) -> None:
        self._stop_loading()
        open_screen(*arguments)

    def _set_up(self, game: str) -> None:
        from tabletop.screens import set_up

        set_up.show(self.app, game)

    def _learn(self, game: str) -> None:
        from tabletop.screens.match import lesson

        lesson.show(self.app, game, partial(self._set_up, game))

    def _continue(self, save: saves.Summary) -> None:
        from tabletop.screens.saved_games import resume

        resume(self.app, save.path)

    def _open_friends(self) -> None:
        from tabletop.screens.friends.menu import Friends

        self.app.push(Friends(self.app))

    def _paste(self) -> None:
        from tabletop.screens.solo import deal_code

        if not deal_code.offer(self.app, text := clipboard.pasted()):
            from tabletop.screens.friends.menu import join

            join(self.app, text)

    def _open_saved_games(self) -> None:
        from tabletop.screens.saved_games import SavedGames

        self.app.push(SavedGames(self.app))

    def _open_statistics(self) -> None:
        from tabletop.screens.statistics import Statistics

        self.app.push(Statistics(self.app))

    def _open_workshop(self) -> None:
        from tabletop.screens.workshop import screen

        screen.show(self.app)

    def _install(self, dropped: Path) -> None:
        from tabletop.screens.packs import install

        install(self.app, dropped)

    def _toggle_controls_page(self) -> None:
        if isinstance(self.app.top, Document):
            self.app.top.close()
        else:
            self.app.push(Document(self.app, "controls"))

    def _stop_loading(self) -> None:
        if self._preloader:
            self._preloader.stop()


def _draw_logo(ui: Ui, box: Box) -> None:
    for place, (letter, cell) in enumerate(zip("TABLETOP", columns(box, 8, 0), strict=True)):
        bob = 4 * math.sin(ui.time * 2.2 - place * 0.6)
        for drop, style in _LOGO_LAYERS:
            ui.text(letter, cell.move(0, bob + drop).inflate(20, 0), style, CENTRE)
    style = theme.Style(19, theme.PAPER, outlined=True)
    ui.text("Pull up a chair and pick a game", box.move(0, 62), style, CENTRE)


def _draw_invitation(ui: Ui, box: Box) -> None:
    hop = 8 * abs(math.sin(ui.time * 3))
    ui.sprite("title/icon", (cut_left(box, 64, 14).centerx, box.centery - hop))
    ui.panel(box, theme.CARD)
    x, y = box.midleft
    ui.polygon([(x + 3, y - 9), (x - 12, y), (x + 3, y + 9)], theme.CARD.fill)
    words = "New here? Pick Learn to play, and we'll teach you in a few minutes!"
    ui.text(words, box.inflate(-20, -8), theme.STRONG.tinted(theme.OUTLINE), CENTRE)
