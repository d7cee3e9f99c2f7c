"""Each player's figures, beside their dungeon."""

from functools import partial
from typing import NamedTuple

from tabletop.core.match import Seat
from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import RIGHT, TOP_LEFT, Box, columns, cut_left, cut_right, cut_top, spread
from tabletop.ui.theme import Style

from ..engine.actions import figures
from ..engine.phases import bait
from ..model.cards import Phase, Treasure, souls_of
from ..model.moves import Shown
from ..model.places import Place, Zone, hand_of
from ..model.state import Player
from .frame import Frame
from .scenery import icon, named
from .wording import ORDINALS, sitter_in_words

_ROOM_FOR_TRACKS = 100


class Standing(NamedTuple):
    """All that a status panel shows."""

    boss: str
    sitter: str
    order: str
    cards: int
    souls: tuple[int, int]
    """How many it has, and how many end the game."""
    wounds: tuple[int, int]
    damage: int
    treasure: tuple[int, ...]
    leads: tuple[bool, ...]
    power: str
    active: bool
    own: bool


def standing(frame: Frame, player: Player, sitter: Seat) -> Standing:
    table, seat, outlook = frame.table, player.seat, frame.outlook
    # Before the reveal, the seat's own face-down room and a supposed one count too.
    ahead = table.phase in (Phase.SETUP, Phase.BUILD) or frame.supposed is not None
    hoards = outlook.treasure if ahead else frame.recall("hoards", partial(bait.hoards, table))
    own = hoards.get(seat, dict.fromkeys(Treasure, 0))
    rivals = [hoard for each, hoard in hoards.items() if each != seat]
    revealed = not player.boss.hidden and frame.cues.introduced is None
    return Standing(
        boss=str(player.boss) if revealed else "?",
        sitter=sitter_in_words(sitter),
        order=f"plays {ORDINALS[table.order.index(seat)]}"
        if seat in table.order and revealed
        else "",
        cards=len(player.hand),
        souls=(souls_of(player.souls), table.rules.souls_to_win),
        wounds=(souls_of(player.wounds), table.rules.wounds_to_lose),
        damage=outlook.damage.get(seat, 0) if ahead else figures.total_damage(table, player),
        treasure=tuple(own.values()),
        leads=tuple(
            all(own[each] > hoard[each] for hoard in rivals) and own[each] > 0 for each in own
        ),
        power="" if not revealed else "Levelled up." if player.levelled else player.boss.kind.text,
        active=table.active == seat,
        own=seat == frame.view.seat,
    )


def draw_status(frame: Frame, player: Player, sitter: Seat) -> Standing:
    box, seat = frame.layout.rows[player.seat].status, player.seat
    key = "standing", seat, frame.supposed, frame.cues.introduced
    shown = frame.recall(key, partial(standing, frame, player, sitter))
    frame.ui.place(frame.ui.cached(shown, box.size, partial(_paint, shown)), box.center)
    if move := frame.choosing.seat_move(seat):
        frame.offer(("seat", seat), box, player.boss, [move], partial(frame.choosing.play, move))
    else:
        piles = [
            Shown(Place(zone, seat), getattr(player, zone)) for zone in (Zone.SOULS, Zone.WOUNDS)
        ]
        if not any(card.hidden for card in player.hand):
            piles.append(Shown(hand_of(seat), player.hand))
        frame.offer(
            ("seat", seat), box, player.boss, (), partial(frame.look_through, shown.boss, piles)
        )
    return shown


def _paint(shown: Standing, canvas: Canvas) -> None:
    box = canvas.box
    canvas.panel(box, theme.KEY if shown.own else theme.SLATE)
    if shown.active:
        canvas.frame(box, theme.GOLD)
    box = box.inflate(-16, -8)
    top = cut_top(box, 20)
    canvas.text(str(shown.cards), cut_right(top, 20), theme.LABEL, RIGHT)
    icon(canvas, "cards", cut_right(top, 18).center, 1.5)
    canvas.text(shown.boss, top, Style(17, theme.GOLD if shown.active else theme.WHITE, "bold"))
    second = cut_top(box, 16, 1)
    small = Style(13, theme.SOFT)
    if canvas.measure(shown.sitter, small)[0] < second.w - 58:
        canvas.text(shown.order, cut_right(second, 58), small, RIGHT)
    canvas.text(shown.sitter, second, small)
    scores = cut_top(box, 25)
    for name, words, width, ink in (
        ("soul", "{}/{}".format(*shown.souls), 76, theme.ICE),
        ("wound", "{}/{}".format(*shown.wounds), 62, theme.BAD),
        ("damage", str(shown.damage), 50, theme.WHITE),
    ):
        _figure(canvas, cut_left(scores, width), name, words, ink)
    cells = columns(cut_top(box, 25, 3), len(Treasure), 2)
    for treasure, count, leads, cell in zip(
        Treasure, shown.treasure, shown.leads, cells, strict=True
    ):
        if leads:
            canvas.fill(cell, theme.OUTLINE)
            canvas.frame(cell, theme.GOLD, 1)
        ink = theme.GOLD if leads else theme.WHITE if count else theme.FAINT
        _figure(canvas, cell, treasure, str(count), ink)
    if box.h >= _ROOM_FOR_TRACKS:
        _paint_track(canvas, cut_top(box, 24, 2), "soul", *shown.souls)
        _paint_track(canvas, cut_top(box, 24, 6), "wound", *shown.wounds)
    for words in (shown.power, "Point here for its Level Up."):
        if canvas.height_of(words, small, box.w) <= box.h + 2:
            canvas.text(words, box, small, TOP_LEFT)
            break


def _paint_track(canvas: Canvas, box: Box, name: str, count: int, goal: int) -> None:
    canvas.fill(box, theme.NIGHT)
    pip = canvas.art(named(f"icons/{name}"))
    for place, cell in enumerate(spread(box, goal, 22, 0, 0)):
        canvas.place(pip, cell.center, alpha=1 if place < count else 0.18)


def _figure(canvas: Canvas, cell: Box, name: str, words: str, ink: str) -> None:
    icon(canvas, name, cut_left(cell, 24).center)
    canvas.text(words, cell, Style(17, ink, "bold"))
