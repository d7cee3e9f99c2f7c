"""Ticking card packs at set-up."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tabletop.cardfiles.folders import files_in_use
from tabletop.cardfiles.packs import Pack, available
from tabletop.core.errors import listed
from tabletop.core.game import Game
from tabletop.screens.packs import PackList
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import Box, cut_left
from tabletop.ui.widgets import Ui


class PackChoice:
    """The packs that are added to a game. They are remembered for its next set-up."""

    def __init__(self, app: App, game: Game) -> None:
        self.app, self._without_packs = app, game
        self.game = game
        """The game with the ticked packs."""
        self.ticked: list[Pack] = []
        if remembered := app.settings.packs.get(game.name):
            with app.reporting():
                known = {_key(pack): pack for pack in available(type(game))}
                self._use([known[key] for key in remembered if key in known])

    def added_to(self, game: Game) -> Game:
        """`game` or, if any pack is ticked, the game with them all. Raises `CardFileError`."""
        return self._loaded(self.ticked) if self.ticked else game

    def is_ticked(self, path: Path) -> bool:
        return any(pack.path == path for pack in self.ticked)

    def toggle(self, pack: Pack) -> None:
        """Raises `CardFileError`, and changes nothing, if the packs would not load together."""
        others = [each for each in self.ticked if each.path != pack.path and each.path.exists()]
        self._use(others if self.is_ticked(pack.path) else [*others, pack])
        self.app.settings.packs[self.game.name] = [_key(each) for each in self.ticked]

    def draw(self, ui: Ui, box: Box, changed: Callable[[Game], object]) -> None:
        names = [pack.name for pack in self.ticked]
        label = f"{len(names)} packs" if names[2:] else listed(names, "and") or "None. Choose…"
        choose = partial(self._choose, changed)
        ui.button(box, label, choose, key="packs", chosen=bool(names), style=theme.LABEL)

    def _choose(self, changed: Callable[[Game], object]) -> None:
        self.app.push(_Ticking(self, changed))

    def _use(self, packs: list[Pack]) -> None:
        self.game = self._loaded(packs) if packs else self._without_packs
        self.ticked = packs

    def _loaded(self, packs: list[Pack]) -> Game:
        game_class = type(self.game)
        return game_class(files_in_use(game_class, self.app.cards, [p.path for p in packs]), {})


class _Ticking(PackList):
    advice = "New cards add to your own. For house rules and blanks, the last pack ticked wins."

    def __init__(self, choice: PackChoice, changed: Callable[[Game], object]) -> None:
        super().__init__(choice.app, type(choice.game))
        self.choice, self.changed = choice, changed

    def draw_buttons(self, ui: Ui, box: Box, pack: Pack) -> None:
        on, toggle = self.choice.is_ticked(pack.path), partial(self._toggle, pack)
        cut_left(box, 50)
        ui.button(
            box, "Play with it", toggle, key=("pack", pack.path), chosen=on, style=theme.LABEL
        )
        square = Box(box.x + 12, box.centery - 10, 20, 20)
        ui.fill(square, theme.OUTLINE)
        ui.frame(square, theme.SOFT)
        if on:
            tick = ((3, 11), (6, 8), (9, 12), (17, 1), (21, 4), (9, 18))
            ui.polygon([(square.x + x, square.y + y) for x, y in tick], theme.GOOD)

    def _toggle(self, pack: Pack) -> None:
        with self.app.reporting():
            self.choice.toggle(pack)
            self.changed(self.choice.game)


def _key(pack: Pack) -> str:
    """How the settings name a pack, such as "packs/My pack"."""
    return f"{pack.path.parent.name}/{pack.path.name}"
