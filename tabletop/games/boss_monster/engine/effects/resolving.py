"""Paying for a declared use, running its steps, and then running whatever it set off."""

from ...model.events import CutOff, LevelledUp, Resolved, Triggered
from ...model.moves import PASS, Act, BossPrompt, Decision, Move
from ...model.rules import USES_A_TURN
from ...model.state import GameState, Question, Task, Use, Waiting
from ...model.triggers import When
from ...model.verbs import Aspect, Then
from ..actions import heroes, piles, triggers
from ..figures import forbidden, unmet
from ..selecting import candidates, find
from .declaring import Declaring, Occasion
from .legality import can_use, is_optional, limit_key, times_used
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
    if use.ability.when is not When.THEN:
        release(table)
    table.push(Resolve(use))
    if use.is_spell and When.SPELL_RESOLVING in table.in_use.events:
        table.push(BeforeSpell(use))


def release(table: GameState) -> None:
    """Put the queued triggers on the agenda, in their order."""
    if table.triggered:
        waiting, table.triggered = sorted(table.triggered, key=lambda each: each.rank), ()
        table.push(
            *(Trigger(use, stays) if use else LevelUp(seat) for _, seat, use, stays in waiting)
        )


class BeforeSpell(Task):
    use: Use

    def run(self, table: GameState) -> None:
        if self.use in table.pending:
            triggers.notice(table, When.SPELL_RESOLVING, self.use.seat, self.use.card)
            release(table)


class Requeue(Task):
    """Puts back the triggers that were set aside while others interrupted an effect."""

    waiting: tuple[Waiting, ...]

    def run(self, table: GameState) -> None:
        table.triggered = self.waiting + table.triggered


class Resolve(Task):
    use: Use
    step: int = 0

    def run(self, table: GameState) -> None:
        use, steps = self.use, self.use.ability.steps
        if use not in table.pending:
            return
        if table.triggered and (urgent := tuple(filter(triggers.replaces, table.triggered))):
            table.push(Requeue(tuple(w for w in table.triggered if w not in urgent)), self)
            table.triggered = urgent
            release(table)
            return
        heroes.strike(table)
        fizzled = self.step == 0 and not self._still_works(table)
        if self.step < len(steps) and not fizzled:
            table.push(Resolve(use, self.step + 1))
            if isinstance(verb := steps[self.step], Then):
                each = [(seat,) for seat in find(table, use, verb.who)] if verb.who else [()]
                table.push(*(Trigger(use.nested(verb.ability, *who)) for who in each))
            # Looking ahead is done on a view, whose hands and decks are hidden.
            elif not (table.looking_ahead and verb.only_changes_hands):
                apply(table, use, verb)
            return
        piles.retire(table, use, Resolved(use.seat, use.card, fizzled))
        if use.is_spell:
            triggers.notice(table, When.SPELL_RESOLVED, use.seat, use.card)
        if use.ability.when is not When.THEN:
            release(table)

    def _still_works(self, table: GameState) -> bool:
        use, ability = self.use, self.use.ability
        if ability.when is When.ACTIVATED and forbidden(table, Aspect.TEXT, use.card):
            return False
        if ability.part and unmet(table, use, ability.only_if):
            return False
        return all(
            isinstance(target, int) or target in candidates(table, use, selector)
            for selector, target in zip(
                ability.choices[ability.first_target :], use.aims, strict=True
            )
        )


class Trigger(Question, Occasion):
    """Starts a triggered or nested ability, after asking which part if it has several."""

    use: Use
    in_play: bool = False
    """It is lost if its card is no longer an active room or a boss."""

    def run(self, table: GameState) -> None:
        player, card = table.players[self.use.seat], self.use.card
        if self.in_play and card not in player.rooms and card != player.boss:
            return
        parts = [use for use in self.parts if can_use(table, use)]
        if len(parts) == 1:
            table.push(Declaring(parts[0], self, begun=False))
        elif parts:
            numbers = (use.ability.part for use in parts)
            moves = [Move(f"choose part {n}", Act.PICK, ability=n - 1) for n in numbers]
            chooser = self.use.targets[-1] if self.use.ability.they_choose else player.seat
            assert isinstance(chooser, int)
            table.ask(self, chooser, moves + [PASS] * is_optional(table, self.use))

    @property
    def parts(self) -> list[Use]:
        return [self.use._replace(ability=part) for part in self.use.ability.parts]

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        return BossPrompt(Decision.PART, self.use.card)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        if move.act is not Act.PASS:
            table.push(Declaring(self.parts[move.ability], self, begun=False, agreed=True))

    def accept(self, table: GameState, use: Use) -> None:
        table.pending += (use,)
        if use.ability.when is not When.THEN:
            cause = use.targets[: use.ability.first_cost][-1:]
            table.emit(Triggered(use.seat, use.card, use.ability, use.aims or cause))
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
            triggers.notice(table, When.LEVEL_UP, self.seat, player.boss)
            release(table)
            table.emit(LevelledUp(self.seat, player.boss))
