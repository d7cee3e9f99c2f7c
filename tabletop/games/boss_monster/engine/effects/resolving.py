"""Paying for a declared use, running its steps, and then running whatever it set off."""

from ...model.abilities import When
from ...model.events import CutOff, LevelledUp, Resolved, Triggered
from ...model.rules import USES_A_TURN
from ...model.state import GameState, Task, Use
from ..actions import heroes, piles, triggers
from ..selecting import candidates
from .declaring import Declaring, Occasion
from .legality import can_use, limit_key, times_used
from .steps import apply


def pay(table: GameState, use: Use) -> None:
    """Pay its costs, and put its resolving on the agenda ahead of whatever they set off."""
    table.uses[use.seat, use.card.kind.name] = times_used(table, use) + 1
    if use.ability.limit:
        state = table.state_of(use.card)
        table.set_state(use.card, state._replace(used=(*state.used, limit_key(use))))
    for verb in use.ability.cost:
        apply(table, use, verb)
    heroes.strike(table)
    release(table)
    table.push(Resolve(use))


def release(table: GameState) -> None:
    """Put the queued triggers on the agenda, in their order."""
    if table.triggered:
        waiting, table.triggered = sorted(table.triggered, key=lambda each: each.rank), ()
        table.push(*(LevelUp(use.seat) if level else Trigger(use) for _, use, level in waiting))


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
            # Looking ahead is done on a view, whose hands and decks are hidden.
            if not (table.looking_ahead and steps[self.step].only_changes_hands):
                apply(table, use, steps[self.step])
            return
        piles.retire(table, use, Resolved(use.seat, use.card, fizzled))
        if use.ability.when is When.CAST:
            triggers.notice(table, table.players[use.seat], When.YOU_CAST)
        release(table)

    def _targets_remain(self, table: GameState) -> bool:
        use, ability = self.use, self.use.ability
        return all(
            isinstance(target, int) or target in candidates(table, use, selector)
            for selector, target in zip(
                ability.choices[ability.first_target :], use.aims, strict=True
            )
        )


class Trigger(Occasion):
    use: Use

    def run(self, table: GameState) -> None:
        player = table.players[self.use.seat]
        in_play = self.use.card in player.rooms or self.use.card == player.boss
        if in_play and can_use(table, self.use):
            table.push(Declaring(self.use, self, begun=False))

    def accept(self, table: GameState, use: Use) -> None:
        table.pending += (use,)
        cause = use.targets[: use.ability.first_cost]
        table.emit(Triggered(use.seat, use.card, use.number, use.aims or cause))
        pay(table, use)
        if times_used(table, use) == USES_A_TURN:
            looping = (name for (_, name), uses in table.uses.items() if uses >= USES_A_TURN // 4)
            table.emit(CutOff(tuple(dict.fromkeys(looping)), USES_A_TURN))


class LevelUp(Task):
    seat: int

    def run(self, table: GameState) -> None:
        player = table.players[self.seat]
        if not player.levelled:
            player.levelled = True
            triggers.notice(table, player, When.LEVEL_UP, only=player.boss)
            release(table)
            table.emit(LevelledUp(self.seat, player.boss))
