"""The dialog of the set-up screen in which the optional rules are turned on and off."""

from functools import partial
from typing import NamedTuple

from tabletop.ui import theme
from tabletop.ui.board import SetUpContext
from tabletop.ui.layout import cut_right, cut_top
from tabletop.ui.scene import Dialog
from tabletop.ui.widgets import Ui

from ..game import BossMonster
from ..model.rules import RoomsPerTurn, Rules


class Variant(NamedTuple):
    title: str
    about: str
    off: object = False
    on: object = True


_VARIANTS = {
    "mulligan": Variant(
        "Mulligan",
        "A first hand with four advanced rooms, or four of one treasure, may be redrawn once.",
    ),
    "hard_mode": Variant("Hard Mode", "The ordinary heroes with 4 health are left out."),
    "machinations": Variant(
        "Machinations", "Whoever gains no soul in a turn may draw a room or a spell."
    ),
    "unlimited_lives": Variant(
        "Unlimited Lives", "Nobody goes out. After the last hero, the most souls minus wounds wins."
    ),
    "rooms_per_turn": Variant(
        "Unlimited building",
        "Build steps go round until everyone has passed.",
        RoomsPerTurn.ONE,
        RoomsPerTurn.UNLIMITED,
    ),
}


def variants_in(rules: Rules) -> list[str]:
    return [each.title for option, each in _VARIANTS.items() if getattr(rules, option) == each.on]


class VariantsDialog(Dialog):
    def __init__(self, set_up: SetUpContext[BossMonster]) -> None:
        super().__init__(set_up.app)
        self._choose, self._values = set_up.choose, set_up.game.rules.model_dump()

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Variants", 900, 480)
        ui.bottom_button(box, "Done", self.close)
        for option, variant in _VARIANTS.items():
            row = cut_top(box, 48, 18)
            switch, states = cut_right(row, 150, 16), {variant.off: "Off", variant.on: "On"}
            ui.choice(
                switch.inflate(0, -8),
                option,
                states,
                self._values[option],
                partial(self._set, option),
            )
            ui.text(variant.title, cut_top(row, 26), theme.STRONG)
            ui.text(variant.about, row, theme.NOTE)

    def _set(self, option: str, value: object) -> None:
        with self.app.reporting():
            self._choose({option: value})
            self._values[option] = value
