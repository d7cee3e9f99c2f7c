"""A run of events told briefly: like events share a line, and routine ones are left out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from tabletop.core.errors import listed
from tabletop.core.game import Event

from ..model import events
from ..model.cards import Card, Cards, Family, Phase, souls_of
from ..model.events import CardMoved, How
from ..model.places import Place, Zone
from .grammar import counted, opening, some, the_hero
from .log import Tone, describe
from .names import Names

_CAUSED = CardMoved, events.HeroSent, events.RoomsSwapped, events.RoomDeactivated
"""When a trigger does one of these, the line names the card, and the trigger needs no other."""
_OCCASIONS = events.PhaseBegan, events.Declared, events.Resolved
_MARKERS = {events.PhaseBegan, events.ActiveChanged}
"""These have no line."""


class Importance(IntEnum):
    """When a recap does not fit, its least important lines go first."""

    LOW = 0
    MIDDLE = 1
    HIGH = 2
    OWN = 3
    """It happened to the viewer."""


class Line(NamedTuple):
    words: str
    tone: Tone
    cards: Cards = ()
    """The cards that it names, where the viewer may know them."""
    importance: Importance = Importance.MIDDLE


class Passage(NamedTuple):
    """The like events that share a line, and the card whose trigger caused the last."""

    group: tuple[Event, ...]
    cause: Card | None


def log_lines(event: Event, names: Names) -> list[Line]:
    """The event's lines in the full log."""
    return [
        Line(*said, _cards_in([part]))
        for part in _one_room_each([event])
        if (said := describe(part, names))
    ]


def passages(past: Sequence[Event]) -> list[Passage]:
    """What each line of the recap tells of."""
    groups: dict[object, Passage] = {}
    occasion = 0
    for number, (event, cause) in enumerate(_worth_telling(_one_room_each(past))):
        if isinstance(event, _OCCASIONS):
            occasion = number
        if type(event) in _MARKERS:
            continue
        key = _group_of(event, occasion) or number
        # A line stands where its last event does, and so after all that led to it.
        earlier = groups.pop(key).group if key in groups else ()
        groups[key] = Passage((*earlier, event), cause)
    return list(groups.values())


def line_for(passage: Passage, names: Names, viewer: int | None) -> Line | None:
    group, cause = passage
    if not (said := _merged(group, names) or describe(group[0], names)):
        return None
    words, tone = said
    if cause and cause.kind.family is not Family.BOSS:
        words = f"{words.removesuffix('.')} ({cause})."
    return Line(words, tone, _cards_in([cause, group]), _importance(group[0], cause, viewer))


def _one_room_each(past: Sequence[Event]) -> list[Event]:
    parts: list[Event] = []
    for event in past:
        if isinstance(event, events.RoomsRevealed):
            parts += [replace(event, rooms=(room,), idle=()) for room in event.rooms]
            parts += [replace(event, rooms=())] * bool(event.idle)
        else:
            parts.append(event)
    return parts


def _parts(value: object) -> Iterator[Card | Place]:
    """Every card and place in an event, or in a list of events."""
    if isinstance(value, (Card, Place)):
        yield value
    elif isinstance(value, Event) and is_dataclass(value):
        yield from _parts([getattr(value, field.name) for field in fields(value)])
    elif isinstance(value, (tuple, list)):
        for each in value:
            yield from _parts(each)


def _cards_in(values: Sequence[object]) -> Cards:
    return tuple({part: 0 for part in _parts(values) if isinstance(part, Card) and not part.hidden})


def _worth_telling(past: Sequence[Event]) -> Iterator[tuple[Event, Card | None]]:
    """The events that no later one sums up, each with the card whose trigger caused it."""
    past = [event for event in past if not isinstance(event, (events.Looked, events.Shuffled))]
    scored = {e.hero for e in past if isinstance(e, (events.HeroDied, events.HeroWounded))}
    waiting = {e.seat for e in past if isinstance(e, events.HeroBaited) and e.hero not in scored}
    reveals = [number for number, e in enumerate(past) if isinstance(e, events.RoomsRevealed)]
    last_reveal, cause, dealing = max(reveals, default=0), None, True
    for number, event in enumerate(past):
        match event:
            case events.WindowOpened():
                continue
            case events.HeroBaited(_, seat) if seat is None or seat not in waiting:
                continue
            case events.PhaseBegan() | events.ActiveChanged() | events.Declared():
                dealing = event == events.PhaseBegan(Phase.BEGINNING)
            case events.Triggered() if any(
                isinstance(e, _CAUSED) for e in past[number + 1 : number + 2]
            ):
                cause, dealing = event.card, False
                continue
            case events.Resolved():
                cause = None
        if not _is_routine(event, scored, dealing=dealing, revealed=number < last_reveal):
            yield event, cause if isinstance(event, _CAUSED) else None


def _is_routine(event: Event, scored: set[Card], *, dealing: bool, revealed: bool) -> bool:
    """`scored` heroes end as souls or wounds, and `revealed` says that a reveal is to follow."""
    match event:
        case events.HeroDamaged(hero) | events.HeroSent(hero, _, Place(Zone.DUNGEON)):
            return hero in scored
        case events.Triggered(_, card, _, ()):
            return card.kind.family is Family.BOSS
        case CardMoved(card, how=How.DRAW):
            return dealing and card.hidden
        case CardMoved(how=How.PLACE):
            return revealed
        case CardMoved(how=How.REVEAL) | events.ItemAttached():
            return dealing
        case events.ItemFlipped(face_up=False):
            return True
    return False


def _group_of(event: Event, occasion: int) -> object:
    """Events with the same key share a line. Draws and discards do only on the same `occasion`."""
    match event:
        case events.HeroArrived():
            return type(event)
        case events.HeroBaited(_, seat):
            return type(event), seat
        case events.HeroDied(source=Place(Zone.WOUNDS)):
            return None
        case events.HeroDied(_, seat) | events.HeroWounded(_, seat):
            return events.HeroDied, seat
        case events.HeroDamaged(hero):
            return type(event), hero
        case CardMoved(_, source, to, How.DRAW | How.DISCARD as how):
            return how, source.seat, to.seat, occasion
        case CardMoved(how=How.PLACE):
            return How.PLACE
    return None


def _merged(group: Sequence[Event], names: Names) -> tuple[str, Tone] | None:
    """The line for a group of like events, or `None` where the log's own line serves."""
    match group[0]:
        case events.HeroArrived():
            words, tone = f"{some(len(group), 'hero')} came to town", Tone.HERO
        case events.HeroBaited(_, int(seat)):
            words, tone = f"{names.of(seat)} lured {some(len(group), 'hero')}", Tone.HERO
        case events.HeroDamaged(hero):
            total = sum(each.amount for each in group if isinstance(each, events.HeroDamaged))
            words, tone = f"{the_hero(hero)} took {total} damage", Tone.HERO
        case events.HeroDied(source=Place(Zone.WOUNDS)):
            return None
        case events.HeroDied(_, seat) | events.HeroWounded(_, seat):
            souls = souls_of(tuple(e.hero for e in group if isinstance(e, events.HeroDied)))
            wounds = souls_of(tuple(e.hero for e in group if isinstance(e, events.HeroWounded)))
            news = [f"won {counted(souls, 'soul')}"] * bool(souls)
            news += [f"took {counted(wounds, 'wound')}"] * bool(wounds)
            words, tone = f"{names.of(seat)} {', '.join(news)}", Tone.BAD if wounds else Tone.SOUL
        case CardMoved(how=How.DRAW | How.DISCARD | How.PLACE):
            moves = [each for each in group if isinstance(each, CardMoved)]
            words, tone = _cards_moved(moves, names), Tone.PLAIN
        case _:
            return None
    return f"{opening(words)}.", tone


def _cards_moved(moves: Sequence[CardMoved], names: Names) -> str:
    """Up to three known cards go by name, and any others as in "2 rooms and a spell"."""
    first, cards = moves[0], [move.card for move in moves]
    what = listed(cards, "and")
    if len(cards) > 3 or any(card.hidden for card in cards):
        families = Counter(card.kind.family for card in cards)
        what = listed((some(count, family) for family, count in families.items()), "and")
    if first.how is How.DISCARD:
        seat = first.source.seat
        return (
            f"{what} went to the discards" if seat is None else f"{names.of(seat)} discarded {what}"
        )
    movers = dict.fromkeys(names.of(move.to.seat or 0) for move in moves)
    who = listed(movers, "and")
    if len(movers) > 1:
        return f"{who} {'each placed a room' if len(movers) == len(moves) else 'placed rooms'}"
    return f"{who} drew {what}" if first.how is How.DRAW else f"{who} placed {what} face down"


def _importance(event: Event, cause: Card | None, viewer: int | None) -> Importance:
    seats = [part.seat for part in _parts(event) if isinstance(part, Place)]
    own = viewer is not None and viewer in (*seats, getattr(event, "seat", None))
    match event:
        case events.HeroArrived() | events.Modified():
            return Importance.LOW
        case CardMoved(how=How.DRAW | How.PLACE) | events.TurnBegan():
            return Importance.LOW
        case events.RoomsRevealed() | events.Declared() | events.Triggered() if own:
            return Importance.LOW
        case CardMoved(how=How.DISCARD) if own and not cause:
            return Importance.MIDDLE
        case CardMoved(how=How.FETCH | How.RETURN) | events.Triggered():
            return Importance.MIDDLE
        case events.HeroBaited() | events.HeroDamaged():
            return Importance.MIDDLE
        case _ if own:
            return Importance.OWN
        case CardMoved(how=How.DISCARD) | events.RoomUncovered() | events.ItemClaimed():
            return Importance.LOW
        case CardMoved(how=How.DESTROY):
            return Importance.MIDDLE
    return Importance.HIGH
