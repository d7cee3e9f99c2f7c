"""A game's puzzles, as carddata/puzzles/GAME.yaml holds them, and how the player has fared."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import Field

from tabletop.cardfiles.folders import standard_files
from tabletop.cardfiles.layout import read_file
from tabletop.cardfiles.reading import Reading
from tabletop.cardfiles.schema import Model, one_of, whole
from tabletop.cardfiles.tree import Node, folded
from tabletop.core.errors import BadInput, CardFileError, quoted
from tabletop.core.game import Game
from tabletop.core.match import Seat
from tabletop.core.paths import PUZZLES
from tabletop.games import game_named
from tabletop.solo import achievements
from tabletop.solo.earned import Earned
from tabletop.solo.proof import Goal
from tabletop.storage import progress
from tabletop.storage.files import MOST_SEATS
from tabletop.storage.progress import Outcome, Progress

GRADES = {1: "Warm-up", 2: "Tricky", 3: "Fiendish"}


class PuzzleEntry(Model):
    name: str
    grade: Annotated[int, whole(min(GRADES), max(GRADES))]
    rules: dict[str, Any] = Field(default_factory=dict)
    seat: Annotated[int, whole(0, MOST_SEATS - 1)]
    goal: Annotated[Goal, one_of(get_args(Goal), "a goal")]
    position: dict[str, Any]


class PuzzleFile(Model):
    puzzles: Annotated[tuple[PuzzleEntry, ...], Field(min_length=1)]


@dataclass(frozen=True)
class Puzzle:
    game: str
    name: str
    grade: int
    rules: dict[str, Any]
    seat: int
    goal: Goal
    position: dict[str, Any]
    node: Node = field(default=Node(None, ""), compare=False)

    @property
    def key(self) -> str:
        return f"{self.game}/{self.name}"

    def table(self) -> tuple[Game, list[Seat]]:
        """With the printed cards, since a proof holds for no others. Raises `CardFileError`."""
        game_class, part = game_named(self.game), "rules"
        try:
            game = game_class(standard_files(game_class), self.rules)
            part = "position"
            state = game.from_position(self.position, 0)
            if state.seat is None:
                raise BadInput("The match is already over in this position.")
            part, players = "seat", range(len(state.scores))
            if self.seat not in players:
                raise BadInput(f"Write a seat of this position, from 0 to {players[-1]}.")
        except BadInput as error:
            cause = error.faults[0].message if isinstance(error, CardFileError) else str(error)
            raise CardFileError([self.node.at(part).fault(cause)]) from None
        return game, [Seat("", None if seat == self.seat else "perfect") for seat in players]


def puzzles_of(game: str) -> tuple[Puzzle, ...]:
    return read(PUZZLES / f"{game}.yaml", game)


def read(path: Path, game: str) -> tuple[Puzzle, ...]:
    """Raises `CardFileError`. A puzzle's rules and position are checked when it is opened."""
    reading = Reading({path.name: read_file(path, path.name)})
    reading.finish()
    root = reading.root(path.name)
    written = reading.model(root, PuzzleFile)
    puzzles = [
        Puzzle(game, **entry.model_dump(), node=root.at("puzzles", number))
        for number, entry in enumerate(written.puzzles if written else ())
    ]
    names = ((each.node, folded(each.name), f"The puzzle {quoted(each.name)}") for each in puzzles)
    reading.no_repeats(names, "Rename one.")
    for each in puzzles:
        if each.goal == "survive" and not game_named(game).knocks_out:
            reading.fault(each.node.at("goal"), "Nobody goes out in this game. Write win.")
    reading.finish()
    return tuple(sorted(puzzles, key=lambda each: each.grade))


def next_to_solve(
    puzzles: Sequence[Puzzle], so_far: Progress, after: Puzzle | None = None
) -> Puzzle | None:
    """The first that is not done, going round from `after`."""
    if after:
        place = puzzles.index(after)
        puzzles = (*puzzles[place + 1 :], *puzzles[:place])
    return next((each for each in puzzles if not so_far.puzzle_done(each.key)), None)


def record(puzzle: Puzzle, outcome: Outcome, report: Callable[[str], object]) -> list[Earned]:
    """The best outcome is kept. Returns the achievements that it earns."""
    earned: list[Earned] = []

    def change(so_far: Progress) -> None:
        reached = outcome, so_far.puzzles.get(puzzle.key)
        so_far.puzzles[puzzle.key] = [each.value for each in Outcome if each in reached][-1]
        earned.extend(achievements.award_for_totals(so_far))

    progress.update(change, report)
    return earned
