"""The order of the phases."""

from ...model.state import GameState, Task
from .adventure import Adventure
from .bait import Bait
from .beginning import Beginning
from .build import Build, Reveal
from .end import End


class Turn(Task):
    def run(self, table: GameState) -> None:
        table.push(*_WHOLE_TURN)


FROM_REVEAL = (Reveal(), Bait(), Adventure(), End(), Turn())
FROM_BUILD = (Build(), *FROM_REVEAL)
_WHOLE_TURN = (Beginning(), *FROM_BUILD)
