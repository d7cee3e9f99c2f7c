"""Draws the panel beside each dungeon: its player's score, damage and treasure."""

from functools import partial
from typing import NamedTuple

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import RIGHT, TOP_LEFT, Box, columns, cut_left, cut_right, cut_top, spread
from tabletop.ui.theme import Style

from ..engine import figures
from ..engine.phases import bait
from ..model.cards import Card, Family, Kind, Phase, Treasure, souls_of
from ..model.moves import Shown
from ..model.places import Place, Zone
from ..model.state import Player
from ..text.names import ORDINALS, seat_name
from .card_art import asset, icon
from .frame import Frame

_ROOM_FOR_TRACKS = 100
_SEEKERS = [Card(0, Kind("", Family.HERO, treasure=(each,))) for each in Treasure]
"""A hero who seeks each treasure, to ask the rules whom it would go to."""


class Status(NamedTuple):
    """All that a status panel shows."""

    boss: str
    player: str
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


def status_of(frame: Frame, player: Player) -> Status:
    table, seat, outlook = frame.table, player.seat, frame.forecast
    # Before the reveal, the seat's own face-down room and a previewed one count too.
    ahead = table.phase in (Phase.SETUP, Phase.BUILD) or frame.previewed is not None
    treasures = (
        outlook.treasure
        if ahead
        else frame.board.cached("treasures", partial(bait.treasures, table))
    )
    own = treasures.get(seat, dict.fromkeys(Treasure, 0))
    playing = seat in table.order
    revealed = not player.boss.hidden and frame.cues.introduced is None
    return Status(
        boss=str(player.boss) if revealed else "?",
        player=seat_name(frame.board.context.seats[seat]),
        order=f"plays {ORDINALS[table.order.index(seat)]}" if playing and revealed else "",
        cards=len(player.hand),
        souls=(souls_of(player.souls), table.rules.souls_to_win),
        wounds=(souls_of(player.wounds), table.rules.wounds_to_lose),
        damage=outlook.damage.get(seat, 0) if ahead else figures.total_damage(table, player),
        treasure=tuple(own.values()),
        leads=tuple(bait.lured_to(table, treasures, hero) == seat for hero in _SEEKERS),
        power="" if not revealed else "Levelled up." if player.levelled else player.boss.kind.text,
        active=table.active == seat,
        own=seat == frame.view.seat,
    )


def draw_status(frame: Frame, player: Player) -> None:
    box, seat = frame.layout.rows[player.seat].status, player.seat
    key = "status", seat, frame.previewed, frame.cues.introduced
    shown = frame.board.cached(key, partial(status_of, frame, player))
    frame.ui.place(frame.ui.cached(shown, box.size, partial(_paint, shown)), box.center)
    if not frame.add_seat(("seat", seat), box, seat):
        held = {Zone.SOULS: player.souls, Zone.WOUNDS: player.wounds}
        if not any(card.hidden for card in player.hand):
            held[Zone.HAND] = player.hand
        piles = [Shown(Place(zone, seat), cards) for zone, cards in held.items()]
        browse = partial(frame.board.browse, shown.boss, piles)
        frame.add_control(("seat", seat), box, player.boss, (), browse)


def _paint(shown: Status, canvas: Canvas) -> None:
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
    if canvas.measure(shown.player, small)[0] < second.w - 58:
        canvas.text(shown.order, cut_right(second, 58), small, RIGHT)
    canvas.text(shown.player, second, small)
    scores = cut_top(box, 25)
    for name, words, width, ink in (
        ("soul", "{}/{}".format(*shown.souls), 76, theme.ICE),
        ("wound", "{}/{}".format(*shown.wounds), 62, theme.BAD),
        ("damage", str(shown.damage), 50, theme.WHITE),
    ):
        _figure(canvas, cut_left(scores, width), name, words, ink)
    cells = columns(cut_top(box, 25, 3), len(Treasure), 2)
    for name, count, leads, cell in zip(Treasure, shown.treasure, shown.leads, cells, strict=True):
        if leads:
            canvas.fill(cell, theme.OUTLINE)
            canvas.frame(cell, theme.GOLD, 1)
        ink = theme.GOLD if leads else theme.WHITE if count else theme.FAINT
        _figure(canvas, cell, name, str(count), ink)
    if box.h >= _ROOM_FOR_TRACKS:
        _paint_track(canvas, cut_top(box, 24, 2), "soul", *shown.souls)
        _paint_track(canvas, cut_top(box, 24, 6), "wound", *shown.wounds)
    for words in (shown.power, "Point here for its Level Up."):
        if canvas.height_of(words, small, box.w) <= box.h + 2:
            canvas.text(words, box, small, TOP_LEFT)
            break


def _paint_track(canvas: Canvas, box: Box, name: str, count: int, goal: int) -> None:
    canvas.fill(box, theme.NIGHT)
    pip = canvas.art(asset(f"icons/{name}"))
    for place, cell in enumerate(spread(box, goal, 22, 0, 0)):
        canvas.place(pip, cell.center, alpha=1 if place < count else 0.18)


def _figure(canvas: Canvas, cell: Box, name: str, words: str, ink: str) -> None:
    icon(canvas, name, cut_left(cell, 24).center)
    canvas.text(words, cell, Style(17, ink, "bold"))
