"""Choosing the costs and targets of a spell or ability."""

from collections import defaultdict
from collections.abc import Sequence

from ...model.cards import Cards
from ...model.events import Target
from ...model.moves import PASS, YES, Act, BossPrompt, Decision, Move, Shown
from ...model.places import Place, Zone
from ...model.selectors import COVERED, Items, Pick
from ...model.state import GameState, Question, Task, Use
from ...model.verbs import Show
from ..actions import heroes
from .legality import can_finish, completions, is_optional, options
from .notation import pick_move

_CHOSEN, _PASS = Pick.CHOSEN, Act.PASS


def finished(table: GameState, use: Use) -> Use | None:
    """The whole declaration, if nothing is left for the player to choose."""
    if any(each.pick is Pick.CHOSEN for each in use.ability.choices[len(use.targets) :]):
        return None
    return next(completions(table, use), None)


def use_after(table: GameState, move: Move) -> Use | None:
    """The declaration that `move` begins or adds to, if it does either."""
    if move.act is Act.USE and move.card and table.asked is not None:
        return Use.of(table.asked, move.card, move.ability)
    if move.act is Act.PASS or not isinstance(question := table.question, Declaring):
        return None
    return question.adding(move)


def _unstacked(table: GameState, use: Use) -> tuple[Shown, ...]:
    """The options of its next choice by their places, if they are items or covered rooms."""
    selector, piles = use.ability.choices[len(use.targets)], defaultdict[Place, Cards](tuple)
    if isinstance(selector, Items) or selector.relation in COVERED:
        for move in (pick_move(table, use.seat, card) for card in options(table, use)):
            assert move.place and move.card
            piles[move.place] += (move.card,)
    return tuple(Shown(*each) for each in piles.items())


class Occasion(Task):
    """The window or trigger in which a use is declared. It `accept`s the finished use."""

    def accept(self, table: GameState, use: Use) -> None:
        raise NotImplementedError


class Declaring(Question):
    """Asks for each cost and target. Until the last, nothing changes that others could see."""

    use: Use
    occasion: Occasion
    begun: bool
    """The seat has already made a move toward it."""
    agreed: bool = False
    """It may no longer be declined, since one of its parts has been picked."""

    def run(self, table: GameState) -> None:
        use, choices = self.use, self.use.ability.choices
        while (slot := len(use.targets)) < len(choices):
            targets = options(table, use)
            if len(targets) > 1 and slot + 1 < len(choices):
                targets = [each for each in targets if can_finish(table, use.choosing(each))]
            if choices[slot].pick is _CHOSEN and (
                self.begun or len(targets) != 1 or self._may_decline(table, use)
            ):
                self._at(use)._ask_for(table, targets)
                return
            use = use.choosing(targets[0])
        if self._may_decline(table, use):
            table.ask(self._at(use), use.seat, (YES, PASS))
        else:
            self.occasion.accept(table, use)

    def _at(self, use: Use) -> "Declaring":
        return self if use is self.use else Declaring(use, self.occasion, self.begun, self.agreed)

    def _ask_for(self, table: GameState, targets: Sequence[Target]) -> None:
        use = self.use
        # Equal cards in a hand or a score pile have the same text, and so are one move.
        moves: dict[str, Move] = {}
        from_hand = "show" if self.showing else "discard"
        for target in targets:
            move = pick_move(table, use.seat, target, from_hand)
            moves.setdefault(move.text, move)
        table.ask(self, use.seat, (*moves.values(), *[PASS] * self.is_optional(table)))

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        use, ability = self.use, self.use.ability
        if len(use.targets) == len(ability.choices):
            return BossPrompt(Decision.MAY, use.card)
        shown, selector = _unstacked(table, use), ability.choices[len(use.targets)]
        if selector.zone in (Zone.SOULS, Zone.WOUNDS):
            places = dict.fromkeys(heroes.find(table, hero) for hero in options(table, use))
            shown = tuple(
                Shown(place, getattr(table.players[place.seat], place.zone))
                for place in places
                if place and place.seat is not None
            )
        kind = Decision.COST if len(use.targets) < ability.first_target else Decision.TARGET
        chosen = use.targets[ability.first_cost :]
        return BossPrompt(kind, use.card, shown, can_back_out=self.begun, chosen=chosen)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        if move.act is not _PASS:
            table.push(Declaring(self.adding(move), self.occasion, begun=True))

    @property
    def showing(self) -> bool:
        """The card that is asked for is only shown."""
        slot, ability = len(self.use.targets), self.use.ability
        return slot < ability.first_target and any(
            isinstance(verb, Show) and slot in verb.slots for verb in ability.cost
        )

    def is_optional(self, table: GameState) -> bool:
        return self._may_decline(table, self.use)

    def _may_decline(self, table: GameState, use: Use) -> bool:
        return not (self.begun or self.agreed) and is_optional(table, use)

    def adding(self, move: Move) -> Use:
        target = move.card or move.seat
        return self.use if target is None else self.use.choosing(target)

    def to_others(self) -> Task:
        return self.occasion
