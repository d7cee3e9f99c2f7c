"""The Boss Monster screen."""

from tabletop.ui.board import GameUI

from .board import BossBoard
from .landmarks import landmarks
from .options import draw_options
from .statistics import charts, facts

UI = GameUI(
    BossBoard, draw_options, usual_players=3, facts=facts, charts=charts, landmarks=landmarks
)
