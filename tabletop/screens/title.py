"""The title screen. It imports other screens only when they open, to be up quickly."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import repeat
from pathlib import Path

import pygame

from tabletop.core.log import attempt
from tabletop.games import GAMES, TITLES, Listing
from tabletop.screens.preloader import Preloader
from tabletop.screens.settings import SettingsScreen
from tabletop.solo.counting import catching_up
from tabletop.solo.news import News, news_of
from tabletop.storage import saves
from tabletop.storage.progress import Progress
from tabletop.ui import clipboard, theme
from tabletop.ui.app import App
from tabletop.ui.controls import Action, Control
from tabletop.ui.document import Document
from tabletop.ui.keyboard import PASTE
from tabletop.ui.layout import (
    CENTRE,
    TOP_LEFT,
    Box,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    rows,
)
from tabletop.ui.scene import Scene
from tabletop.ui.tween import Motion
from tabletop.ui.widgets import Ui

_STRAY_TEXT = (
    "What you pasted is neither a deal code nor an invite. "
    "If it is a friend's daily result, press Daily deal to play the same cards."
)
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
        self._news: dict[str, News] = {}
        self._told: set[str] = set()
        app.shortcuts[pygame.K_F1] = self._toggle_controls_page
        app.on_drop = partial(self._leave, self._install)
        app.open_daily = partial(self._leave, self._open_daily)
        self.resumed()

    def resumed(self) -> None:
        self._unfinished: saves.Summary | None = None
        self.task = self._look_around()

    def _look_around(self) -> Iterator[None]:
        yield from self._find_unfinished()
        # The rest waits a frame, so that the window is up first.
        yield from repeat(None, self.steps_per_frame)
        progress, earned = yield from catching_up(self._tell_once)
        if progress != Progress() or not self._first_launch:
            self._first_launch = False
            self._news = {g: attempt(partial(news_of, g, progress), News()) for g in TITLES}
        # After a fault, they may be ones that were earned long ago.
        if earned and not self._told:
            what = f"{len(earned)} achievements" if earned[1:] else f"an achievement: {earned[0]}"
            self.app.notify(f"You have earned {what}.", alarm=False)

    def _tell_once(self, fault: str) -> None:
        if fault not in self._told:
            self._told.add(fault)
            self.app.notify(fault)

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
        shelf = Box(page.x + 20, page.y + 188, 1240, 342)
        for game, box in zip(GAMES, columns(shelf, len(GAMES), 28), strict=True):
            box = ui.panel(box, theme.GLASS, (10, 10))
            self._draw_game(ui, game, cut_left(box, 340, 6))
            self._draw_ways_to_play(ui, game.name, box)
        if save := self._unfinished:
            label = f"Continue {TITLES.get(save.game, save.game)}: {save.chapter}"
            resume = partial(self._leave, self._continue, save)
            box = around((page.centerx, page.y + 574), 708, 50)
            ui.button(box, label, resume, key="Continue", primary=True)
        elif self._first_launch:
            learn = partial(self._leave, self._learn, GAMES[0].name)
            _draw_invitation(ui, around((page.centerx, page.y + 574), 560, 58), learn)
        menu: dict[str, Action] = {
            "Play with friends": self._open_friends,
            "Deal code": self._enter_code,
            "Workshop": self._open_workshop,
            "Saved games": self._open_saved_games,
            "Achievements": self._open_achievements,
            "Statistics": self._open_statistics,
            "Settings": lambda: self.app.push(SettingsScreen(self.app)),
            "Quit": self.app.quit,
        }
        row = around((page.centerx, page.y + 650), 1080, 40)
        boxes = [cut_left(row, 160, 8), *columns(row, len(menu) - 1)]
        for (label, action), box in zip(menu.items(), boxes, strict=True):
            ui.button(box, label, partial(self._leave, action), style=theme.LABEL)

    def _draw_game(self, ui: Ui, game: Listing, box: Box) -> None:
        first = game is GAMES[0] and not (self._unfinished or self._first_launch)
        set_up = partial(self._leave, self._set_up, game.name)
        hot = ui.add(Control(game.name, box, set_up, preferred=first, default=first))
        box = box.move(0, -round(self.motion.number(game.name, 8 if hot else 0, 0.15)))
        ui.panel(box, theme.BRASS if hot else theme.KEY)
        inside = ui.panel(box.inflate(-12, -12), theme.DARK, (4, 4))
        ui.focus_ring(game.name, box)
        ui.sprite(f"{game.name}/cover", (cover := cut_top(inside, 200, 12)).center)
        ui.tag("Free play", cover.midbottom, theme.BRASS if hot else theme.KEY)
        ui.text(game.title, cut_top(inside, 34), theme.Style(23, theme.GOLD, "bold"), CENTRE)
        ui.text(game.blurb, inside.inflate(-120, 0), theme.Style(16, theme.SOFT), CENTRE)

    def _draw_ways_to_play(self, ui: Ui, game: str, box: Box) -> None:
        news, learn = self._news.get(game, News()), cut_bottom(box, 44, 6)
        ways = (
            ("Campaign", news.campaign, "badges/star", self._open_campaign),
            ("Daily deal", news.daily, "badges/streak", self._open_daily),
            ("Puzzles", news.puzzles, "badges/riddler", self._open_puzzles),
        )
        cells = rows(box, len(ways), 6)
        for (label, note, picture, show), cell in zip(ways, cells, strict=True):
            ui.button(cell, "", partial(self._leave, show, game), key=(label, game))
            inside = cell.inflate(-16, -16)
            ui.sprite(picture, cut_left(inside, 48, 8).center, 1)
            ui.text(label, cut_top(inside, 28), theme.Style(20, face="bold"))
            ui.text(note, inside, theme.NOTE.tinted(theme.PAPER), TOP_LEFT)
        if news.streak or news.daily_waits:
            words = f"{news.streak}-day streak" if news.streak else "New"
            at = cells[1].right - 16 - ui.measure(words, theme.LABEL)[0] / 2, cells[1].y
            ui.tag(words, at, theme.BRASS if news.daily_waits else theme.CHOSEN)
        teach = partial(self._leave, self._learn, game)
        ui.button(learn, "Learn to play", teach, key=("lesson", game), style=theme.LABEL)

    def _leave(self, open_screen: Callable[..., object], *arguments: object) -> None:
        self._stop_loading()
        self.app.notices.messages.pop(_STRAY_TEXT, None)
        open_screen(*arguments)

    def _set_up(self, game: str) -> None:
        from tabletop.screens import set_up

        set_up.show(self.app, game)

    def _learn(self, game: str) -> None:
        from tabletop.screens.match import lesson

        lesson.show(self.app, game, partial(self._set_up, game))

    def _open_campaign(self, game: str) -> None:
        from tabletop.screens.solo import campaign

        campaign.show(self.app, game)

    def _open_daily(self, game: str) -> None:
        from tabletop.screens.solo import daily

        daily.show(self.app, game)

    def _open_puzzles(self, game: str) -> None:
        from tabletop.screens.solo import puzzles

        puzzles.show(self.app, game)

    def _enter_code(self) -> None:
        from tabletop.screens.solo import deal_code

        deal_code.show(self.app)

    def _open_achievements(self) -> None:
        from tabletop.screens.solo.achievements import Achievements

        self.app.push(Achievements(self.app))

    def _continue(self, save: saves.Summary) -> None:
        from tabletop.screens.saved_games import resume

        resume(self.app, save.path)

    def _open_friends(self) -> None:
        from tabletop.screens.friends.menu import Friends

        self.app.push(Friends(self.app))

    def _paste(self) -> None:
        from tabletop.net.invite import resembles_invite
        from tabletop.screens.friends.menu import join
        from tabletop.screens.solo import deal_code

        if resembles_invite(text := clipboard.pasted()):
            join(self.app, text)
        elif not deal_code.offer(self.app, text):
            self.app.notify(_STRAY_TEXT)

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


def _draw_invitation(ui: Ui, box: Box, learn: Action) -> None:
    hop = 8 * abs(math.sin(ui.time * 3))
    ui.sprite("title/icon", (box.left - 50, box.centery - hop))
    ui.glow(box, theme.GOLD)
    words, style = "New here? Learn to play in a few minutes", theme.Style(22, face="bold")
    ui.button(box, words, learn, key="New here?", primary=True, style=style)
