"""Windows and priority: who may cast or use what, and when."""

from functools import cache

from ...model.abilities import TIMINGS, Timing
from ...model.cards import Family
from ...model.events import CardMoved, Declared, How, WindowOpened
from ...model.moves import PASS, Act, BossPrompt, Decision, Moment, Move
from ...model.places import PENDING
from ...model.state import GameState, Player, Question, Task, Use
from ..actions import dungeon, piles
from ..effects import resolving
from ..effects.declaring import Declaring, Occasion
from ..effects.legality import can_use, item_uses
from ..effects.notation import use_move

# Looking up an enum's member is slow, and these are read for each seat in each window.
_BUILD, _ROOM, _CANCEL = Moment.BUILD, Moment.ROOM, Moment.CANCEL
_RESPONSE, _USE, _CAST = Moment.RESPONSE, Act.USE, How.CAST
_opened = cache(WindowOpened)


def use_moves(table: GameState, player: Player, timing: Timing) -> list[Move]:
    """The spells and abilities that may be declared."""
    moves, tried = [], []
    for card in player.hand:
        if timing in card.kind.timings:
            for ability in card.kind.from_hand:
                key = card.kind.name, ability.number
                timely = timing in ability.timings and key not in tried
                if timely and can_use(table, use := Use(player.seat, card, ability)):
                    tried.append(key)
                    moves.append(use_move(table, use))
    uses = player.activated
    if table.in_use.hero_abilities:
        uses += _uses_of_heroes_and_items(table, player)
    for use in uses:
        if timing in use.ability.timings and can_use(table, use):
            moves.append(use_move(table, use))
    return moves


def _uses_of_heroes_and_items(table: GameState, player: Player) -> tuple[Use, ...]:
    uses = uses_on_heroes(table, player.seat)
    for item in player.ready:
        uses += tuple(item_uses(table, player.seat, item))
    return uses


def uses_on_heroes(table: GameState, seat: int) -> tuple[Use, ...]:
    uses: tuple[Use, ...] = ()
    for host, hero in table.visitors():
        for ability in hero.kind.activated:
            if ability.by_rivals == (host != seat):
                uses += (Use(seat, hero, ability),)
    return uses


class Window(Question, Occasion):
    """A chance for each seat in turn to cast or use something."""

    moment: Moment
    seats: tuple[int, ...]
    about: Use | None = None
    """What may be cancelled or answered."""

    def is_build_step_of(self, table: GameState, seat: int | None) -> bool:
        return seat == table.active and self.moment is _BUILD

    def run(self, table: GameState) -> None:
        if table.looking_ahead:
            return
        timing = TIMINGS[table.phase][self.moment is _CANCEL][table.visit is not None]
        for seat in self.seats[table.passed :]:
            player = table.players[seat]
            moves = use_moves(table, player, timing)
            if self.moment is _BUILD and seat == table.active:
                if player.builds:
                    moves = dungeon.build_moves(table, player, player.hand) + moves
            elif not moves:
                table.passed += 1
                continue
            moves.append(PASS)
            table.ask(self, seat, moves)
            return

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        source = self.about.card if self.about else None
        return BossPrompt(Decision.WINDOW, source, moment=self.moment)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        if (card := move.card) is None:
            table.passed += 1
            if table.passed < len(self.seats):
                table.agenda.append(self)
        elif move.act is _USE:
            table.agenda.append(Declaring(Use.of(seat, card, move.ability), self, begun=True))
        else:
            player = table.players[seat]
            player.builds, table.placed = (player.builds or 1) - 1, True
            table.agenda.append(Opening(self, again=True))
            dungeon.build(table, player, move)

    def accept(self, table: GameState, use: Use) -> None:
        rest = self
        if self.moment is _CANCEL:
            rest = Window(_CANCEL, self.seats[self.seats.index(use.seat) + 1 :], self.about)
        table.agenda.append(Opening(rest, again=True))
        declare(table, use)


def declare(table: GameState, use: Use) -> None:
    table.pending += (use,)
    if spell := use.is_spell:
        hand = piles.from_hand(table.players[use.seat], use.card)
        table.emit(CardMoved(use.card, hand, PENDING, _CAST))
    table.emit(Declared(use.seat, use.card, use.ability, use.aims))
    resolving.pay(table, use)
    if table.active is not None and use.seat != table.active:
        table.agenda.append(Opening(Window(_RESPONSE, (table.active,), use)))
    if spell:
        table.agenda.append(Opening(Window(_CANCEL, table.rivals(use.seat), use)))
    elif table.in_use.cancels_abilities and use.card.kind.family is Family.ROOM:
        # The active player's own abilities cannot be answered, unless they are cancels.
        seats = (s for s in table.rivals(use.seat) if use.ability.cancels or s == table.active)
        table.agenda.append(Opening(Window(_CANCEL, tuple(seats), use)))


class Opening(Task):
    window: Window
    again: bool = False

    def run(self, table: GameState) -> None:
        window = self.window
        if table.looking_ahead:
            return
        if window.about and not (window.seats and window.about in table.pending):
            return
        if window.moment is _ROOM and (not (visit := table.visit) or visit.sent or visit.evicted):
            return
        table.windows += 1
        table.passed = 0
        table.agenda.append(window)
        table.emit(_opened(window.moment, window.seats, self.again))


@cache
def opening_of(moment: Moment, order: tuple[int, ...], active: int) -> Opening:
    """A window in which the active seat has priority, and the others follow by XP."""
    return Opening(Window(moment, (active, *(seat for seat in order if seat != active))))
