"""Whether a window is worth a person's time."""

from collections.abc import Generator, Iterable, Iterator
from typing import NamedTuple, TypeVar

from tabletop.core.rng import Rng

from ..engine.effects.declaring import completions
from ..model.cards import Family, souls_of
from ..model.moves import Act, Decision, Moment
from ..model.state import GameState, Use
from ..state import BossView
from .forecast import Forecast, forecast

T = TypeVar("T")
Slowly = Generator[None, None, T]
"""Work that pauses before each forecast, so that it can be spread over frames."""

_MOST_TRIED = 200
"""With more ways to act than this, the table stops without trying them all."""


class _Stakes(NamedTuple):
    """How the turn would end for a seat. More of each is better."""

    souls: int
    spared: int
    over_rivals: int

    def beat(self, other: "_Stakes") -> bool:
        return any(own > others for own, others in zip(self, other, strict=True))


def worth_stopping(view: BossView) -> bool:
    steps = weighing(view)
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return bool(done.value)


def weighing(view: BossView) -> Slowly[bool]:
    table, seat, prompt = view.table, view.seat, view.prompt
    assert prompt is not None and seat is not None
    if prompt.kind is not Decision.WINDOW or prompt.moment is Moment.CANCEL:
        return True
    own_step = table.active == seat
    if own_step and prompt.moment is Moment.BUILD and _could_build_or_cast(view):
        return True
    uses = list(zip(range(_MOST_TRIED + 1), _uses(view), strict=False))
    if not uses or len(uses) > _MOST_TRIED:
        return bool(uses)
    idle = forecast(table)
    outcomes = yield from _outcomes(table, (use for _, use in uses))
    best = _best(seat, [idle, *outcomes])
    if best.beat(_best(seat, [idle])):
        return own_step or not (yield from _can_wait(view, best))
    return own_step and _might_yet_be_spared(view, idle, outcomes)


def _could_build_or_cast(view: BossView) -> bool:
    from_hand = (move.card and move.card.kind.family is Family.SPELL for move in view.moves)
    return not view.table.placed or any(from_hand) or any(m.act is Act.BUILD for m in view.moves)


def _uses(view: BossView) -> Iterator[Use]:
    for move in view.moves:
        if move.act is Act.USE and move.card and view.seat is not None:
            yield from completions(view.table, Use(view.seat, move.card, move.ability))


def _outcomes(table: GameState, uses: Iterable[Use]) -> Slowly[list[Forecast]]:
    outcomes = []
    for use in uses:
        if use.ability.sways:
            yield
            outcomes.append(forecast(table, use=use))
    return outcomes


def _best(seat: int, outcomes: list[Forecast]) -> _Stakes:
    def stakes(table: GameState) -> _Stakes:
        own, rivals = table.players[seat], (table.players[each] for each in table.rivals(seat))
        return _Stakes(souls_of(own.souls), -souls_of(own.wounds), -sum(r.score for r in rivals))

    return _Stakes(*map(max, zip(*(stakes(each.after) for each in outcomes), strict=True)))


def _can_wait(view: BossView, best: _Stakes) -> Slowly[bool]:
    """Whether as much could be done at the seat's next window of this phase."""
    assert view.seat is not None
    state = view.guess(Rng(0))
    while (state.table.turn, state.table.phase) == (view.table.turn, view.table.phase):
        state.play(state.moves()[-1])
        later = state.view(view.seat)
        if later.prompt and later.prompt.kind is Decision.WINDOW:
            if (later.table.turn, later.table.phase) != (view.table.turn, view.table.phase):
                return False
            outcomes = yield from _outcomes(later.table, _uses(later))
            return bool(outcomes) and not best.beat(_best(view.seat, outcomes))
    return False


def _might_yet_be_spared(view: BossView, idle: Forecast, outcomes: list[Forecast]) -> bool:
    """No one card saves a coming wound, but two together might, or one that is yet to be drawn."""
    assert view.seat is not None and view.prompt is not None
    threats = [h for h, fate in idle.fates.items() if fate.seat == view.seat and fate.dies is False]
    if not threats or view.prompt.moment is Moment.BUILD:
        return False
    if any(not use.ability.sways for use in _uses(view)):
        return True
    player = view.table.players[view.seat]
    spells = sum(card.kind.family is Family.SPELL for card in player.hand)
    abilities = sum(len(card.kind.activated) for card in (*player.rooms, player.boss))
    helps = any(
        hero in each.fates and each.fates[hero].left < idle.fates[hero].left
        for each in outcomes
        for hero in threats
    )
    # An ability may be repeatable, so one is enough.
    return helps and (spells > 1 or abilities > 0)
