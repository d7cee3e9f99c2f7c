"""Verbs that act on spells."""

from typing import Annotated

from ...model.cards import Card
from ...model.events import Cancelled
from ...model.state import GameState, Use
from .phrases import DECLARED_SPELL
from .resolving import retire
from .selector import Selector
from .spelling import phrase
from .verb import Clause, Verb, Voice

_SPELL = phrase({DECLARED_SPELL.words: DECLARED_SPELL}, "a spell", {"a spell": DECLARED_SPELL})


class Cancel(Verb):
    """Cancel a spell before it resolves."""

    example = "cancel: a rival's spell"

    spell: Annotated[Selector[Card], _SPELL]

    def apply(self, table: GameState, use: Use) -> None:
        for declared in table.pending:
            if declared.card in self.spell.find(table, use):
                retire(table, declared, Cancelled(declared.seat, declared.card, use.card))

    def english(self, voice: Voice) -> Clause:
        return Clause("cancel", "a spell that a rival is casting")

    def worth(self) -> float:
        return 1.6
