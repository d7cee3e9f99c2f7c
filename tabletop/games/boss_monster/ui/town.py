"""Draws the town: a row for each hero, with where it will go and what will become of it."""

from functools import partial

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import CENTRE, Box, cut_left, cut_right, cut_top, rows
from tabletop.ui.theme import Style
from tabletop.ui.tween import Pose

from ..engine import figures
from ..model.cards import Card
from ..model.moves import Shown
from ..model.places import TOWN
from ..text.log import Tone
from ..text.outcomes import fate_in_words
from . import card_art
from .card_faces import draw_icons
from .frame import Frame
from .history import COLOURS
from .items import draw_waiting
from .layout import TALL_TOWN_ROW


def draw_town(frame: Frame) -> None:
    ui, box, town = frame.ui, frame.layout.town, frame.table.town
    cells = frame.layout.in_town(frame.table)
    sign = Box(box.x + 4, box.y + 4, box.w - 8, (cells[0].y if cells else box.y + 76) - box.y - 6)
    card_art.backdrop(ui, "town", sign)
    ui.text("Town", cut_top(sign.inflate(-12, -8), 20), Style(16, theme.GOLD, "pixel", True))
    for hero, cell in zip(town, cells, strict=False):
        frame.add_card(("hero", hero.id), cell, hero)
        if (fate := frame.fate_of(hero)) or frame.forecast.failed:
            unknown = "no forecast", "", Tone.PLAIN
            where, what, tone = fate_in_words(hero, fate, frame.names) if fate else unknown
            said = where, what, COLOURS[tone]
            health = figures.health(frame.table, hero)
            paint = partial(_paint_forecast, hero, health, *said)
            row = ui.cached(
                (card_art.cache_key(hero.kind), health, said), cell.size, paint, opaque=True
            )
            ui.place(row, frame.motion.pose(("notice", hero.id), Pose(*cell.center), 0.45).at)
    draw_waiting(frame)
    if len(town) > len(cells) and frame.interactive:
        more = partial(_browse, frame)
        button = cut_right(sign.inflate(-4, -6), 76)
        ui.button(button, f"+{len(town) - len(cells)} more", more, key="town", style=theme.LABEL)
    elif not town:
        empty = Box(box.x + 12, sign.bottom + 8, box.w - 24, 80)
        ui.text("New heroes arrive at the start of each turn.", empty, theme.SMALL, CENTRE)


def _browse(frame: Frame) -> None:
    frame.board.browse("Town, oldest first", [Shown(TOWN, frame.table.town)], frame.fate_captions())


def _paint_forecast(
    hero: Card, health: int, where: str, fate: str, colour: str, canvas: Canvas
) -> None:
    box = canvas.box
    canvas.fill(box, theme.NIGHT)
    canvas.fill(Box(0, 0, box.w, box.h - 1), theme.PANEL)
    seeks = card_art.treasure_icons(hero.kind) or ["fool"]
    mark = ["star"] if hero.kind.star else ["crown"] * hero.kind.epic
    if box.h >= TALL_TOWN_ROW:
        cut_left(box, 54)
        top = cut_top(box, box.h - 33)
        card_art.icon(canvas, "heart", cut_left(top, 22).center)
        canvas.text(str(health), cut_left(top, 24), Style(19, face="bold"))
        draw_icons(canvas, mark, cut_right(top, 17 * len(mark)), 1.5)
        draw_icons(canvas, seeks, top)
    else:
        cut_left(box, 25)
        figure, foot = rows(cut_left(box, 29, 1), 2, 0)
        card_art.icon(canvas, "heart", cut_left(figure, 12).center, 1)
        canvas.text(str(health), figure, Style(14 if health < 20 else 13, face="bold"))
        draw_icons(canvas, (seeks + mark)[: max(2, len(seeks))], foot, 1.5)
    first, second = rows(cut_top(box, min(box.h, 32)), 2, 0)
    canvas.text(where, first, Style(13))
    canvas.text(fate, second, Style(13, colour, "bold"))
