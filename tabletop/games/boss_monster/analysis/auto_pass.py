"""Whether a window is worth a person's time, and why.

A window is a stop if it is the last chance for some card to gain the seat something this turn.
"""

from collections.abc import Generator, Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple, TypeVar

from tabletop.core.rng import Rng

from ..engine import look_ahead
from ..engine.actions import dungeon
from ..engine.effects.legality import completions, options
from ..engine.phases.build import Reveal
from ..engine.phases.windows import Window, declare
from ..model.cards import Card, Kind, Phase
from ..model.events import Target
from ..model.moves import Act, Moment
from ..model.state import GameState, Use
from .determinize import determinized
from .forecast import Fate, Forecast, forecast
from .masking import as_seen_by

T = TypeVar("T")
Slowly = Generator[None, None, T]
"""Work that pauses after each forecast, so that it can be spread over frames."""

_MOST_TRIED = 200
"""With more ways to act than this, the table stops without trying them all."""
_NOWHERE = Fate(None)


class Why(Enum):
    CANCELS = auto()
    STAYS_IN = auto()
    CHANGES_A_FATE = auto()
    CHANGES_THE_SCORE = auto()
    CHANGES_BUILDING = auto()
    """It allows another room, or undoes a face-down one, which no forecast can count."""
    WEAKENS = auto()
    """It would not stop a wound alone, but might with another card."""
    BRINGS_CARDS = auto()
    """A wound is coming, and a card that it brings might stop that."""
    UNFORESEEN = auto()
    """What it does cannot be worked out."""
    UNTRIED = auto()
    """There are too many ways to act to try them, so none can be said to wait."""


class Gain(NamedTuple):
    """Something that a card could do for the seat that plays it."""

    why: Why
    card: Kind
    hero: Card | None = None
    fate: Fate = _NOWHERE
    """Whose dungeon the hero would then enter, and whether it would die."""
    helper: Card | None = None
    """Another card that it would trigger on the way."""


def is_building(table: GameState) -> bool:
    """The asked seat is in its own Build step, and all can see that it may yet place a room."""
    if (seat := table.asked) is None or not isinstance(window := table.question, Window):
        return False
    return window.is_build_step_of(table, seat) and bool(table.players[seat].builds)


def is_a_stop(table: GameState) -> bool:
    """The asked seat is in a window that could be passed for it."""
    return table.asked is not None and isinstance(table.question, Window) and not is_building(table)


def is_real_choice(table: GameState, *, always_stop: bool) -> bool:
    """Whether a person would think about this decision, and not have it passed for them."""
    if table.asked is None or table.question.prompt(table, table.asked).can_back_out:
        return False
    if not is_a_stop(table):
        return True
    return len(table.moves) > 1 and (always_stop or bool(reasons_to_stop(table)))


def reasons_to_stop(table: GameState) -> list[Gain]:
    steps = weighing(table)
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return list(done.value)


def weighing(table: GameState) -> Slowly[list[Gain]]:
    """The gains that the asked seat, whose view `table` is, would lose by passing. Best first."""
    seat = table.asked
    if seat is None or not isinstance(table.question, Window):
        return []
    uses = _ways_to_act(table, seat)
    later = _next_window(table, seat) if uses else None
    yield
    then = _ways_to_act(later, seat) if later else []
    if later and len(uses) < _MOST_TRIED and len(then) < _MOST_TRIED:
        uses = _worth_trying(table, later, uses, then)
    gains: dict[Gain, None] = {}
    gainful = []
    for number, found in enumerate(_gains(table, seat, uses)):
        gains |= dict.fromkeys(found)
        gainful += uses[number : number + bool(found)]
        yield
    if later and len(then) < _MOST_TRIED:
        kinds = [gain.card for gain in gains if gain.why is not Why.UNTRIED]
        again = [use for use in then if use.card.kind in kinds]
        for can_wait in _gains(later, seat, sorted(again, key=lambda use: use not in gainful)):
            same = [gain._replace(helper=None) for gain in can_wait]
            if not (gains := {g: None for g in gains if g._replace(helper=None) not in same}):
                break
            yield
    return sorted(gains, key=lambda gain: gain.why.value)


def _next_window(table: GameState, seat: int) -> GameState | None:
    """The seat's next window of this turn if everyone passes, as the forecast supposes."""
    guess = determinized(table, seat, Rng.drawn_from(Rng(0)))
    while guess.asked is not None and guess.turn == table.turn:
        guess.answer(guess.moves[-1])
        while guess.asked is None and guess.agenda:
            if isinstance(guess.agenda[-1], Reveal):
                for rival in guess.rivals(seat):
                    dungeon.take_back(guess, guess.players[rival])
            guess.agenda.pop().run(guess)
        if guess.asked == seat and isinstance(guess.question, Window):
            return as_seen_by(guess, seat) if guess.turn == table.turn else None
    return None


def _worth_trying(
    table: GameState, later: GameState, uses: list[Use], then: list[Use]
) -> list[Use]:
    """Leaves out the uses that plainly can wait, which at a full table are most of them.

    Those are still on offer `later`, and aim only at cards that nothing touches meanwhile.
    """
    if table.pending or later.phase is not table.phase:
        return uses
    busy = table.active, later.active
    if table.phase is Phase.BUILD:
        return uses if table.asked in busy else [use for use in uses if use not in then]
    untouched = [
        now
        for now, after in zip(table.players, later.players, strict=True)
        if now.seat not in busy and (now.dungeon, now.entrance) == (after.dungeon, after.entrance)
    ]
    far = {room for player in untouched for room in player.rooms}
    if own_untouched := any(player.seat == table.asked for player in untouched):
        far |= {*table.town, *(hero for player in untouched for hero in player.entrance)}
    urgent = [use for use in uses if not (use.aims and far >= {*use.aims} and use in then)]
    if own_untouched:
        return urgent
    # Wherever a card aims, its cost may change the user's own dungeon, so each cost is tried once.
    costs = {(use.card, use.ability, use.paid): use for use in uses if use not in urgent}
    return urgent + list(costs.values())


def _offered(table: GameState, seat: int) -> list[Use]:
    return [Use.of(seat, m.card, m.ability) for m in table.moves if m.act is Act.USE and m.card]


def _ways_to_act(table: GameState, seat: int) -> list[Use]:
    ways = (way for use in _offered(table, seat) for way in completions(table, use, _that_differ))
    return list(islice(ways, _MOST_TRIED))


def _that_differ(table: GameState, use: Use) -> list[Target]:
    """Unless the ability looks at it, one card paid from the hand does as well as another."""
    found, ability, slot = list(options(table, use)), use.ability, len(use.targets)
    hand = table.players[use.seat].hand
    if slot >= ability.first_target or slot in ability.referents():
        return found
    return found[:1] if all(each in hand for each in found) else found


def _gains(table: GameState, seat: int, uses: list[Use]) -> Iterator[list[Gain]]:
    """The gains of each use, one use at a time, since each takes a forecast."""
    if table.question.prompt(table, seat).moment is Moment.CANCEL:
        yield [Gain(Why.CANCELS, use.card.kind) for use in _offered(table, seat)]
    elif len(uses) == _MOST_TRIED:
        yield [Gain(Why.UNTRIED, use.card.kind) for use in _offered(table, seat)]
    elif uses:
        idle = forecast(table)
        for use in uses:
            after = idle if use.ability.only_changes_hands else forecast(table, use=use)
            yield _foreseen(use, idle, after) or list(_hoped_for(table, use, idle, after))


def _foreseen(use: Use, idle: Forecast, after: Forecast) -> list[Gain]:
    """Each change of fate that is no worse for the user, or else a better score."""

    def worth(fate: Fate) -> int:
        return 0 if fate.dies is None else 1 if fate.dies == (fate.seat == use.seat) else -1

    def lead(table: GameState) -> int:
        rivals = (table.players[rival].score for rival in table.rivals(use.seat))
        return table.players[use.seat].score - sum(rivals)

    helper = next((card for card in after.set_off if card not in idle.set_off), None)
    gains = []
    for hero in idle.fates | after.fates:
        was, now = _outcome(idle, hero), _outcome(after, hero)
        if was != now and worth(now) >= worth(was):
            gains.append(Gain(Why.CHANGES_A_FATE, use.card.kind, hero, now, helper))
    if not gains and lead(after.after) > lead(idle.after):
        return [Gain(Why.CHANGES_THE_SCORE, use.card.kind)]
    if idle.puts_out(use.seat) and not after.puts_out(use.seat):
        gains.append(Gain(Why.STAYS_IN, use.card.kind))
    return gains


def _outcome(ahead: Forecast, hero: Card) -> Fate:
    fate = ahead.fates.get(hero, _NOWHERE)
    return _NOWHERE if fate.dies is None else Fate(fate.seat, fate.dies)


def _hoped_for(table: GameState, use: Use, idle: Forecast, after: Forecast) -> Iterator[Gain]:
    """What a use might lead to, though the forecast shows no gain."""
    kind, ability = use.card.kind, use.ability
    only_chance = not ability.affects_heroes and Phase.BUILD not in ability.phases
    # A choice to come, such as a Level Up's, may leave the bait closer than the forecast has it.
    may_turn_bait = table.phase is Phase.BUILD and idle.choices and after.treasure != idle.treasure
    if only_chance or may_turn_bait or set(after.choices) - set(idle.choices):
        yield Gain(Why.UNFORESEEN, kind)
    if table.phase is Phase.BUILD:
        if ability.affects_heroes and _changes_building(table, use):
            yield Gain(Why.CHANGES_BUILDING, kind)
        return
    hero = table.visit.hero if table.visit else None
    if hero is None or _outcome(idle, hero) != Fate(use.seat, dies=False):
        return
    if not ability.affects_heroes:
        yield Gain(Why.BRINGS_CARDS, kind, hero)
    elif after.fates.get(hero, _NOWHERE).left < idle.fates[hero].left and _has_more_to_play(
        table, use
    ):
        yield Gain(Why.WEAKENS, kind, hero)


def _changes_building(table: GameState, use: Use) -> bool:
    def building(table: GameState) -> tuple[int, int]:
        rivals = (table.players[rival] for rival in table.rivals(use.seat))
        face_down = sum(bool(stack.face_down) for each in rivals for stack in each.dungeon)
        return table.players[use.seat].builds or 0, face_down

    after = look_ahead.copy_of(table)
    after.agenda = []
    declare(after, use)
    while after.agenda:
        look_ahead.step(after)
    return building(after) != building(table)


def _has_more_to_play(table: GameState, use: Use) -> bool:
    player = table.players[use.seat]
    spells = [card for card in player.hand if card.kind.from_hand and card != use.card]
    # An ability may be repeatable, so the same one counts.
    return bool(spells or player.activated)
