"""Whether a window is worth a person's time."""

from collections.abc import Generator, Iterable, Iterator
from typing import NamedTuple, TypeVar

from tabletop.core.rng import Rng

from ..engine.effects.legality import completions
from ..engine.phases.windows import Window
from ..model.cards import Card, Family
from ..model.moves import Act, Moment
from ..model.state import GameState, Use
from .determinize import determinized
from .forecast import Fate, Forecast, forecast
from .masking import as_seen_by

T = TypeVar("T")
Slowly = Generator[None, None, T]
"""Work that pauses before each forecast, so that it can be spread over frames."""

_MOST_TRIED = 200
"""With more ways to act than this, the table stops without trying them all."""


class _Gain(NamedTuple):
    """A change to one hero's fate that is good for the seat that makes it."""

    hero: Card
    seat: int | None
    dies: bool | None


def is_building(table: GameState) -> bool:
    """The asked seat is in its own Build step, and all can see that it may yet place a room."""
    if (seat := table.asked) is None or not isinstance(window := table.question, Window):
        return False
    return window.is_build_step_of(table, seat) and bool(table.players[seat].builds)


def is_real_choice(table: GameState, *, always_stop: bool) -> bool:
    """Whether a person would think about this decision, and not have it passed for them."""
    if table.asked is None or table.question.prompt(table, table.asked).can_back_out:
        return False
    if not isinstance(table.question, Window) or is_building(table):
        return True
    return len(table.moves) > 1 and (always_stop or worth_stopping(table))


def worth_stopping(table: GameState) -> bool:
    steps = weighing(table)
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return bool(done.value)


def weighing(table: GameState) -> Slowly[bool]:
    """Whether to stop for the asked seat, whose view `table` is."""
    seat, window = table.asked, table.question
    if seat is None or not isinstance(window, Window) or window.moment is Moment.CANCEL:
        return True
    own_step = table.active == seat
    if own_step and window.moment is Moment.BUILD and _could_build_or_cast(table):
        return True
    uses = list(zip(range(_MOST_TRIED + 1), _uses(table, seat), strict=False))
    if not uses or len(uses) > _MOST_TRIED:
        return bool(uses)
    idle = forecast(table)
    outcomes = yield from _outcomes(table, (use for _, use in uses))
    if gains := _gains(seat, idle, outcomes):
        return own_step or not (yield from _can_wait(table, seat, gains))
    in_adventure = own_step and window.moment is not Moment.BUILD
    return in_adventure and _might_yet_be_spared(table, seat, idle, outcomes)


def _could_build_or_cast(table: GameState) -> bool:
    from_hand = (move.card and move.card.kind.family is Family.SPELL for move in table.moves)
    return not table.placed or any(from_hand) or any(m.act is Act.BUILD for m in table.moves)


def _uses(table: GameState, seat: int) -> Iterator[Use]:
    for move in table.moves:
        if move.act is Act.USE and move.card:
            yield from completions(table, Use.of(seat, move.card, move.ability))


def _outcomes(table: GameState, uses: Iterable[Use]) -> Slowly[list[Forecast]]:
    outcomes = []
    for use in uses:
        if use.ability.affects_heroes:
            yield
            outcomes.append(forecast(table, use=use))
    return outcomes


def _gains(seat: int, idle: Forecast, outcomes: list[Forecast]) -> set[_Gain]:
    def worth(fate: Fate) -> int:
        return 0 if fate.dies is None else 1 if fate.dies == (fate.seat == seat) else -1

    nowhere = Fate(None)
    return {
        _Gain(hero, now.seat, now.dies)
        for outcome in outcomes
        for hero in idle.fates | outcome.fates
        if (now := outcome.fates.get(hero, nowhere))[:2] != idle.fates.get(hero, nowhere)[:2]
        and worth(now) >= worth(idle.fates.get(hero, nowhere))
    }


def _can_wait(table: GameState, seat: int, gains: set[_Gain]) -> Slowly[bool]:
    """Whether as much could be done at the seat's next window of this phase."""
    guess, now = determinized(table, seat, Rng.drawn_from(Rng(0))), (table.turn, table.phase)
    while (guess.turn, guess.phase) == now:
        guess.answer(guess.moves[-1])
        guess.advance()
        if guess.asked == seat and isinstance(guess.question, Window):
            if (guess.turn, guess.phase) != now:
                return False
            later = as_seen_by(guess, seat)
            outcomes = yield from _outcomes(later, _uses(later, seat))
            return gains <= _gains(seat, forecast(later), outcomes)
    return False


def _might_yet_be_spared(
    table: GameState, seat: int, idle: Forecast, outcomes: list[Forecast]
) -> bool:
    """No one card saves a coming wound, but two together might, or one that is yet to be drawn."""
    threats = [h for h, fate in idle.fates.items() if fate.seat == seat and fate.dies is False]
    if not threats:
        return False
    if any(not use.ability.affects_heroes for use in _uses(table, seat)):
        return True
    player = table.players[seat]
    spells = sum(card.kind.family is Family.SPELL for card in player.hand)
    abilities = sum(len(card.kind.activated) for card in (*player.rooms, player.boss))
    helps = any(
        hero in each.fates and each.fates[hero].left < idle.fates[hero].left
        for each in outcomes
        for hero in threats
    )
    # An ability may be repeatable, so one is enough.
    return helps and (spells > 1 or abilities > 0)
