"""The Boss Monster screen."""

from tabletop.ui.board import GameUI

from .board import BossBoard
from .card_art import unused_pictures
from .lesson_targets import lesson_targets
from .set_up_options import draw_options, more_seats
from .statistics import charts

UI = GameUI(
    BossBoard,
    draw_options,
    usual_players=3,
    charts=charts,
    lesson_targets=lesson_targets,
    unused_pictures=unused_pictures,
    more_seats=more_seats,
)
