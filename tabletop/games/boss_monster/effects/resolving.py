"""Paying for a spell or ability that has been declared, and carrying it out."""

from dataclasses import dataclass

from tabletop.core.game import Event
from tabletop.games.boss_monster.actions import heroes, piles
from tabletop.games.boss_monster.effects import triggers
from tabletop.games.boss_monster.effects.ability import When
from tabletop.games.boss_monster.effects.declaring import limit_key, times_used
from tabletop.games.boss_monster.events import How, Resolved
from tabletop.games.boss_monster.places import PENDING
from tabletop.games.boss_monster.tableau import Table, Task, Use


def pay(table: Table, use: Use) -> None:
    """Pay its costs, and put its resolving on the agenda ahead of whatever they set off."""
    table.uses[use.seat, use.card.kind.name] = times_used(table, use) + 1
    if use.ability.limit:
        table.spent += (limit_key(use),)
    for verb in use.ability.cost:
        verb.apply(table, use)
    heroes.strike(table)
    triggers.release(table)
    table.push(Resolve(use))


def retire(table: Table, use: Use, outcome: Event) -> None:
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

    def run(self, table: Table) -> None:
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

    def _targets_remain(self, table: Table) -> bool:
        ability = self.use.ability
        return all(
            isinstance(target, int) or target in selector.candidates(table, self.use)
            for selector, target in zip(
                ability.choices[ability.first_target :], self.use.aims, strict=True
            )
        )
