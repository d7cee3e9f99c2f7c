"""The Boss Monster screen."""

from tabletop.ui.board import GameUI

from .board import BossBoard
from .lesson_targets import lesson_targets
from .set_up_options import draw_options
from .statistics import charts, facts

UI = GameUI(
    BossBoard, draw_options, usual_players=3, facts=facts, charts=charts, landmarks=lesson_targets
)
