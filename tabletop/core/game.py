"""The protocol that every game implements, and that screens, bots and saves are written against."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self, TypeVar

import yaml

from tabletop.core.checks import check_seat, check_think, check_whole
from tabletop.core.errors import BadInput, IllegalMove, listed, quoted, suggestion
from tabletop.core.record import Record
from tabletop.core.rng import Chance

if TYPE_CHECKING:
    from pydantic import BaseModel


class Move(Protocol):
    def __str__(self) -> str:
        """Short, readable, and unique among the moves of one decision. Saves store it."""

    def __hash__(self) -> int: ...


M = TypeVar("M", bound=Move)


class CardId(int):
    """Tells a card from its copies. It is a type of its own so that a host can renumber it."""

    __slots__ = ()


class Event(Record):
    """Something that happened. Events with a secret override `seen_by`."""

    def seen_by(self, seat: int | None) -> "Event | None":
        """The event as `seat` may know it. `None` is an onlooker."""
        check_seat(seat)
        return self

    @property
    def window_seats(self) -> tuple[int, ...]:
        """If it opens a window, the seats that may act in it, in order, whatever they hold."""
        return ()

    @property
    def starts_turn(self) -> bool:
        """In a game of turns, a puzzle ends here."""
        return False


Watcher = Callable[[Event], None]


def record_and_tell(events: list[Event], watch: Watcher, event: Event) -> None:
    events.append(event)
    watch(event)


class Prompt(Record):
    """What a seat is asked."""

    text: str

    def __str__(self) -> str:
        return self.text


class View(Protocol):
    """All that one seat may know. It never changes, and equal knowledge makes equal views."""

    @property
    def seat(self) -> int | None: ...

    @property
    def moves(self) -> Sequence[Move]:
        """Empty unless the decision is this seat's."""

    @property
    def prompt(self) -> Prompt | None:
        """`None` unless the decision is this seat's."""

    @property
    def fingerprint(self) -> str:
        """Short text that differs between the seat's decisions. Bots take their seed from it."""

    @property
    def in_sight(self) -> Set[Hashable]:
        """The cards whose faces this seat can see. Undo checks whether it has grown."""

    def part_way(self, move: Any) -> "View | None":
        """The view after `move`, if it is only part of a choice, such as a spell before its target.

        Nobody else can tell that such a move was made. `None` for a move that is final.
        """

    def guess(self, rng: Chance) -> "State":
        """A random full state that fits all that this seat has seen."""

    def position(self) -> dict[str, Any]:
        """As `State.position`, with `None` for the random state and for each unknown card."""


class State(ABC):
    """A match in play: a seeded state machine."""

    __slots__ = ()

    @property
    @abstractmethod
    def seat(self) -> int | None:
        """Whose decision it is; `None` when the match is over."""

    @property
    @abstractmethod
    def winners(self) -> list[int]:
        """Empty until the match is over."""

    @property
    @abstractmethod
    def scores(self) -> list[int]:
        """One figure a seat; higher is better."""

    @property
    @abstractmethod
    def chapter(self) -> str | None:
        """The name of the round or turn that starts at this decision, if one does.

        Here `from_position(position())` gives back this very state, randomness included.
        """

    @property
    def contenders(self) -> Sequence[int]:
        """The seats that the rules have not put out."""
        return range(len(self.scores))

    @property
    def asked_openly(self) -> bool:
        """Whether `seat` would be asked here whatever it held, so that rivals may be told."""
        return True

    @property
    def window_pass(self) -> Move | None:
        """The move that passes, if this decision is in a window."""
        return None

    @abstractmethod
    def moves(self) -> Sequence[Move]: ...

    @abstractmethod
    def play(self, move: Move | str, watch: Watcher | None = None) -> list[Event]:
        """Make a move, given as itself or as its text.

        `watch` is called as each event happens. A view taken inside it shows the table just
        after that event, which is how a screen keeps its numbers in step with its animation.
        """

    @abstractmethod
    def view(self, seat: int | None, *, open_hands: bool = False) -> View:
        """What `seat` knows; `None` is an onlooker. `open_hands` is for replays."""

    def screen_view(self, seat: int | None, *, open_hands: bool = False) -> View:
        """`view`, with further public facts for the screen.

        Bots are not given those, since seeded games would then differ from the released ones.
        """
        return self.view(seat, open_hands=open_hands)

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def position(self) -> dict[str, Any]:
        """The table as plain data that survives JSON and YAML."""


def legal_move(move: object, moves: Sequence[M]) -> M:
    """The one of `moves` that equals `move` or has it as its text. Raises `IllegalMove`."""
    try:
        return moves[moves.index(move)]
    except ValueError:
        text = str(move)
    for candidate in moves:
        if str(candidate) == text:
            return candidate
    reason = f"Choose {listed(moves)}." if moves else "The match is over."
    raise IllegalMove(f"{quoted(move)} is not a legal move. {reason}")


class Bot(Protocol):
    def choose(self, view: Any) -> Move:
        """One of `view.moves`. The same seed and view give the same move."""


BotMaker = Callable[[int, float | None], Bot]
"""Takes a seed, and the most seconds to think about a move."""
Style = Callable[[Any], Move | None]
"""From a view, a move that is in a rival's character, or `None` to leave it to the bot's level."""


@dataclass(frozen=True)
class CheckedBot:
    """A bot that refuses a view in which it has nothing to choose, or one of another game."""

    bot: Bot
    game: "type[Game]"

    def choose(self, view: Any) -> Move:
        if not isinstance(view, self.game.view_class):
            raise BadInput(
                f"This bot needs a view of {self.game.name}, from state.view(seat), "
                f"not a {type(view).__name__}."
            )
        if not (moves := view.moves):
            raise BadInput("This view has no moves: its seat is not asked, or the match is over.")
        return moves[0] if len(moves) == 1 else self.bot.choose(view)


@dataclass(frozen=True)
class CardFile:
    name: str
    data: bytes
    path: Path | None = None
    """`None` for a file that is not on this disk, such as one kept in a saved game."""
    shown: str = ""
    """What messages call it, if not its path: a file in a zip is read from a temporary copy."""
    pack: str = ""
    """The name of the pack that it is from, if any."""
    pictures: dict[str, Path] = field(default_factory=dict, compare=False)
    """The picture files that its cards name, by the name written. Reading the cards fills it in."""
    self_contained: bool = False
    """It came with its `pictures`, so no name in it is looked for on this disk."""

    @property
    def label(self) -> str:
        return self.shown or str(self.path or self.name)

    @property
    def text(self) -> str:
        """The file as PyYAML decodes it. Raises PyYAML's `ReaderError`."""
        return str(yaml.reader.Reader(self.data).buffer).removeprefix("\ufeff").removesuffix("\0")


@dataclass(frozen=True)
class Facts:
    """What the statistics keep about one seat of a finished match, such as its boss."""

    numbers: dict[str, list[int]] = field(default_factory=dict)
    words: dict[str, list[str]] = field(default_factory=dict)


class Definitions(Protocol):
    """Lets a host name what is printed on a card, in place of sending it."""

    def name_of(self, definition: Any) -> Sequence[object]:
        """Scalars and other definitions, the same on every machine that has these cards."""

    def named(self, name: Sequence[Any]) -> object:
        """Raises `LookupError`."""


class Game(ABC):
    """A game's cards and rule options, from which matches start."""

    name: ClassVar[str]
    seat_counts: range
    """The class has the usual ones. Rule options may allow more."""
    view_class: ClassVar[type[View]]
    fixed_files: ClassVar[tuple[str, ...]]
    """The card files of the printed game."""
    player_files: ClassVar[tuple[str, ...]]
    """The card files that players write in. With these empty, the game is the standard one."""
    set_options: ClassVar[tuple[str, ...]] = ()
    """The rule options that say which sets of printed cards are in play."""
    knocks_out: ClassVar[bool] = False
    """A seat can go out before the match is over."""
    bots: ClassVar[Mapping[str, BotMaker]]
    """By level, weakest first."""
    styles: ClassVar[Mapping[str, Style]] = {}

    rules: "BaseModel"

    def __init__(self, files: Mapping[str, CardFile], rules: Mapping[str, object]) -> None:
        """A subclass reads the files. `rules` overrides the options in rules.yaml."""
        self.files = files
        self.files_read = files
        """The files that these rules use. A save keeps only these."""

    @abstractmethod
    def new(self, players: int, seed: int = 0) -> State: ...

    @abstractmethod
    def from_position(self, position: Mapping[str, Any], seed: int | None = None) -> State:
        """Raises `BadInput`. `seed` is used only if the position has no random state."""

    @abstractmethod
    def describe(self) -> str:
        """One line on the cards that were loaded."""

    @abstractmethod
    def card_figures(self) -> object:
        """The loaded cards, in a form that is equal for two games that play alike."""

    @abstractmethod
    def facts(self, view: Any, past: Sequence[Event] = ()) -> Facts:
        """From a seat's view of the finished match, and all that happened in it."""

    def is_real_choice(self, view: Any, *, always_stop: bool) -> bool:
        """Whether a person would be asked for this decision. Undo and the review skip the rest."""
        return True

    def definitions(self) -> Definitions | None:
        """For a game whose views hold what was loaded from its card files."""
        return None

    def with_rules(self, rules: Mapping[str, object]) -> Self:
        return type(self)(self.files, self.rules.model_dump(mode="json") | dict(rules))

    def with_each_set(self) -> list[Self]:
        """This game, then as many others as it takes to have every set's cards in one of them."""
        return [self]

    def bot(self, level: str, seed: int = 0, think: float | None = None) -> Bot:
        if str(level) not in self.bots:
            raise BadInput(f"There is no {quoted(level)} bot. {suggestion(level, self.bots)}")
        check_whole(seed, "A seed")
        check_think(think)
        return CheckedBot(self.bots[level](seed, think), type(self))

    def check_seats(self, players: int) -> None:
        check_whole(players, "The number of players")
        if players not in self.seat_counts:
            fewest, most = self.seat_counts[0], self.seat_counts[-1]
            raise BadInput(f"{self.name} takes {fewest} to {most} players, not {players}.")
