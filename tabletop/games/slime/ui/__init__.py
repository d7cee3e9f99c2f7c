"""The Slime table."""

from tabletop.ui.board import GameUI

from .board import SlimeBoard
from .lesson_targets import lesson_targets
from .set_up_options import draw_options
from .statistics import charts

UI = GameUI(SlimeBoard, draw_options, usual_players=4, charts=charts, lesson_targets=lesson_targets)
