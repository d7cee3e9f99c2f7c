"""A puzzle at the real table, with every hand open. It is not saved, nor in the statistics."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import pygame

from tabletop.core.game import Move, legal_move
from tabletop.screens.match.menus import Pause
from tabletop.screens.match.screen import RATES, BarButton, MatchScreen
from tabletop.screens.seating import named
from tabletop.screens.solo.puzzle_panel import Note, draw_panel
from tabletop.session.client import SeatClient
from tabletop.session.master import Master
from tabletop.session.messages import Beat, Message
from tabletop.solo.attempt import Attempt, deeds, finishes_this_frame
from tabletop.solo.proof import Search
from tabletop.solo.puzzles import Puzzle, next_to_solve, record
from tabletop.storage import progress
from tabletop.storage.progress import Outcome
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import Box
from tabletop.ui.widgets import Ui

_PAUSE = 0.8
"""Seconds to look at a verdict, or at the table before a move that is not the player's."""


class PuzzleScreen(MatchScreen):
    open_play = True

    def __init__(self, app: App, puzzle: Puzzle, puzzles: Sequence[Puzzle]) -> None:
        """**Next** leads on through `puzzles`. Raises `CardFileError`."""
        (game, seats), seat = puzzle.table(), puzzle.seat
        self.puzzle, self._puzzles = puzzle, puzzles
        self.attempt = Attempt(puzzle, game, named(seats))
        self._master = Master(self.attempt.match, players=self.attempt)
        self.helped, self._middle = False, (0.0, 0.0)
        self._search: Iterator[None] | None = None
        self._clear()
        super().__init__(app, SeatClient(self._master.connect(seat, open_hands=True)), seat)
        self.goal = self.board.goal_in_words(puzzle.goal)
        if self.attempt.match.seat != seat:
            self.queue.add(iter([_PAUSE]))

    def _clear(self) -> None:
        self.note: Note | None = None
        """What the panel says under the goal: a nudge, the answer or the verdict."""
        self.finished = self._asked = self._next_turn = False
        self._seconds_finished = 0.0
        self._answer: dict[int, Move] | None = None
        """While the answer is shown, the seat's moves by their number."""

    @property
    def asking(self) -> bool:
        return self._asked and not self._search

    @property
    def status(self) -> str:
        if not self.finished:
            return "Thinking…" if self._search else ""
        if self._answer is not None:
            return "That is the answer. Retry to play it yourself."
        return "Solved!" if self.attempt.solved else "That fails. Retry, or take a nudge."

    @property
    def _verdict_seen(self) -> bool:
        """Until then Enter does nothing, as it was meant to pass."""
        return self._seconds_finished > _PAUSE

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._search) or not (self._asked or self._verdict_seen)

    @property
    def rate(self) -> float:
        """The answer and the verdict are there to be watched, whatever the speed."""
        watching = self._answer is not None or (self.attempt.ended and not self.animating)
        return RATES["normal"] if watching and not self.hurrying else super().rate

    def on_message(self, message: Message) -> None:
        if isinstance(message, Beat):
            self._next_turn |= message.event.starts_turn
        if not self._next_turn:
            super().on_message(message)

    def play(self, move: Move | str) -> None:
        if self._asked and move != self.attempt.match.state.window_pass:
            self.note = None
        self._asked = False
        super().play(move)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._seconds_finished += seconds if self.finished else 0
        if self._search:
            if finishes_this_frame(self._search):
                self._search = None
        elif self.attempt.ended:
            if not (self.animating or self.finished):
                self._search = self._finish()
        elif not (ask := self.client.ask):
            self.receive()
        elif self.queue or self._asked:
            return
        elif self._answer is not None:
            self._play_the_answer(self._answer)
        elif (move := self.board.auto_move(ask.view)) is not None:
            self.play(move)
        else:
            self._asked = True
            self.board.show(ask.view)
            if self.board.warns_of_a_lost_puzzle and self.attempt.match.steps:
                self._search = self._warn_if_lost()

    def _warn_if_lost(self) -> Search[None]:
        step = yield from self.attempt.mistake()
        if step is not None and (yield from self.attempt.has_an_answer()):
            words = f"{self._slip_in_words(step)} Retry, or play on to see it fail."
            self.note = Note("You can no longer win", theme.BAD, words)

    def _finish(self) -> Search[None]:
        if self._answer is None:
            yield from self._if_sound(self._give_verdict())
        self.finished, self.controls.focus = True, None

    def _give_verdict(self) -> Search[None]:
        if self.attempt.solved:
            words = "Now try one without help." if self.helped else "No reply could stop that."
            mark = "icons/eye" if self.helped else "icons/star"
            self.note = Note("Solved!", theme.GOOD, words, mark)
            self.board.effects.finish()
            self.board.effects.burst(self._middle, (theme.GOLD, theme.GOOD, theme.WHITE), 60, 260)
            self.board.effects.say("Solved!", self._middle, theme.GOLD, 72)
            self._record(Outcome.HELPED if self.helped else Outcome.SOLVED)
            self.app.sound.play("victory")
        else:
            step = yield from self.attempt.mistake()
            self.note = Note("Not this time", theme.BAD, self._slip_in_words(step or 0))
            self._record(Outcome.FAILED)
            self.app.sound.play("defeat")

    def _record(self, outcome: Outcome) -> None:
        for earned in record(self.puzzle, outcome, self.app.notify):
            self.app.notify(f"You have earned an achievement: {earned.title}.", alarm=False)

    def _if_sound(self, search: Search[None]) -> Search[None]:
        if (yield from self.attempt.has_an_answer()):
            yield from search
        else:
            words = "Best play cannot force this goal. Check the puzzle in its file."
            self.note = Note("There is no answer", theme.BAD, words)

    def _slip_in_words(self, step: int) -> str:
        state = self.attempt.lines[step].state
        if self.board.declines(legal_move(self.attempt.match.steps[step].move, state.moves())):
            return f"Your last chance was when you passed at “{state.view(self.viewer).prompt}”"
        return f"The wrong move: {self._choice_around(step)}."

    def _choice_around(self, step: int) -> str:
        """In words, the whole choice that move number `step` is part of."""
        match, first = self.attempt.match, 0
        while first + len(choice := match.choice_at(first)) <= step:
            first += len(choice)
        line, moves = self.attempt.lines[first], []
        view = line.state.screen_view(self.viewer, open_hands=True)
        for move in choice:
            moves.append(legal_move(move, line.state.moves()))
            line = line.after(move)
        return self.board.name_choice(moves, view)

    def _rewind(self, step: int) -> None:
        self._clear()
        self.attempt.rewind(step)
        self._master.resync()
        self.receive(advance=False)
        self.controls.focus = None

    def retry(self) -> None:
        self._search = None
        self._rewind(0)

    def nudge(self) -> None:
        self.helped, self._search = True, self._if_sound(self._find_nudge())

    def _find_nudge(self) -> Search[None]:
        mistake = yield from self.attempt.mistake()
        self._rewind(len(self.attempt.match.steps) if mistake is None else mistake)
        answer = deeds((yield from self.attempt.answer(self.attempt.lines[-1])))
        words = self.board.nudge(answer[0][1]) if answer else "You have done enough. Just pass."
        if mistake is not None:
            words = f"Your wrong move is undone. {words}"
        self.note = Note("A nudge", theme.ICE, words)

    def show_answer(self) -> None:
        self._rewind(0)
        self._record(Outcome.FAILED)
        self.helped, self._search = True, self._if_sound(self._find_answer())

    def _find_answer(self) -> Search[None]:
        answer = yield from self.attempt.answer(self.attempt.lines[0])
        self._answer = {len(line.moves): move for line, move in answer}
        self.note = Note("The answer", theme.GOLD, "")

    def _play_the_answer(self, answer: dict[int, Move]) -> None:
        match = self.attempt.match
        step, when = len(match.steps), self.board.occasion(self.view())
        if worth_telling := not self.board.declines(answer[step]):
            self.queue.add(iter([_PAUSE]))
        while len(match.steps) == step:
            self.play(answer[step + len(self.client.parts)])
        if worth_telling and self.note:
            # Several moves at one moment name it once.
            when = "" if when in self.note.words else f"{when}: "
            words = f"{self.note.words} {when}{self._choice_around(step)}."
            self.note = replace(self.note, words=words.strip())

    def go_on(self) -> None:
        upcoming = next_to_solve(self._puzzles, progress.load(self.app.notify), self.puzzle)
        self.close()
        if upcoming:
            open_puzzle(self.app, upcoming, self._puzzles)

    def draw_hint(self, ui: Ui, box: Box) -> None:
        stuck = not self._search and self._answer is None and (self._asked or self.finished)
        actions = {
            "Retry": self.retry,
            "Nudge": self.nudge if stuck and not self.attempt.solved else None,
            "Answer": self.show_answer,
            "Next": self.go_on,
        }
        primary = None if not self._verdict_seen else "Next" if self.attempt.solved else "Retry"
        self._middle = ui.box.move(0, -80).center
        draw_panel(ui, box, self.puzzle, self.goal, self.note, actions, primary)

    def bar_buttons(self) -> list[BarButton]:
        return [("Leave", self.close, pygame.K_q)]

    def show_menu(self) -> None:
        self.app.push(Pause(self.app, {"Back to the puzzles": self.close}))


def open_puzzle(app: App, puzzle: Puzzle, puzzles: Sequence[Puzzle]) -> None:
    with app.reporting():
        app.push(PuzzleScreen(app, puzzle, puzzles))
