"""Draws the panel beside each dungeon: its player's score, damage and treasure."""

from functools import cache, partial
from typing import NamedTuple

from tabletop.bots.rivals import rival_named
from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import RIGHT, TOP_LEFT, Box, columns, cut_left, cut_right, cut_top, spread
from tabletop.ui.portraits import draw_portrait
from tabletop.ui.theme import Style

from ..analysis.counting import HandCount, count_hand
from ..engine import figures
from ..engine.phases import bait
from ..model.cards import BACKS, Card, Family, Kind, Phase
from ..model.moves import Shown
from ..model.places import Place, Zone
from ..model.rules import NO_LIMIT
from ..model.state import Player
from ..text.grammar import counted
from ..text.names import ORDINALS, seat_name
from .ability_signs import draw_summary
from .card_art import Icon, asset, icon, icons_key, treasure_icons
from .frame import Frame
from .layout import Row

_ROOM_FOR_TRACKS = 100
_MOST_TYPES = 6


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
    score: int | None
    """Souls minus wounds, where that decides the game. It is shown in place of the order."""
    leads: bool
    damage: int
    treasure: tuple[int, ...]
    icons: tuple[Icon, ...]
    leaders: tuple[int, ...]
    """For each treasure in which it lures heroes, how many seats do so. Otherwise 0."""
    power: Kind | None
    """The boss, while its Level Up is still to come or still at work."""
    levelled: bool
    active: bool
    own: bool


@cache
def _seeker(treasure: str) -> Card:
    """A hero who seeks it, to ask the rules whom that would go to."""
    return Card(-2, Kind("", Family.HERO, treasure=(treasure,)))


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
    leaders = frame.board.cached(
        ("leaders", frame.previewed),
        lambda: [bait.contenders(table, treasures, _seeker(each)) for each in own],
    )
    hand, hidden = count_hand(player, frame.view.seat), any(card.hidden for card in player.hand)
    playing = seat in table.order
    revealed = not player.boss.hidden and frame.cues.introduced is None
    lasts = any(each.after_level_up for each in player.boss.kind.abilities)
    best = max(each.score for each in table.players)
    return Status(
        boss=str(player.boss) if revealed else "?",
        player=seat_name(frame.board.context.seats[seat]),
        order=ORDINALS[table.order.index(seat)] if playing and revealed else "",
        hand=hand,
        known=", ".join(kind.name for kind in hand.known) if hidden else "",
        souls=(player.soul_total, table.rules.winning_souls),
        wounds=(player.wound_total, table.losing_wounds),
        score=player.score if table.five_or_more else None,
        leads=best == player.score > min(each.score for each in table.players),
        damage=outlook.damage.get(seat, 0) if ahead else figures.total_damage(table, player),
        treasure=tuple(own.values()),
        icons=tuple(treasure_icons(table.printed[0], own)),
        leaders=tuple(len(seats) * (seat in seats) for seats in leaders),
        power=player.boss.kind if revealed and (lasts or not player.levelled) else None,
        levelled=player.levelled,
        active=table.active == seat,
        own=seat == frame.view.seat,
    )


def statuses_of(frame: Frame) -> list[Status]:
    key = "statuses", frame.previewed, frame.cues.introduced
    return frame.board.cached(key, lambda: [status_of(frame, each) for each in frame.table.players])


def draw_status(frame: Frame, player: Player, shown: Status) -> None:
    box, seat = frame.layout.rows[player.seat].status, player.seat
    paint = partial(_paint_compact if frame.layout.rows[seat].compact else _paint, shown)
    key = shown, icons_key(frame.table.printed[0])
    frame.ui.place(frame.ui.cached(key, box.size, paint), box.center)
    if rival := rival_named(frame.board.context.seats[seat].rival):
        draw_portrait(frame.ui, rival, portrait_box(frame.layout.rows[seat]))
    if not frame.add_seat(("seat", seat), box, seat):
        browse = partial(_browse, frame, player, shown)
        frame.add_control(("seat", seat), box, player.boss, (), browse)


def portrait_box(row: Row) -> Box:
    """A rival's portrait hangs in the throne room."""
    side = 24 if row.compact else 32
    return Box(
        row.throne.x + 4 if row.compact else row.throne.right - side - 3, row.box.y + 3, side, side
    )


def _browse(frame: Frame, player: Player, shown: Status) -> None:
    """Opens the player's hand, as far as the viewer knows it, and their souls and wounds."""
    count, families = shown.hand, [kind.family for kind in shown.hand.known]
    unseen = [Family.ROOM] * (count.rooms - families.count(Family.ROOM))
    unseen += [Family.SPELL] * (count.spells - families.count(Family.SPELL))
    unseen += [Family.UNKNOWN] * count.unsure
    hand = [Card(number, kind) for number, kind in enumerate(count.known)]
    hand += [Card(-1 - number, BACKS[family].kind) for number, family in enumerate(unseen)]
    held = {Zone.HAND: tuple(hand), Zone.SOULS: player.souls, Zone.WOUNDS: player.wounds}
    held |= {Zone.READY: player.ready, Zone.SPENT: player.spent} if frame.table.in_use.items else {}
    piles = [Shown(Place(zone, player.seat), cards) for zone, cards in held.items()]
    frame.board.browse(shown.boss, piles)


def _paint_compact(shown: Status, canvas: Canvas) -> None:
    box = _paint_panel(shown, canvas).inflate(-12, -3)
    _paint_name(canvas, shown, cut_top(box, 16), 14)
    scores = cut_top(box, 16)
    _paint_score(canvas, shown, cut_right(scores, 36))
    _paint_scores(canvas, shown, scores)
    _paint_treasure(canvas, shown, cut_top(box, 16))
    _paint_notes(canvas, shown, box)


def _paint_score(canvas: Canvas, shown: Status, box: Box) -> None:
    canvas.place(canvas.art("icons/trophy", 1), cut_left(box, 15).center, alpha=shown.leads or 0.4)
    canvas.text(str(shown.score), box, Style(14, theme.GOLD if shown.leads else theme.SOFT, "bold"))


def _paint_panel(shown: Status, canvas: Canvas) -> Box:
    box = canvas.panel(canvas.box, theme.KEY if shown.own else theme.SLATE)
    if shown.active:
        canvas.frame(box, theme.GOLD)
    return box


def _paint_name(canvas: Canvas, shown: Status, box: Box, size: int) -> None:
    counts = {"unknown": shown.hand.unsure, "spell": shown.hand.spells, "room": shown.hand.rooms}
    for name, count in counts.items():
        if count or name != "unknown":
            canvas.text(str(count), cut_right(box, 3 + 9 * len(str(count))), theme.LABEL)
            icon(canvas, name, cut_right(box, 18).center, 1.5)
    canvas.text(shown.boss, box, Style(size, theme.GOLD if shown.active else theme.WHITE, "bold"))


def _paint_scores(canvas: Canvas, shown: Status, box: Box) -> None:
    share = box.w / 188
    for name, words, width, ink in (
        ("soul", _out_of(*shown.souls), 76, theme.ICE),
        ("wound", _out_of(*shown.wounds), 62, theme.BAD),
        ("damage", str(shown.damage), 50, theme.WHITE),
    ):
        _figure(canvas, cut_left(box, width * share), name, words, ink)


def _paint_treasure(canvas: Canvas, shown: Status, box: Box) -> None:
    """With too many types for the line, those that it lacks are left out."""
    types = list(zip(shown.icons, shown.treasure, shown.leaders, strict=True))
    types = [each for each in types if each[1]] if types[_MOST_TYPES:] else types
    for (name, count, leaders), cell in zip(types, columns(box, len(types), 2), strict=True):
        ink = theme.GOLD if leaders == 1 else theme.WHITE if count else theme.FAINT
        if leaders:
            canvas.fill(cell, theme.OUTLINE)
            canvas.frame(cell, theme.GOLD if leaders == 1 else theme.FAINT, 1)
        _figure(canvas, cell, name, str(count), ink)


def _paint(shown: Status, canvas: Canvas) -> None:
    box = _paint_panel(shown, canvas).inflate(-16, -8)
    _paint_name(canvas, shown, cut_top(box, 20), 17)
    second = cut_top(box, 16)
    small = Style(13, theme.SOFT)
    if shown.score is not None:
        _paint_score(canvas, shown, cut_right(second, 36))
    elif shown.order and canvas.measure(shown.player, small)[0] < second.w - 58:
        canvas.text(f"plays {shown.order}", cut_right(second, 58), small, RIGHT)
    canvas.text(shown.player, second, small)
    _paint_scores(canvas, shown, cut_top(box, 23))
    _paint_treasure(canvas, shown, cut_top(box, 24))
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
    if shown.known and box.h >= 13:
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


def _figure(canvas: Canvas, cell: Box, name: Icon, words: str, ink: str) -> None:
    small = cell.h < 20 or cell.w < 42
    width = 24 if not small else 18 if cell.w > 32 else 15
    icon(canvas, name, cut_left(cell, width).center, 1.5 if small else 2)
    canvas.text(words, cell, Style(14 if cell.h < 20 else 17, ink, "bold"))
