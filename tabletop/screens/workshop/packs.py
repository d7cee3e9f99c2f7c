"""The workshop's packs: looking through one, removing one, and exporting one's own cards."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from tabletop.cardfiles.packs import LONGEST, Pack, PackPaths, as_list, open_pack
from tabletop.core import paths
from tabletop.core.errors import CardFileError
from tabletop.games import sharing
from tabletop.screens.packs import PackList
from tabletop.screens.workshop.loaded_cards import LoadedCards
from tabletop.storage.files import set_aside
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.desktop import open_folder
from tabletop.ui.layout import TOP_LEFT, Box, columns, cut_bottom, cut_right, cut_top
from tabletop.ui.scene import Dialog
from tabletop.ui.widgets import Ui

_ABOUT_EXPORT = (
    "The zip holds these cards, their pictures and any house rules. "
    "A friend installs it by dropping it on their Tabletop window."
)
_FIELD_WIDTH = 70
_HINTS = {"name": "What the pack is called", "author": "Who made it", "description": "A few words"}


class Packs(PackList):
    advice = "Look through a pack and copy what you like. To play one, tick it at set-up."

    def __init__(self, app: App, loaded: LoadedCards, show: Callable[[PackPaths], object]) -> None:
        super().__init__(app, type(loaded.game))
        self.loaded, self.show = loaded, show

    def draw_buttons(self, ui: Ui, box: Box, pack: Pack) -> None:
        view, key = partial(self._view, pack), ("pack", pack.path)
        ui.button(cut_right(box, 130, 6), "Look through", view, key=key, style=theme.LABEL)
        if pack.path.parent == paths.user_packs():
            remove, key = partial(self._remove, pack), ("remove", pack.path)
            ui.button(box, "Remove", remove, key=key, style=theme.LABEL)

    def draw_middle_button(self, ui: Ui, box: Box) -> None:
        whose = "my cards" if self.loaded.packs == self.app.cards else "this pack"
        ui.button(box, f"Export {whose}", self._export, key="Export")

    def _view(self, pack: Pack) -> None:
        self.close()
        self.show(pack.path)

    def _remove(self, pack: Pack) -> None:
        with self.app.reporting("The pack cannot be removed"):
            self.app.notify(f"{pack.name} was moved to {set_aside(pack.path)}", alarm=False)
            if self.loaded.packs == pack.path:
                self.close()
                self.show(self.app.cards)
        self.resumed()

    def _export(self) -> None:
        with self.app.reporting():
            if self.loaded.faults:
                raise CardFileError(self.loaded.faults)
            contents = sharing.changes_in(self.loaded.game)
            self.close()
            self.app.push(Export(self.app, contents, self.loaded.packs))


class Export(Dialog):
    def __init__(self, app: App, contents: sharing.Contents, source: PackPaths) -> None:
        super().__init__(app)
        self.contents, self.details = contents, dict.fromkeys(LONGEST, "")
        self.saved: Path | None = None
        with suppress(CardFileError):
            for pack in map(open_pack, as_list(source)[-1:]):
                self.details = {key: getattr(pack, key) for key in LONGEST}
        self.controls.editing = self.controls.focus = "name"

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Export a pack", 860, 440)
        for key, longest in LONGEST.items():
            row = ui.labelled(cut_top(box, 44, 10), key.capitalize(), 120)
            change, text = partial(self._change, key), self.details[key]
            # More than the field can show may come from a pack.yaml, but cannot be typed.
            most = max(min(longest, _FIELD_WIDTH), len(text))
            ui.field(row, key, text, change, hint=_HINTS[key], longest=most)
        close, go = columns(cut_bottom(box, 46, 10), 2)
        ui.button(close, "Close" if self.saved else "Cancel", self.close)
        if self.saved:
            ui.text(f"Saved as {self.saved}", box, theme.BODY.tinted(theme.GOOD), TOP_LEFT)
            opener = partial(open_folder, self.app, self.saved.parent)
            ui.button(go, "Open its folder", opener, primary=True)
        else:
            ui.text(_ABOUT_EXPORT, box, theme.BODY.tinted(theme.SOFT), TOP_LEFT)
            save = self._save if self.details["name"].strip() else None
            ui.button(go, "Save the zip", save, primary=True)

    def _change(self, key: str, text: str) -> None:
        self.details[key], self.saved = text, None

    def _save(self) -> None:
        file = paths.user_folder() / "exports" / f"{sharing.file_name(self.details['name'])}.zip"
        with self.app.reporting():
            sharing.export(self.contents | sharing.details(self.details), file)
            self.saved = file
