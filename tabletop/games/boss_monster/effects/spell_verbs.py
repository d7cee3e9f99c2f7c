"""Verbs that act on spells."""

from typing import Annotated

from tabletop.games.boss_monster.cards import Card
from tabletop.games.boss_monster.effects.phrases import DECLARED_SPELL
from tabletop.games.boss_monster.effects.resolving import retire
from tabletop.games.boss_monster.effects.selector import Selector
from tabletop.games.boss_monster.effects.spelling import phrase
from tabletop.games.boss_monster.effects.verb import Clause, Verb, Voice
from tabletop.games.boss_monster.events import Cancelled
from tabletop.games.boss_monster.tableau import Table, Use

_SPELL = phrase({DECLARED_SPELL.words: DECLARED_SPELL}, "a spell", {"a spell": DECLARED_SPELL})


class Cancel(Verb):
    """Cancel a spell before it resolves."""

    example = "cancel: a rival's spell"

    spell: Annotated[Selector[Card], _SPELL]

    def apply(self, table: Table, use: Use) -> None:
        for declared in table.pending:
            if declared.card in self.spell.find(table, use):
                retire(table, declared, Cancelled(declared.seat, declared.card, use.card))

    def english(self, voice: Voice) -> Clause:
        return Clause("cancel", "a spell that a rival is casting")

    def worth(self) -> float:
        return 1.6
