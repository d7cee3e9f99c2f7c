"""The places on the Boss Monster table that a lesson can point at."""

from tabletop.ui.layout import Box, cut_top

from .board_state import BoardState

_ABOVE_FIGURES, _FIGURES = 41, 25
"""In a status panel: the height of the names, and of each row of figures under them."""


def lesson_targets(board: BoardState) -> dict[str, Box]:
    """Boxes by name, for the first seat of two. A room, or a hero in town, has its card's name."""
    table, layout = board.view.table, board.layout
    own, rival = table.players
    # The tutor stands in the three slots that the rival's dungeon would fill last.
    vacant = layout.rows[rival.seat].slots[:3]
    places = {"tutor": vacant[0].unionall(vacant).inflate(-4, 0)}
    for whose, player in (("rival's", rival), ("your", own)):
        row = layout.rows[player.seat]
        status = row.status.copy()
        cut_top(status, _ABOVE_FIGURES)
        places |= {
            f"{whose} score": cut_top(status, _FIGURES),
            f"{whose} treasure": cut_top(status, _FIGURES),
            f"{whose} boss": row.scene_of(row.throne),
            f"{whose} entrance": row.scene_of(row.entrance),
        }
        for place, stack in enumerate(player.dungeon):
            places |= dict.fromkeys(map(str, stack.cards), row.slot(place, len(player.dungeon)))
    places |= zip(map(str, table.town), layout.in_town(table), strict=True)
    return places
