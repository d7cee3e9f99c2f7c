"""Tries each legal move of a game that bots play, with the mouse, on a board of its own."""

import random

from tabletop.core.match import Seat
from tabletop.games.boss_monster.ui.board import BossBoard
from tabletop.ui.scene import Scene
from tests.games.boss_monster.ui.making_moves import press_controls


class Asking(Scene):
    """Holds a board that is always asked, and notes its moves in place of playing them."""

    live, asking, held, status, suggested = True, True, False, "", None
    open_play = False

    def __init__(self, app, view):
        super().__init__(app)
        self.seats = [Seat("You")] + [Seat("Bot", "easy")] * (len(view.table.players) - 1)
        self.people = [0]
        self.board, self.played = BossBoard(self, view), []
        self.board.motion.still = True

    def past(self):
        return []

    def play(self, move):
        self.played.append(move)

    def draw_hint(self, ui, box):
        pass

    def draw(self, ui):
        self.board.draw(ui)


def reach_every_move(app, game, players, seed, sort_of=None):
    """Returns the moves tried. With `sort_of(view, move)`, one move of each sort is tried."""
    state, rng, tried = game.new(players, seed), random.Random(seed), {}
    bots = [game.bot(level) for level in ("easy", "random")]
    app.app.push(scene := Asking(app.app, state.view(0)))
    while state.seat is not None:
        view = state.view(state.seat)
        for move in view.moves:
            sort = sort_of(view, move) if sort_of else len(tried)
            if sort not in tried:
                tried[sort] = move
                _reach(app, scene, view, move)
        state.play(rng.choice(bots).choose(view))
    scene.close()
    return list(tried.values())


def _reach(app, scene, view, move):
    scene.played.clear()
    scene.controls.scrolled.clear()
    scene.board.reset()
    scene.board.show(view)
    app.frame()
    press_controls(app, scene.board, move, app.click, lambda: bool(scene.played))
    assert scene.played == [move], view.prompt.text
    assert not app.app.viewport.cut, view.prompt.text
