"""Boss Monster's part of the set-up screen."""

from collections.abc import Mapping
from functools import partial

from tabletop.core.match import YOU
from tabletop.games import listing
from tabletop.ui import theme
from tabletop.ui.board import SetUpContext
from tabletop.ui.layout import TOP_LEFT, Box, columns, cut_top
from tabletop.ui.widgets import Ui

from ..game import BossMonster
from ..model.cards import Family, Kind
from ..model.rules import ANY_BOSS, BIG_SETS, MORE_SEATS, PUBLISHERS_RULES, CardSet, Rules
from .boss_picker import BossPicker
from .variants_dialog import VariantsDialog, variants_in

_ROW, _GAP, _LABEL = 35, 6, 112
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
    _draw_sets(ui, box, set_up)
    now = {option: getattr(rules, option) for option in PUBLISHERS_RULES}
    current = next((name for name, options in _RULE_SETS.items() if options == now), "")
    row = ui.labelled(cut_top(box, _ROW, 4), "Rules", _LABEL)
    sets = {name: name for name in _RULE_SETS}
    ui.choice(row, "rule set", sets, current, lambda name: choose(_RULE_SETS[name]))
    differs = f"{_BUILDING[rules.build_over]}\n{_OPENING[rules.opening]}"
    ui.text(differs, cut_top(box, 40, 4), theme.Style(15, theme.SOFT), TOP_LEFT)
    row, variants = ui.labelled(cut_top(box, _ROW, _GAP), "Variants", _LABEL), variants_in(rules)
    label = f"{len(variants)} variants" if variants[2:] else ", ".join(variants) or "None"
    ui.button(
        row,
        f"{label}…",
        lambda: set_up.app.push(VariantsDialog(set_up)),
        key="variants",
        chosen=bool(variants),
        style=theme.LABEL,
    )
    ways = {False: "Dealt", True: "Choose from two"}
    row = ui.labelled(cut_top(box, _ROW, _GAP), "Bosses", _LABEL)
    ui.choice(row, "boss", ways, rules.choose_boss, lambda on: choose({"choose_boss": on}))
    picks = ui.labelled(cut_top(box, 2 * _ROW), "Or pick them", _LABEL)
    across = 3 if set_up.seats[4:] else 2
    cells = [cell for _ in range(2) for cell in columns(cut_top(picks, _ROW, 4), across, 4)]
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


def more_seats(game: BossMonster) -> dict[int, Mapping[str, object]]:
    sets = {"sets": [*game.rules.sets, CardSet.CRASH_LANDING]}
    return {count: sets for count in MORE_SEATS if count not in game.seat_counts}


def _draw_sets(ui: Ui, box: Box, set_up: SetUpContext[BossMonster]) -> None:
    """Cuts its two or three rows off the top of `box`."""
    rules, titles = set_up.game.rules, listing(set_up.game.name).sets
    big = tuple(each for each in rules.sets if each in BIG_SETS)
    small = tuple(each for each in rules.sets if each not in BIG_SETS)
    names = {each: titles[each].removeprefix("The ") for each in BIG_SETS}
    mixes: dict[tuple[CardSet, ...], str] = {(each,): name for each, name in names.items()}
    row = ui.labelled(cut_top(box, _ROW, _GAP), "Sets", _LABEL)
    ui.choice(
        row, "sets", mixes | {BIG_SETS: "Both"}, big, lambda it: _use_sets(set_up, it + small)
    )
    others = [each for each in CardSet if each not in BIG_SETS]
    row = ui.labelled(cut_top(box, _ROW, _GAP), "Add", _LABEL)
    for each, cell in zip(others, columns(row, len(others), 4), strict=True):
        toggle = partial(_use_sets, set_up, tuple({*rules.sets} ^ {each}))
        ui.button(
            cell, titles[each], toggle, key=("add", each), chosen=each in small, style=theme.LABEL
        )
    if big[1:]:
        row = ui.labelled(cut_top(box, _ROW, _GAP), "Heroes from", _LABEL)
        ui.choice(row, "heroes", names, rules.heroes, lambda each: set_up.choose({"heroes": each}))


def _use_sets(set_up: SetUpContext[BossMonster], sets: tuple[CardSet, ...]) -> None:
    """A picked boss leaves with its set."""
    picked = set_up.game.picked.items()
    kept = {seat: boss for seat, boss in picked if boss.card_set in (None, *sets)}
    with set_up.app.reporting():
        set_up.choose({"sets": list(sets), "bosses": _boss_names(kept)})


def _boss_names(picked: Mapping[int, Kind]) -> list[str]:
    """As the rule option `bosses` lists them."""
    seats = range(max(picked, default=-1) + 1)
    return [picked[seat].name if seat in picked else ANY_BOSS for seat in seats]


def _open_picker(set_up: SetUpContext[BossMonster], seat: int) -> None:
    def pick(boss: Kind | None) -> None:
        # A boss that another seat had is taken from it.
        others = {s: kind for s, kind in set_up.game.picked.items() if kind != boss and s != seat}
        set_up.choose({"bosses": _boss_names(others | {seat: boss} if boss else others)})

    name = set_up.seats[seat].name
    title = "Pick your boss" if name == YOU else f"Pick a boss for {name}"
    bosses = [kind for kind in set_up.game.kinds.values() if kind.family is Family.BOSS]
    set_up.app.push(BossPicker(set_up.app, title, bosses, pick))
