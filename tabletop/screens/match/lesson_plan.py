"""A game's lesson, as it is written in assets/GAME/lesson.yaml."""

from fnmatch import fnmatchcase
from typing import Any

import yaml
from pydantic import Field

from tabletop.cardfiles.schema import Model
from tabletop.core.paths import ASSETS


class Step(Model):
    """The table plays on, the tutor speaks, and the player answers with a move or with Next."""

    scripted: tuple[str, ...] = ()
    """The moves that lead up to the step: the rivals' replies, and the player's idle passes."""
    stop_before: str | None = None
    """The kind of event before which the animation stops. Without one, it runs to the end."""
    say: str
    point_at: tuple[str, ...] = ()
    """Names from the game's `GameUI.lesson_targets`."""
    task: str = ""
    wanted: tuple[str, ...] = ()
    """The player's move, or the parts of one, such as a spell and then its target."""
    why_not: dict[str, str] = Field(default_factory=dict)
    """What to say to other moves. The first pattern that fits is used; * stands for any text."""

    def objection_to(self, move: str) -> str:
        return next(why for pattern, why in self.why_not.items() if fnmatchcase(move, pattern))


class Lesson(Model):
    tutor: str
    portrait: str
    players: int
    position: dict[str, Any]
    """The player has the first seat."""
    steps: tuple[Step, ...]

    @property
    def script(self) -> list[str | None]:
        """Every move in order, with `None` for each that the player makes."""
        return [move for s in self.steps for move in (*s.scripted, *[None] * len(s.wanted))]


def lesson_of(game: str) -> Lesson:
    return Lesson.model_validate(yaml.safe_load((ASSETS / game / "lesson.yaml").read_bytes()))
