"""Paying for a declared use, running its steps, and then running whatever it set off."""

from ...model.cards import Family, one_of_each
from ...model.events import CutOff, Declared, LevelledUp, Resolved, Triggered
from ...model.moves import PASS, Act, BossPrompt, Decision, Move, Shown
from ...model.places import Place, Zone
from ...model.rules import USES_A_TURN
from ...model.state import GameState, Modifier, NewItem, Question, Task, Use, Waiting
from ...model.triggers import When
from ...model.verbs import Aspect, Repeat, Span, Then, ThisTurn
from ..actions import heroes, items, piles, triggers
from ..figures import forbidden, unmet
from ..selecting import candidates, find
from .declaring import Declaring, Occasion
from .legality import can_use, is_optional, item_uses, limit_key, repeatable, times_used
from .notation import use_move
from .steps import apply

# Looking up an enum's member is slow, and these are read for each use.
_THEN, _ACTIVATED, _ITEM, _TEXT = When.THEN, When.ACTIVATED, Family.ITEM, Aspect.TEXT
_RESOLVING, _RESOLVED = When.SPELL_RESOLVING, When.SPELL_RESOLVED


def pay(table: GameState, use: Use) -> None:
    """Pay its costs, and put its resolving on the agenda ahead of whatever they set off."""
    table.uses[use.seat, use.card.kind.name] = times_used(table, use) + 1
    if use.ability.limit:
        state = table.state_of(use.card)
        table.set_state(use.card, state._replace(used=(*state.used, limit_key(use))))
    if use.card.kind.family is _ITEM and use.ability.when is _ACTIVATED:
        items.flip(table, use.card)
    for verb in use.ability.cost:
        apply(table, use, verb)
    heroes.strike(table)
    if use.ability.when is not _THEN:
        release(table)
    table.agenda.append(Resolve(use))
    if _RESOLVING in table.in_use.events and use.is_spell:
        table.push(BeforeSpell(use))


def release(table: GameState) -> None:
    """Put the queued triggers on the agenda, in their order."""
    if table.triggered:
        waiting, table.triggered = sorted(table.triggered, key=lambda each: each.rank), ()
        table.push(*map(_task_for, waiting))


def _task_for(waiting: Waiting) -> Task:
    if waiting.use:
        return Trigger(waiting.use, waiting.in_play)
    return Claiming(waiting.seat, waiting.claim) if waiting.claim else LevelUp(waiting.seat)


class BeforeSpell(Task):
    use: Use

    def run(self, table: GameState) -> None:
        if self.use in table.pending:
            triggers.notice(table, _RESOLVING, self.use.seat, self.use.card)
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
            table.agenda.append(Resolve(use, self.step + 1))
            if isinstance(verb := steps[self.step], Then):
                each = [(seat,) for seat in find(table, use, verb.who)] if verb.who else [()]
                table.push(*(Trigger(use.nested(verb.ability, *who)) for who in each))
            elif isinstance(verb, Repeat):
                if effects := repeatable(table, use, verb):
                    table.push(Trigger(effects[0], others=tuple(effects[1:])))
            # Looking ahead is done on a view, whose hands and decks are hidden.
            elif not (table.looking_ahead and verb.only_changes_hands):
                apply(table, use, verb)
        else:
            self._finish(table, fizzled)

    def _finish(self, table: GameState, fizzled: bool) -> None:
        use = self.use
        if table.this_turn:
            table.this_turn = tuple([m for m in table.this_turn if not _ends_with(m, use)])
        piles.retire(table, use, Resolved(use.seat, use.card, fizzled))
        if use.is_spell:
            triggers.notice(table, _RESOLVED, use.seat, use.card)
        if use.ability.when is not _THEN:
            release(table)

    def _still_works(self, table: GameState) -> bool:
        use, ability = self.use, self.use.ability
        if ability.when is _ACTIVATED and forbidden(table, _TEXT, use.card):
            return False
        if ability.part and unmet(table, use, ability.only_if):
            return False
        for slot in range(ability.first_target, len(ability.choices)):
            target, selector = use.targets[slot], ability.choices[slot]
            if not isinstance(target, int) and target not in candidates(table, use, selector):
                return False
        return True


def _ends_with(modifier: Modifier, use: Use) -> bool:
    verb = modifier.verb
    return isinstance(verb, ThisTurn) and verb.span is Span.THIS_WAY and modifier.use == use


class Trigger(Question, Occasion):
    """Starts a triggered or nested ability, after asking which part if it has several."""

    use: Use
    in_play: bool = False
    """It is lost if its card is no longer an active room or a boss."""
    others: tuple[Use, ...] = ()
    """Further abilities, one of which may be picked in its place."""

    def run(self, table: GameState) -> None:
        player, card = table.players[self.use.seat], self.use.card
        if self.in_play and card not in player.rooms and card != player.boss:
            return
        parts = self.parts
        usable = [number for number, use in enumerate(parts) if can_use(table, use)]
        if len(usable) == 1:
            table.push(Declaring(parts[usable[0]], self, begun=False))
        elif usable:
            moves = [Move(f"choose part {n + 1}", Act.PICK, ability=n) for n in usable]
            chooser = self.use.targets[-1] if self.use.ability.they_choose else player.seat
            assert isinstance(chooser, int)
            table.ask(self, chooser, moves + [PASS] * is_optional(table, self.use))

    @property
    def parts(self) -> list[Use]:
        return [
            Use(u.seat, u.card, part, u.targets)
            for u in (self.use, *self.others)
            for part in u.ability.parts
        ]

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        return BossPrompt(Decision.PART, self.use.card)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        if move.act is not Act.PASS:
            table.push(Declaring(self.parts[move.ability], self, begun=False, agreed=True))

    def accept(self, table: GameState, use: Use) -> None:
        table.pending += (use,)
        if use.ability.when is not _THEN:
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


class Claiming(Question, Occasion):
    """A seat gets an item. With two face up, it uses the older or turns either face down."""

    seat: int
    new: NewItem

    def run(self, table: GameState) -> None:
        player, (item, hero, face_up) = table.players[self.seat], self.new
        if hero and table.item_of(hero) == item:
            items.claim(table, hero, player, face_up=face_up)
        if len(player.ready) < 2 or item not in player.ready:
            return
        old, place = player.ready[0], Place(Zone.READY, self.seat)
        uses = [
            use_move(table, use)
            for use in (item_uses(table, self.seat, old) if hero else ())
            if table.phase in use.ability.phases and not use.ability.cancels and can_use(table, use)
        ]
        flips = [Move(f"flip {each}", Act.PICK, each, place) for each in one_of_each(player.ready)]
        table.ask(self, self.seat, uses + flips)

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        shown = Shown(Place(Zone.READY, seat), table.players[seat].ready)
        return BossPrompt(Decision.SECOND_ITEM, self.new.item, (shown,))

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        assert move.card is not None
        if move.act is Act.USE:
            table.push(Declaring(Use.of(seat, move.card, move.ability), self, begun=True))
        else:
            items.flip(table, move.card)

    def accept(self, table: GameState, use: Use) -> None:
        table.pending += (use,)
        table.emit(Declared(use.seat, use.card, use.ability, use.aims))
        pay(table, use)
