"""The Boss Monster screen."""

from tabletop.games.boss_monster.table.board import BossBoard
from tabletop.games.boss_monster.table.landmarks import landmarks
from tabletop.games.boss_monster.table.options import draw_options
from tabletop.games.boss_monster.table.statistics import charts, facts
from tabletop.ui.board import Table

TABLE = Table(
    BossBoard, draw_options, usual_players=3, facts=facts, charts=charts, landmarks=landmarks
)
