"""Draws one card large, with its YAML."""

from tabletop.ui import theme
from tabletop.ui.layout import CENTRE, TOP, TOP_LEFT, Box, Point, cut_left, cut_top
from tabletop.ui.widgets import Ui
from tabletop.ui.workshop_spec import WorkshopCard

_KEY, _VALUE = theme.Style(14, theme.ICE), theme.Style(14, theme.GOOD)


def draw_large(ui: Ui, box: Box, card: WorkshopCard, card_size: Point) -> None:
    """Draw the card at the largest size, in half steps, that `box` holds."""
    size = max(1, int(2 * min(box.w / card_size[0], box.h / card_size[1])) / 2)
    ui.place(card.front(ui, size), box.center)


def caption(card: WorkshopCard) -> str:
    copies = f"{card.copies} copies" if card.copies > 1 else ""
    return " · ".join(filter(None, (card.mark, card.sort, copies)))


def draw_entry(ui: Ui, box: Box, card: WorkshopCard, larger: int = 0) -> None:
    """Draw the card's YAML, with its text size raised by `larger`."""
    box = ui.panel(box, theme.DARK, (10, 7))
    ui.text(card.place, cut_top(box, 20 + larger, 2), theme.LABEL.tinted(theme.SOFT))
    if not card.entry:
        ui.text(card.text, box, theme.Style(17 + larger), TOP_LEFT)
        return
    key_style, style = (each._replace(size=each.size + larger) for each in (_KEY, _VALUE))
    lines = []
    for line in card.entry:
        key, _, value = line.strip().partition(":")
        indent = (len(line) - len(line.lstrip())) * ui.measure("-" * 10, style)[0] / 10
        width = ui.measure(f"{key}:", key_style)[0]
        height = ui.measure(value.strip() or " ", style, box.w - 20 - indent - width)[1]
        lines.append((indent, f"{key}:", width, value.strip(), height))
    with ui.pane(box, ("entry", card.name), sum(line[-1] - 2 for line in lines)) as content:
        for indent, key, width, value, height in lines:
            row = cut_top(content, height, -2)
            cut_left(row, indent)
            ui.text(key, cut_left(row, width, 3), key_style, TOP_LEFT)
            ui.text(value or " ", row, style, TOP_LEFT)


def draw_details(ui: Ui, box: Box, card: WorkshopCard, card_size: Point) -> None:
    draw_large(ui, cut_top(box, max(290, box.h * 0.54), 2), card, card_size)
    if not card.entry:
        ui.text(card.name, cut_top(box, 26), theme.Style(20, theme.GOLD, "bold"), CENTRE)
    ui.text(caption(card), cut_top(box, 22, 4), theme.SMALL, TOP)
    draw_entry(ui, box, card)
