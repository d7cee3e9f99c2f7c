"""The places on the Slime table that a lesson can point at."""

from tabletop.ui import theme
from tabletop.ui.layout import Box, around

from . import count
from .faces import HEIGHT, WIDTH
from .picture import SlimePicture

_TUTOR = 520, 176


def landmarks(board: SlimePicture) -> dict[str, Box]:
    """A card in the round goes by its name, and a slime at the count by its title."""
    view, layout, table = board.view, board.layout, board.layout.table
    if board.counted is not None:
        podium = zip(view.counts[-1].titles, count.podium(table, view.players), strict=True)
        places = {str(title): Box(x - 112, y - 160, 224, 376) for title, (x, y) in podium}
        return places | {"tutor": around((table.centerx, table.centery + 280), 680, 148)}
    cells = layout.held(len(view.hand))
    places = {
        "tutor": Box((table.x + 8, table.y + theme.BAR + 6), _TUTOR),
        "hand": around(layout.hand.center, len(cells) * (WIDTH + 6) + 22, HEIGHT + 20),
        "size": layout.gauge.union(layout.gauge.move(0, -180)).inflate(12, 12),
    }
    for place, card in enumerate(view.trick):
        spot = layout.played((view.dealer + place) % view.players)
        places[str(card)] = around(spot.at, WIDTH + 24, HEIGHT + 24)
    return places
