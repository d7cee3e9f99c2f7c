"""The places on the Slime table that a lesson can point at."""

from tabletop.ui import theme
from tabletop.ui.layout import Box, around

from .board_state import BoardState
from .card_faces import HEIGHT, WIDTH

_TUTOR = 520, 176


def lesson_targets(board: BoardState) -> dict[str, Box]:
    """Boxes by name. A played card is named as in "R3", and a slime at the count by its title."""
    view, layout, table = board.view, board.layout, board.layout.table
    if board.counted is not None:
        podium = [(t, layout.podium(seat)) for seat, t in enumerate(view.counts[-1].titles)]
        places = {str(title): Box(x - 112, y - 160, 224, 376) for title, (x, y) in podium}
        return places | {"tutor": around((table.centerx, table.centery + 280), 680, 148)}
    cells = layout.hand_cells(len(view.hand))
    places = {
        "tutor": Box((table.x + 8, table.y + theme.BAR + 6), _TUTOR),
        "hand": around(layout.hand.center, len(cells) * (WIDTH + 6) + 22, HEIGHT + 20),
        "size": layout.gauge.union(layout.gauge.move(0, -180)).inflate(12, 12),
    }
    for seat, card in zip(view.play_order, view.trick, strict=False):
        places[str(card)] = around(layout.played(seat).at, WIDTH + 24, HEIGHT + 24)
    return places
