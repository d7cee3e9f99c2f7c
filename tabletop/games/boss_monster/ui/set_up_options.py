"""Boss Monster's part of the set-up screen."""

from tabletop.ui import theme
from tabletop.ui.board import ChooseRules
from tabletop.ui.layout import TOP_LEFT, Box, cut_top
from tabletop.ui.widgets import Ui

from ..game import BossMonster
from ..model.rules import PUBLISHERS_RULES, RoomsPerTurn, Rules

_RULE_SETS = {
    "Default": {option: Rules.model_fields[option].default for option in PUBLISHERS_RULES},
    "Publisher's rules": PUBLISHERS_RULES,
}
_BUILDING = {
    "matching": "Every room built over another must share a treasure with it.",
    "any": "Only advanced rooms must share a treasure with the room beneath.",
}
_OPENING = {
    "discard-two": "You discard two of your first seven cards.",
    "keep-seven": "You keep all seven of your first cards.",
}


def draw_options(ui: Ui, box: Box, game: BossMonster, players: int, choose: ChooseRules) -> None:
    rules = game.rules
    now = {option: getattr(rules, option) for option in PUBLISHERS_RULES}
    current = next((name for name, options in _RULE_SETS.items() if options == now), "")
    row = ui.labelled(cut_top(box, 42, 8), "Rules", 130)
    sets = {name: name for name in _RULE_SETS}
    ui.choice(row, "rule set", sets, current, lambda name: choose(_RULE_SETS[name]))
    differs = f"{_BUILDING[rules.build_over]}\n{_OPENING[rules.opening]}"
    ui.text(differs, cut_top(box, 44, 8), theme.Style(15, theme.SOFT), TOP_LEFT)
    counts = {RoomsPerTurn.ONE: "One", RoomsPerTurn.UNLIMITED: "Unlimited"}
    row = ui.labelled(cut_top(box, 42, 10), "Rooms a turn", 130)
    ui.choice(row, "rooms", counts, rules.rooms_per_turn, lambda n: choose({"rooms_per_turn": n}))
    ways = {False: "Dealt", True: "Choose from two"}
    row = ui.labelled(cut_top(box, 42), "Your boss", 130)
    ui.choice(row, "boss", ways, rules.choose_boss, lambda on: choose({"choose_boss": on}))
