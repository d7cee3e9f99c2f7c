"""Draws the panel beside each dungeon: its player's score, damage and treasure."""

from functools import partial
from typing import NamedTuple

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import RIGHT, TOP_LEFT, Box, columns, cut_left, cut_right, cut_top, spread
from tabletop.ui.theme import Style

from ..analysis.counting import HandCount, count_hand
from ..engine import figures
from ..engine.phases import bait
from ..model.cards import BACKS, Card, Family, Kind, Phase, Treasure, souls_of
from ..model.moves import Shown
from ..model.places import Place, Zone
from ..model.rules import NO_LIMIT
from ..model.state import Player
from ..text.grammar import counted
from ..text.names import ORDINALS, seat_name
from .ability_signs import draw_summary
from .card_art import asset, icon
from .frame import Frame

_ROOM_FOR_TRACKS = 100


class Status(NamedTuple):
    """All that a status panel shows."""

    boss: str
    player: str
    order: str
    hand: HandCount
    known: str
    """The cards known to be in a rival's hand."""
    souls: tuple[int, int]
    """How many it has, and how many end the game."""
    wounds: tuple[int, int]
    damage: int
    treasure: tuple[tuple[Treasure, int], ...]
    leads: tuple[bool, ...]
    power: Kind | None
    """The boss, while its Level Up is still to come or still at work."""
    levelled: bool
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
    own = treasures.get(seat, dict.fromkeys(table.treasures, 0))
    # A hero who seeks each treasure, to ask the rules whom it would go to.
    seekers = [Card(-2, Kind("", Family.HERO, treasure=(each,))) for each in own]
    hand, hidden = count_hand(player, frame.view.seat), any(card.hidden for card in player.hand)
    playing = seat in table.order
    revealed = not player.boss.hidden and frame.cues.introduced is None
    lasts = any(each.after_level_up for each in player.boss.kind.abilities)
    return Status(
        boss=str(player.boss) if revealed else "?",
        player=seat_name(frame.board.context.seats[seat]),
        order=f"plays {ORDINALS[table.order.index(seat)]}" if playing and revealed else "",
        hand=hand,
        known=", ".join(kind.name for kind in hand.known) if hidden else "",
        souls=(souls_of(player.souls), table.rules.winning_souls),
        wounds=(player.wound_total, table.losing_wounds),
        damage=outlook.damage.get(seat, 0) if ahead else figures.total_damage(table, player),
        treasure=tuple(own.items()),
        leads=tuple(bait.lured_to(table, treasures, hero) == seat for hero in seekers),
        power=player.boss.kind if revealed and (lasts or not player.levelled) else None,
        levelled=player.levelled,
        active=table.active == seat,
        own=seat == frame.view.seat,
    )


def draw_status(frame: Frame, player: Player) -> None:
    box, seat = frame.layout.rows[player.seat].status, player.seat
    key = "status", seat, frame.previewed, frame.cues.introduced
    shown = frame.board.cached(key, partial(status_of, frame, player))
    frame.ui.place(frame.ui.cached(shown, box.size, partial(_paint, shown)), box.center)
    if not frame.add_seat(("seat", seat), box, seat):
        browse = partial(_browse, frame, player, shown)
        frame.add_control(("seat", seat), box, player.boss, (), browse)


def _browse(frame: Frame, player: Player, shown: Status) -> None:
    """Opens the player's hand, as far as the viewer knows it, and their souls and wounds."""
    count, families = shown.hand, [kind.family for kind in shown.hand.known]
    unseen = [Family.ROOM] * (count.rooms - families.count(Family.ROOM))
    unseen += [Family.SPELL] * (count.spells - families.count(Family.SPELL))
    unseen += [Family.UNKNOWN] * count.unsure
    hand = [Card(number, kind) for number, kind in enumerate(count.known)]
    hand += [Card(-1 - number, BACKS[family].kind) for number, family in enumerate(unseen)]
    held = {Zone.HAND: tuple(hand), Zone.SOULS: player.souls, Zone.WOUNDS: player.wounds}
    piles = [Shown(Place(zone, player.seat), cards) for zone, cards in held.items()]
    frame.board.browse(shown.boss, piles)


def _paint(shown: Status, canvas: Canvas) -> None:
    box = canvas.box
    canvas.panel(box, theme.KEY if shown.own else theme.SLATE)
    if shown.active:
        canvas.frame(box, theme.GOLD)
    box = box.inflate(-16, -8)
    top = cut_top(box, 20)
    counts = {"unknown": shown.hand.unsure, "spell": shown.hand.spells, "room": shown.hand.rooms}
    for name, count in counts.items():
        if count or name != "unknown":
            canvas.text(str(count), cut_right(top, 3 + 9 * len(str(count))), theme.LABEL)
            icon(canvas, name, cut_right(top, 18).center, 1.5)
    canvas.text(shown.boss, top, Style(17, theme.GOLD if shown.active else theme.WHITE, "bold"))
    second = cut_top(box, 16)
    small = Style(13, theme.SOFT)
    if canvas.measure(shown.player, small)[0] < second.w - 58:
        canvas.text(shown.order, cut_right(second, 58), small, RIGHT)
    canvas.text(shown.player, second, small)
    scores = cut_top(box, 23)
    for name, words, width, ink in (
        ("soul", _out_of(*shown.souls), 76, theme.ICE),
        ("wound", _out_of(*shown.wounds), 62, theme.BAD),
        ("damage", str(shown.damage), 50, theme.WHITE),
    ):
        _figure(canvas, cut_left(scores, width), name, words, ink)
    cells = columns(cut_top(box, 24), len(shown.treasure), 2)
    for (name, count), leads, cell in zip(shown.treasure, shown.leads, cells, strict=True):
        if leads:
            canvas.fill(cell, theme.OUTLINE)
            canvas.frame(cell, theme.GOLD, 1)
        ink = theme.GOLD if leads else theme.WHITE if count else theme.FAINT
        _figure(canvas, cell, name, str(count), ink)
    if box.h >= _ROOM_FOR_TRACKS:
        _paint_track(canvas, cut_top(box.move(0, 3), 24), "soul", *shown.souls)
        _paint_track(canvas, cut_top(box.move(0, 29), 24), "wound", *shown.wounds)
        cut_top(box, 57)
    _paint_notes(canvas, shown, box)


def _out_of(count: int, goal: int) -> str:
    return str(count) if goal == NO_LIMIT else f"{count}/{goal}"


def _paint_notes(canvas: Canvas, shown: Status, box: Box) -> None:
    """The cards known to be in the hand, and then the Level Up, each as fully as fits."""
    small = Style(13, theme.SOFT)
    if shown.known:
        style, width = small.tinted(theme.ICE), box.w - 20
        words, height = shown.known, canvas.height_of(shown.known, style, width)
        if height > box.h + 2:
            words, height = f"{counted(len(shown.hand.known), 'card')} known", box.h
        line = cut_top(box, height)
        canvas.sprite("icons/eye", cut_left(line, 20).move(-1, 8).midtop, 1.5)
        canvas.text(words, line, style, TOP_LEFT)
    if shown.power and canvas.height_of(shown.power.text, small, box.w) <= box.h:
        canvas.text(shown.power.text, box.move(0, 2), small, TOP_LEFT)
    elif shown.power and box.h >= 15:
        draw_summary(
            canvas, shown.power, cut_top(box, 17), theme.SOFT, "" if shown.levelled else "level-up"
        )


def _paint_track(canvas: Canvas, box: Box, name: str, count: int, goal: int) -> None:
    canvas.fill(box, theme.NIGHT)
    goal = count if goal == NO_LIMIT else goal
    pip = canvas.art(asset(f"icons/{name}"))
    for place, cell in enumerate(spread(box, goal, 22, 0, 0)):
        canvas.place(pip, cell.center, alpha=1 if place < count else 0.18)


def _figure(canvas: Canvas, cell: Box, name: str, words: str, ink: str) -> None:
    icon(canvas, name, cut_left(cell, 24).center)
    canvas.text(words, cell, Style(17, ink, "bold"))
