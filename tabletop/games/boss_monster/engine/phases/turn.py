"""The order of the phases."""

from dataclasses import dataclass

from ...model.state import GameState, Task
from .adventure import Adventure
from .bait import Bait
from .beginning import Beginning
from .build import Build, Reveal
from .end import End


@dataclass(frozen=True, slots=True)
class Turn(Task):
    def run(self, table: GameState) -> None:
        table.push(Beginning(), *FROM_BUILD)


FROM_REVEAL = (Reveal(), Bait(), Adventure(), End(), Turn())
FROM_BUILD = (Build(), *FROM_REVEAL)
