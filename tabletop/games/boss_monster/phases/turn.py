"""The order of the phases."""

from dataclasses import dataclass

from tabletop.games.boss_monster.phases.adventure import Adventure
from tabletop.games.boss_monster.phases.bait import Bait
from tabletop.games.boss_monster.phases.beginning import Beginning
from tabletop.games.boss_monster.phases.build import Build, Reveal
from tabletop.games.boss_monster.phases.end import End
from tabletop.games.boss_monster.tableau import Table, Task


@dataclass(frozen=True, slots=True)
class Turn(Task):
    def run(self, table: Table) -> None:
        table.push(Beginning(), *FROM_BUILD)


FROM_REVEAL = (Reveal(), Bait(), Adventure(), End(), Turn())
FROM_BUILD = (Build(), *FROM_REVEAL)
