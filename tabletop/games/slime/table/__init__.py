"""The Slime table."""

from tabletop.games.slime.table.board import SlimeBoard
from tabletop.games.slime.table.landmarks import landmarks
from tabletop.games.slime.table.options import draw_options
from tabletop.games.slime.table.statistics import charts, facts
from tabletop.ui.board import Table

TABLE = Table(
    SlimeBoard, draw_options, usual_players=4, facts=facts, charts=charts, landmarks=landmarks
)
