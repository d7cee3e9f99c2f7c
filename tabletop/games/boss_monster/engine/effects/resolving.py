"""Paying for a spell or ability that has been declared, and carrying it out."""

from dataclasses import dataclass

from tabletop.core.game import Event

from ...model.events import How, Resolved
from ...model.places import PENDING
from ...model.state import GameState, Task, Use
from ..actions import heroes, piles
from . import triggers
from .ability import When
from .declaring import limit_key, times_used


def pay(table: GameState, use: Use) -> None:
    """Pay its costs, and put its resolving on the agenda ahead of whatever they set off."""
    table.uses[use.seat, use.card.kind.name] = times_used(table, use) + 1
    if use.ability.limit:
        table.spent += (limit_key(use),)
    for verb in use.ability.cost:
        verb.apply(table, use)
    heroes.strike(table)
    triggers.release(table)
    table.push(Resolve(use))


def retire(table: GameState, use: Use, outcome: Event) -> None:
    spell = use.ability.when is When.CAST
    if spell:
        table.emit(outcome)
    place = table.pending.index(use)
    table.pending = table.pending[:place] + table.pending[place + 1 :]
    if spell:
        piles.to_discard(table, use.card, PENDING, How.SPEND)
    else:
        table.emit(outcome)


@dataclass(frozen=True, slots=True)
class Resolve(Task):
    use: Use
    step: int = 0

    def run(self, table: GameState) -> None:
        use, steps = self.use, self.use.ability.steps
        if use not in table.pending:
            return
        heroes.strike(table)
        fizzled = self.step == 0 and not self._targets_remain(table)
        if self.step < len(steps) and not fizzled:
            table.push(Resolve(use, self.step + 1))
            if steps[self.step].sways or not table.quiet:
                steps[self.step].apply(table, use)
            return
        retire(table, use, Resolved(use.seat, use.card, fizzled))
        if use.ability.when is When.CAST:
            triggers.notice(table, table.players[use.seat], When.YOU_CAST)
        triggers.release(table)

    def _targets_remain(self, table: GameState) -> bool:
        ability = self.use.ability
        return all(
            isinstance(target, int) or target in selector.candidates(table, self.use)
            for selector, target in zip(
                ability.choices[ability.first_target :], self.use.aims, strict=True
            )
        )
