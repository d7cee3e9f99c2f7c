"""The list of a game's puzzles, by grade."""

from functools import partial

from tabletop.games import TITLES, listing
from tabletop.screens.solo.puzzle_table import open_puzzle
from tabletop.solo.puzzles import GRADES, Puzzle, next_to_solve, puzzles_of
from tabletop.storage import progress
from tabletop.storage.progress import Outcome
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.controls import Control
from tabletop.ui.layout import CENTRE, RIGHT, Box, columns, cut_bottom, cut_left, cut_right, cut_top
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui

_ROW, _MOST_ROWS = 41, 12
_MARKS: dict[str | None, tuple[str, str]] = {
    Outcome.SOLVED: ("icons/star", "Solved"),
    Outcome.HELPED: ("icons/eye", "Solved with help"),
    Outcome.FAILED: ("icons/warning", "Not solved yet"),
}
_UNTRIED = "icons/no-star", "Not tried yet"


def show(app: App, game_name: str) -> None:
    with app.reporting():
        app.push(PuzzleList(app, game_name))


class PuzzleList(Scene):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.puzzles = game, puzzles_of(game)
        self.resumed()

    def resumed(self) -> None:
        self.so_far = progress.load(self.app.notify)

    def _open(self, puzzle: Puzzle) -> None:
        open_puzzle(self.app, puzzle, self.puzzles)

    def draw(self, ui: Ui) -> None:
        grades = {g: [each for each in self.puzzles if each.grade == g] for g in GRADES}
        height = _ROW * min(max(map(_rows, grades.values())), _MOST_ROWS) + 54
        box = ui.page(f"{TITLES[self.game]} puzzles", 1240, height + 188)
        foot = cut_bottom(box, 46, 8)
        _draw_key(ui, cut_bottom(box, 28, 8).inflate(-400, 0))
        for (grade, puzzles), column in zip(grades.items(), columns(box, 3, 10), strict=True):
            self._draw_grade(ui, column, grade, puzzles)
        upcoming = next_to_solve(self.puzzles, self.so_far)
        ui.button(cut_left(foot, 200, 12), "Back", self.close, primary=not upcoming)
        go_on = partial(self._open, upcoming) if upcoming else None
        ui.button(cut_right(foot, 200, 12), "Next puzzle", go_on, primary=True)
        ui.text(self._about(self.controls.focus), foot, theme.NOTE, CENTRE)

    def _about(self, focus: object) -> str:
        if not (puzzle := next((each for each in self.puzzles if each.key == focus), None)):
            return "Every hand is open, nothing is left to luck, and your rivals never slip."
        sets = listing(self.game).sets_in_words(puzzle.rules)
        fared = _MARKS.get(self.so_far.puzzles.get(puzzle.key), _UNTRIED)[1]
        return "  ·  ".join(filter(None, (puzzle.name, f"Goal: {puzzle.goal}", sets, fared)))

    def _draw_grade(self, ui: Ui, box: Box, grade: int, puzzles: list[Puzzle]) -> None:
        box = ui.panel(box, theme.DARK, (8, 8))
        head = cut_top(box, 32, 6).inflate(-12, 0)
        done = sum(self.so_far.puzzle_done(each.key) for each in puzzles)
        ui.text(f"{done} of {len(puzzles)} solved", cut_right(head, 130), theme.NOTE, RIGHT)
        ui.text(GRADES[grade], head, theme.STRONG.tinted(theme.GOLD))
        with ui.pane(box, grade, _ROW * _rows(puzzles)) as inside:
            inside.w = box.w if inside.h == box.h else inside.w
            for first in range(0, len(puzzles), 2):
                cells = columns(cut_top(inside, _ROW - 4, 4), 2, 4)
                for puzzle, cell in zip(puzzles[first:], cells, strict=False):
                    self._draw_puzzle(ui, cell, puzzle)

    def _draw_puzzle(self, ui: Ui, box: Box, puzzle: Puzzle) -> None:
        hot = ui.add(Control(puzzle.key, box, partial(self._open, puzzle)))
        done = self.so_far.puzzle_done(puzzle.key)
        skin = theme.KEY_HOT if hot else theme.CHOSEN if done else theme.KEY
        inside = ui.panel(box, skin, (6, 1))
        picture, _ = _MARKS.get(self.so_far.puzzles.get(puzzle.key), _UNTRIED)
        ui.place(ui.art(picture, 1.5), cut_left(inside, 22, 4).center)
        ui.text(puzzle.name, inside, theme.LABEL)
        ui.focus_ring(puzzle.key, box.inflate(-4, -4))


def _draw_key(ui: Ui, box: Box) -> None:
    marks = *_MARKS.values(), _UNTRIED
    for (picture, words), cell in zip(marks, columns(box, len(marks)), strict=True):
        ui.place(ui.art(picture, 1.5), cut_left(cell, 22, 6).center)
        ui.text(words, cell, theme.NOTE)


def _rows(puzzles: list[Puzzle]) -> int:
    return (len(puzzles) + 1) // 2
