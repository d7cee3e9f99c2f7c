"""Lays cards out to print, nine to a page, at the size of real ones."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pygame import Surface

from tabletop.core.errors import BadInput
from tabletop.screens.workshop.pdf import Pdf
from tabletop.ui import own_pictures, theme
from tabletop.ui.canvas import Canvas, Viewport
from tabletop.ui.layout import CENTRE, TOP, Point, cut_top
from tabletop.ui.workshop_spec import WorkshopCard

CARD = 63, 88
PAGE = 210, 279.4
"""In millimetres: as wide as A4 and as tall as Letter, so that it fits either unscaled."""
SIDE = 3
"""The cards in a row, and in a column."""
_LEFT, _FOOT = ((page - SIDE * card) / 2 for page, card in zip(PAGE, CARD, strict=True))
_PIXELS_PER_MM = 12
_BORDER = 2
"""The margin round a card's face, in millimetres, so that a crooked cut does no harm."""
_FACE_SIZE = 2


def page_count(cards: Sequence[WorkshopCard]) -> int:
    return -(-sum(card.copies for card in cards) // SIDE**2)


def write_sheet(
    cards: Sequence[WorkshopCard], card_size: Point, file: Path
) -> Iterator[Surface | None]:
    """Yields each card as it is drawn, then saves the file. Raises `BadInput`.

    It yields `None` now and then while it waits for a large picture to load.
    """
    pdf = Pdf(*PAGE)
    copies: list[str] = []
    for card in cards:
        while card.picture and not (own_pictures.get(card.picture) or own_pictures.finish(0.01)):
            yield None
        picture = _printed(card, card_size)
        copies += [pdf.add_picture(picture)] * card.copies
        yield picture
    for start in range(0, len(copies), SIDE**2):
        pdf.add_page(_page(copies[start : start + SIDE**2]))
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pdf.finished())
    except OSError as error:
        raise BadInput(f"{file} cannot be written: {error.strerror}.") from None


def _printed(card: WorkshopCard, card_size: Point) -> Surface:
    width, height = (side * _FACE_SIZE for side in card_size)
    per_mm = max(width / (CARD[0] - 2 * _BORDER), height / (CARD[1] - 2 * _BORDER))
    paper = Surface([side * _PIXELS_PER_MM for side in CARD])
    paper.fill("white")
    canvas = Canvas(paper, Viewport(_PIXELS_PER_MM / per_mm))
    box, face = canvas.box.inflate(0, -2 * _BORDER * per_mm), card.front(canvas, _FACE_SIZE)
    if box.h - height < 5 * per_mm:
        canvas.place(face, box.center)
    else:
        # A face that is shorter than a real card leaves room below it to name its sort.
        canvas.place(face, cut_top(box, height).midtop, TOP)
        canvas.text(card.sort, box, theme.Style(round(3.8 * per_mm), theme.OUTLINE, "bold"), CENTRE)
    return paper


def _page(pictures: Sequence[str]) -> str:
    drawing = []
    for place, picture in enumerate(pictures):
        row, column = divmod(place, SIDE)
        x, y = _LEFT + column * CARD[0], _FOOT + (SIDE - 1 - row) * CARD[1]
        drawing.append(f"q {CARD[0]} 0 0 {CARD[1]} {x:.2f} {y:.2f} cm {picture} Do Q")
    drawing.append("0.15 w")
    for column in range(SIDE + 1):
        for row in range(SIDE + 1):
            # A cross at each corner, whose outer arms run on into the margin.
            x, y = _LEFT + column * CARD[0], _FOOT + row * CARD[1]
            left, right, down, up = (
                6 if outer else 1.5 for outer in (not column, column == SIDE, not row, row == SIDE)
            )
            drawing.append(f"{x - left:.2f} {y:.2f} m {x + right:.2f} {y:.2f} l S")
            drawing.append(f"{x:.2f} {y - down:.2f} m {x:.2f} {y + up:.2f} l S")
    advice = f"Print at actual size. A card is {CARD[0]} x {CARD[1]} mm."
    drawing.append(
        f"BT /Helvetica 2.6 Tf 0 1 -1 0 {_LEFT - 2} {_FOOT + 104:.2f} Tm ({advice}) Tj ET"
    )
    return "\n".join(drawing)
