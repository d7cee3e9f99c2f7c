"""The list of unfinished and finished games."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tabletop.core.errors import listed
from tabletop.games import TITLES, game_named, listing
from tabletop.screens.match.hosting import carry_on, replay, start
from tabletop.solo import daily
from tabletop.storage import files, saves
from tabletop.storage.saves import Save, Summary
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.desktop import open_folder
from tabletop.ui.layout import CENTRE, Box, columns, cut_bottom, cut_right, cut_top
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui

_ROW = 66


def open_save(path: Path) -> Save:
    return Save.open(path, game_named)


def resume(app: App, path: Path) -> None:
    """Play on, or watch the replay of a match that is over."""
    if save := _opened(app, path):
        if save.match.seat is None:
            replay(app, save.match, save.seat)
        else:
            play_on(app, save)


def play_on(app: App, save: Save) -> None:
    """At this screen or, if the match was hosted from a window, with its guests."""
    if save.hosting and save.seat is not None and save.match.seat is not None:
        # Someone who never hosts does not load the network's code.
        from tabletop.screens.friends.menu import host_again

        host_again(app, save)
    else:
        carry_on(app, save)


def _deal_again(app: App, path: Path) -> None:
    if save := _opened(app, path):
        start(app, save.match.same_deal())


def _opened(app: App, path: Path) -> Save | None:
    with app.reporting():
        return open_save(path)
    # The screen that offered this save must list the saves afresh.
    app.top.resumed()
    return None


class SavedGames(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.finished = False
        self.resumed()

    def resumed(self) -> None:
        self._saves: list[Summary] = []
        self.task = self._read_saves()

    def _read_saves(self) -> Iterator[None]:
        for save in saves.summaries(self.app.notify):
            self._saves.append(save)
            yield

    def draw(self, ui: Ui) -> None:
        box = ui.page("Saved games", 1000, ui.box.h - 50)
        done = sum(bool(save.winners) for save in self._saves)
        tabs = {False: f"Unfinished ({len(self._saves) - done})", True: f"Finished ({done})"}
        choose = partial(setattr, self, "finished")
        ui.choice(cut_top(box, 42, 12), "tab", tabs, self.finished, choose)
        back, note, folder = columns(cut_bottom(box, 46, 12), 3, 60)
        shown = [save for save in self._saves if bool(save.winners) == self.finished]
        with ui.pane(box, ("saves", self.finished), _ROW * len(shown)) as content:
            for save in shown:
                # The rows just out of sight are there for the keyboard to move on to.
                if (row := cut_top(content, _ROW - 6, 6)).colliderect(box.inflate(0, 2 * _ROW)):
                    self._draw_save(ui, row, save)
        if not (shown or self.busy):
            ui.text("None yet. Every game saves itself after each move.", box, align=CENTRE)
        ui.button(back, "Back", self.close, primary=not shown)
        sharing = "Each game is one file, which you can send to a friend."
        ui.text(sharing, note.inflate(90, 0), theme.SMALL, CENTRE)
        ui.button(folder, "Open saves folder", partial(open_folder, self.app, saves.folder()))

    def _remove(self, path: Path) -> None:
        with self.app.reporting("The game cannot be removed"):
            self.app.notify(f"The game was moved to {files.set_aside(path)}", alarm=False)
        self.resumed()

    def _draw_save(self, ui: Ui, row: Box, save: Summary) -> None:
        row = ui.panel(row, theme.DARK, (12, 8))
        label, go = "Replay" if save.winners else "Continue", partial(resume, self.app, save.path)
        ui.button(cut_right(row, 120, 8), label, go, key=(label, save.path))
        again = partial(_deal_again, self.app, save.path)
        box = cut_right(row, 180, 8)
        ui.button(box, "Play this deal again", again, key=("again", save.path), style=theme.LABEL)
        box, remove = cut_right(row, 90, 8), partial(self._remove, save.path)
        ui.button(box, "Remove", remove, key=("remove", save.path), style=theme.LABEL)
        winners = [seat.name for number, seat in enumerate(save.seats) if number in save.winners]
        state = f"{listed(winners, 'and')} won" if winners else save.chapter
        sets = listing(save.game).sets_in_words(save.rules) if save.game in TITLES else ""
        title = TITLES.get(save.game, save.game) + f" ({sets})" * bool(sets)
        ui.text(f"{title}: {state}", cut_top(row, 24), theme.STRONG)
        bots = Counter(seat.bot for seat in save.seats if seat.bot)
        seats = ", ".join(
            [seat.name for seat in save.seats if not seat.bot]
            + [f"{count} {level} bot{'s' * (count > 1)}" for level, count in bots.items()]
        )
        details = f"{save.played:%d %b %Y, %H:%M}", _occasion(save), "assisted" * save.assisted
        ui.text(" · ".join(filter(None, (*details, seats))), row, theme.SMALL)


def _occasion(save: Summary) -> str:
    """The day of a daily deal, or the name of a stage."""
    day = daily.day_of(save.challenge)
    return f"daily deal {day}" if day else save.challenge.partition("/")[2]
