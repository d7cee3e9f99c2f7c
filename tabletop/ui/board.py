"""What a game's UI must provide, and what the screen that holds its board offers it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from tabletop.bots.rivals import Mood
from tabletop.core.game import Event, Move, View
from tabletop.core.log import attempt
from tabletop.core.match import YOU, Match, Seat
from tabletop.storage.results import Result
from tabletop.ui.animation import Script
from tabletop.ui.app import App
from tabletop.ui.charts import Chart
from tabletop.ui.effects import Effects
from tabletop.ui.layout import Box, Point
from tabletop.ui.story import Story
from tabletop.ui.tween import Motion
from tabletop.ui.widgets import Ui

G = TypeVar("G")
V = TypeVar("V", bound=View)


class BoardContext(Protocol):
    """The screen that a board is on: a match in play, a replay or a lesson."""

    app: App
    live: bool
    """The match is being played, not replayed."""
    open_play: bool
    """It is a puzzle: all play with their hands open, and nothing is passed for the viewer."""

    @property
    def seats(self) -> Sequence[Seat]: ...

    @property
    def people(self) -> list[int]:
        """The seats of the people at this screen."""

    @property
    def asking(self) -> bool:
        """The animation has caught up, and the viewer may make one of the view's moves."""

    @property
    def busy(self) -> bool:
        """Something is under way, so another frame is sure to follow."""

    @property
    def held(self) -> bool:
        """The animation has stopped at a `HOLD`, and waits for `release`."""

    @property
    def status(self) -> str:
        """What the table is waiting for, when it is not the viewer."""

    @property
    def suggested(self) -> Move | None:
        """The move that a hint or a lesson points to."""

    def past(self) -> Sequence[Event]:
        """The events shown so far, as the viewer may know them."""

    def play(self, move: Move) -> None: ...

    def back_out(self) -> None:
        """Take back the last step of a half-made choice."""

    def release(self) -> None: ...

    def close_curtain(self) -> None:
        """With several people at the screen, hide the viewer's hand."""

    def draw_hint(self, ui: Ui, box: Box) -> None:
        """Draw the open hint, if any. `box` is at least 264 by 200, or a strip of 920 by 48.

        A puzzle draws its goal there, and never gets the strip.
        """

    def hurry(self) -> None:
        """Skip to the result."""

    def close(self) -> None: ...


class Board(ABC, Generic[V]):
    """Draws one seat's view, animates events, and turns input into moves."""

    shrink = 1.0
    """In a window over 1280x720 it is drawn up to this much smaller, so that more of it fits."""
    warns_of_a_lost_puzzle = False
    """Its puzzles go on so long after a wrong move that the player is told at once."""

    def __init__(self, context: BoardContext, view: V) -> None:
        self.context, self.view = context, view
        self.motion, self.effects = Motion(), Effects()
        self.tempo = 1.0
        """Multiplies the speed that the player chose."""

    def show(self, view: V) -> None:
        """Go to `view` with no event to explain it: a new viewer, an undo, a seek."""
        self.view = view

    @abstractmethod
    def reset(self) -> None:
        """Forget any script that was cut short, and any half-made choice."""

    @abstractmethod
    def opening(self) -> Script:
        """Introduce a fresh match."""

    @abstractmethod
    def perform(self, event: Event, after: V) -> Script:
        """Animate `event`, leaving `self.view` as `after`."""

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Draw all but the right end of the top bar, which holds the context's buttons."""

    @abstractmethod
    def hand_box(self, window: Box) -> Box:
        """The viewer's hand, which a curtain covers on a shared screen."""

    @abstractmethod
    def prompt_box(self, window: Box) -> Box:
        """The line that says what is asked. A replay puts its controls there."""

    @abstractmethod
    def draw_result(self, ui: Ui, box: Box, winners: Sequence[int]) -> None:
        """The standings, in a box of about 1190 by 240."""

    @abstractmethod
    def story(self, match: Match, seat: int) -> Story:
        """How the finished match went, with the best that `seat` did in it."""

    @abstractmethod
    def label(self, move: Any, view: V) -> str:
        """One of `view`'s moves, in words."""

    @abstractmethod
    def moods(self, event: Event) -> list[tuple[int, Mood]]:
        """The seats that might remark on `event`, and how they would feel about it."""

    @abstractmethod
    def speaks_from(self, seat: int) -> Point:
        """The point from which a rival's speech bubble hangs."""

    def name_choice(self, moves: Sequence[Move], view: V) -> str:
        """A move with its costs and targets. If `label` has a fault, the moves' own text."""
        first, *rest = (attempt(partial(self.label, move, view), str(move)) for move in moves)
        return ", ".join([first, *(label[:1].lower() + label[1:] for label in rest)])

    def declines(self, move: Any) -> bool:
        """The move passes or says no, so its label means little apart from its prompt."""
        return False

    def occasion(self, view: V) -> str:
        """When `view`'s moves are made, if that matters: such as "In your Build step"."""
        return ""

    @abstractmethod
    def goal_in_words(self, goal: str) -> str:
        """A puzzle's goal, and on a second line what it takes."""

    @abstractmethod
    def nudge(self, move: Any) -> str:
        """Points toward a move of a puzzle's answer, without naming it in full."""

    @property
    def catching_up(self) -> bool:
        """The last frame left some of a new view's work for the next."""
        return False

    @property
    def covers_hand(self) -> bool:
        """Something of the board's own stands where the curtain would."""
        return False

    def cancel(self) -> bool:
        """Back out of a half-made choice. Returns whether there was one."""
        return False

    def prepare_auto_pass(self, view: V) -> Iterator[None]:
        """Any slow work for `auto_move`, in short steps that are taken while animations play."""
        return iter(())

    def auto_move(self, view: V) -> Move | None:
        """The move to make for a person at a decision that is not worth their time."""
        return None

    def sound(self, name: str) -> None:
        self.context.app.sound.play(name)

    def name(self, seat: int) -> str:
        return self.context.seats[seat].name

    def does(self, seat: int, verb: str) -> str:
        """Such as "Mochi takes", but "You take"."""
        name = self.name(seat)
        return f"{name} {verb}" if name == YOU else f"{name} {verb}s"


@dataclass(frozen=True)
class SetUpContext(Generic[G]):
    """What the set-up screen offers to a game's part of it."""

    app: App
    game: G
    seats: Sequence[Seat]
    choose: Callable[[Mapping[str, object]], None]
    """Sets rule options."""


@dataclass(frozen=True)
class GameUI:
    """Each game's `ui` package holds one of these, as `UI`."""

    board: Callable[[BoardContext, Any], Board[Any]]
    draw_options: Callable[[Ui, Box, SetUpContext[Any]], None]
    """Draws the game's part of the set-up screen."""
    usual_players: int
    charts: Callable[[Sequence[Result]], list[Chart]]
    lesson_targets: Callable[[Any], Mapping[str, Box]]
    """What a lesson can point at on the board, by name. "tutor" is where its tutor may stand."""
    unused_pictures: Callable[[Any], set[str]] = lambda game: set()
    """The built-in pictures that a game with these cards never shows."""
    more_seats: Callable[[Any], Mapping[int, Mapping[str, object]]] = lambda game: {}
    """The numbers of players that a game does not allow as it is, with the options that would."""
