"""Boss Monster's part of the set-up screen."""

from functools import partial

from tabletop.core.match import YOU
from tabletop.ui import theme
from tabletop.ui.board import SetUpContext
from tabletop.ui.layout import TOP_LEFT, Box, columns, cut_top
from tabletop.ui.widgets import Ui

from ..game import BossMonster
from ..model.cards import Family, Kind
from ..model.rules import ANY_BOSS, PUBLISHERS_RULES, RoomsPerTurn, Rules
from .boss_picker import BossPicker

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


def draw_options(ui: Ui, box: Box, set_up: SetUpContext[BossMonster]) -> None:
    rules, choose = set_up.game.rules, set_up.choose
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
    row = ui.labelled(cut_top(box, 42, 10), "Bosses", 130)
    ui.choice(row, "boss", ways, rules.choose_boss, lambda on: choose({"choose_boss": on}))
    picks = ui.labelled(cut_top(box, 82), "Or pick them", 130)
    cells = [cell for _ in range(2) for cell in columns(cut_top(picks, 39, 4), 2, 4)]
    for number, (seat, cell) in enumerate(zip(set_up.seats, cells, strict=False)):
        boss = set_up.game.picked.get(number)
        ui.button(
            cell,
            f"{seat.name}: {boss.name if boss else 'any'}",
            partial(_open_picker, set_up, number),
            key=("pick boss", number),
            chosen=boss is not None,
            style=theme.LABEL,
        )


def _open_picker(set_up: SetUpContext[BossMonster], seat: int) -> None:
    def pick(boss: Kind | None) -> None:
        # A boss that another seat had is taken from it.
        picked = {s: kind for s, kind in set_up.game.picked.items() if kind != boss} | {seat: boss}
        names = [kind.name if (kind := picked.get(s)) else ANY_BOSS for s in range(max(picked) + 1)]
        set_up.choose({"bosses": names if any(picked.values()) else []})

    name = set_up.seats[seat].name
    title = "Pick your boss" if name == YOU else f"Pick a boss for {name}"
    bosses = [kind for kind in set_up.game.kinds.values() if kind.family is Family.BOSS]
    set_up.app.push(BossPicker(set_up.app, title, bosses, pick))
