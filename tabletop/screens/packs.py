"""The list of card packs that set-up and the workshop show, and installing a dropped one."""

from abc import abstractmethod
from functools import partial
from pathlib import Path

from tabletop.cardfiles.oversights import warnings_for
from tabletop.cardfiles.packs import Pack, available, open_pack
from tabletop.core import paths
from tabletop.core.errors import BadInput, CardFileError
from tabletop.core.game import Game
from tabletop.games import GAMES, sharing
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.desktop import open_folder
from tabletop.ui.layout import CENTRE, TOP_LEFT, Box, columns, cut_bottom, cut_right, cut_top
from tabletop.ui.scene import Dialog
from tabletop.ui.widgets import Ui

_BUTTONS = 230
_HOW_TO_INSTALL = "To install a pack, drop its zip or folder on this window."


def install(app: App, dropped: Path) -> None:
    try:
        message = sharing.install(pack := open_pack(dropped))
    except CardFileError as error:
        more = f" It has {len(error.faults)} faults in all." if error.faults[1:] else ""
        app.notify(f"Not installed. {error.faults[0]}{more}")
    except BadInput as error:
        app.notify(f"Not installed. {error}")
    else:
        app.notify(message, alarm=False)
        warnings = (each for game in GAMES for each in warnings_for(game.game_class, dropped))
        if left_out := next((w for w in warnings if Path(w.file).is_relative_to(pack.path)), None):
            app.notify(str(left_out))
        if isinstance(app.top, PackList):
            app.top.resumed()


class PackList(Dialog):
    """A row for each example pack and each installed pack of one game."""

    advice = ""

    def __init__(self, app: App, game: type[Game]) -> None:
        super().__init__(app)
        self.game = game
        self.resumed()

    def resumed(self) -> None:
        self.packs: list[Pack] = []
        with self.app.reporting():
            self.packs = available(self.game)

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Card packs", 940, 640)
        ui.text(self.advice, cut_top(box, 24, 10), theme.BODY.tinted(theme.SOFT), CENTRE)
        folder, middle, close = columns(cut_bottom(box, 46, 6), 3)
        ui.text(_HOW_TO_INSTALL, cut_bottom(box, 26, 8), theme.NOTE, CENTRE)
        width = box.w - 14 - 24 - _BUTTONS - 12
        heights = [46 + ui.measure(p.description or " ", theme.NOTE, width)[1] for p in self.packs]
        with ui.pane(box, "packs", sum(heights) + 6 * len(heights)) as content:
            for pack, height in zip(self.packs, heights, strict=True):
                row = ui.panel(cut_top(content, height, 6), theme.DARK, (12, 9))
                self.draw_buttons(ui, cut_top(cut_right(row, _BUTTONS, 12), 42), pack)
                ui.text(pack.credit, cut_top(row, 26), theme.STRONG)
                ui.text(pack.description, row, theme.NOTE, TOP_LEFT)
        ui.button(folder, "Open packs folder", partial(open_folder, self.app, paths.user_packs()))
        self.draw_middle_button(ui, middle)
        ui.button(close, "Done", self.close, primary=True)

    @abstractmethod
    def draw_buttons(self, ui: Ui, box: Box, pack: Pack) -> None:
        """What can be done with one pack, at the end of its row."""

    def draw_middle_button(self, ui: Ui, box: Box) -> None:
        """There is room for one more button at the foot of the list."""
