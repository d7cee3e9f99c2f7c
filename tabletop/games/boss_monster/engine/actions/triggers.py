"""Queues the abilities that an event sets off. They run once the current effect has finished."""

from tabletop.core.record import quickly

from ...model.abilities import Ability
from ...model.cards import Card
from ...model.events import Target
from ...model.selectors import ANYONES, YOURS, Players, Rooms, Selector
from ...model.state import GameState, Happening, NewItem, Player, Use, Waiting
from ...model.triggers import Scope, Trigger, When
from ...model.verbs import Aspect, Source, Span, Take, ThisTurn
from ..figures import forbidden

_FIRST, _LAST = -1, 99
# Looking up an enum's member is slow, and these are read for each event.
_THIS, _OTHER, _HERE, _YOUR_DOING = Scope.THIS, Scope.OTHER, Scope.HERE, Scope.YOUR_DOING
_TURN_ENDS, _DESTROYED, _SURVIVES = When.TURN_ENDS, When.DESTROYED, When.SURVIVES_ROOM
_TEXT, _TRIGGER = Aspect.TEXT, Aspect.TRIGGER


def notice(
    table: GameState,
    when: When,
    seat: int,
    card: Card | None = None,
    room: Card | None = None,
    by: int | None = None,
) -> None:
    """The arguments are those of a `Happening`."""
    in_use = table.in_use
    if when not in in_use.events or (
        when in in_use.local_events and card and when not in (room or card).kind.triggers
    ):
        return
    event = quickly(Happening, (when, seat, card, room, by))
    if when in in_use.remembered:
        table.history += (event,)
    for owner in table.order if when in in_use.rivals_events else (seat,):
        player = table.players[owner]
        for each in player.rooms:
            if when in each.kind.triggers:
                _queue_card(table, event, owner, each, player.rooms.index(each))
        if when in player.boss.kind.triggers:
            place = _FIRST if when is _TURN_ENDS else len(player.rooms)
            _queue_card(table, event, owner, player.boss, place)
    if in_use.hero_abilities:
        _queue_heroes(table, event)
    if table.this_turn:
        _queue_lasting(table, event)


def _queue_lasting(table: GameState, event: Happening) -> None:
    for modifier in table.this_turn:
        if modifier.aspect is not _TRIGGER or not isinstance(verb := modifier.verb, ThisTurn):
            continue
        use = modifier.use
        for trigger in verb.ability.triggers:
            if trigger.when is event.when and _matches(table, trigger, event, use, use.card):
                _queue(table, event, use, verb.ability, _LAST, in_play=False)
                if verb.span is Span.NEXT_TIME:
                    table.this_turn = tuple(m for m in table.this_turn if m is not modifier)
                    break


def _queue_heroes(table: GameState, event: Happening) -> None:
    """The hero in a dungeon and the one that the event is about, each with its item."""
    when, seat, card, _, _ = event
    heroes = [(table.visit.seat, table.visit.hero)] if table.visit else []
    if card and card.kind.health and (seat, card) not in heroes:
        heroes.append((seat, card))
    for host, hero in heroes:
        if when in hero.kind.triggers:
            _queue_card(table, event, host, hero, _FIRST)
        if (item := table.item_of(hero)) and when in item.kind.triggers:
            _queue_card(table, event, host, item, _LAST if when is _SURVIVES else _FIRST, this=hero)


def _queue_card(
    table: GameState, event: Happening, seat: int, card: Card, place: int, this: Card | None = None
) -> None:
    """`this` is the hero that carries the card, if it is an item."""
    for ability, trigger in card.kind.triggers[event.when]:
        use = Use(seat, card, ability)
        matches = _matches(table, trigger, event, use, this or card)
        if matches and not forbidden(table, _TEXT, card):
            leaving = event.when is _DESTROYED and trigger.scope is _THIS
            moving = leaving or this or card.kind.health
            _queue(table, event, use, ability, place, in_play=not moving)


def _matches(table: GameState, trigger: Trigger, event: Happening, use: Use, this: Card) -> bool:
    if trigger.owner is not ANYONES and (event.seat == use.seat) != (trigger.owner is YOURS):
        return False
    if trigger.last_room and (event.room,) != table.players[event.seat].rooms[-1:]:
        return False
    scope = trigger.scope
    sorted_card = event.room if scope is _THIS and event.room else event.card
    if trigger.sort and not (sorted_card and trigger.sort in sorted_card.kind.sorts):
        return False
    if scope is _THIS:
        return event.card == this
    if scope is _OTHER:
        return event.card != use.card
    if scope is _HERE:
        return event.room == use.card
    if scope is _YOUR_DOING:
        return event.by == use.seat
    concerned = (event.room, event.seat, event.card)
    return trigger.referent is None or use.targets[trigger.referent] in concerned


def _queue(
    table: GameState, event: Happening, use: Use, ability: Ability, place: int, *, in_play: bool
) -> None:
    """`use` is the card's own or, for an ability that lasts the turn, the one that set it up."""
    if use.seat not in table.order or (table.looking_ahead and ability.only_changes_hands):
        return
    undoes = any(isinstance(v, Take) and Source.FORCED_BY_YOU in v.sources for v in ability.steps)
    rank = _FIRST if undoes else table.order.index(use.seat), place
    table.triggered += (Waiting(rank, use.seat, set_off(use, ability, event), in_play),)


def set_off(use: Use, ability: Ability, event: Happening) -> Use:
    """The start of an ability, with what "that" means after this event."""
    causes = ability.choices[ability.first_cause : ability.first_cost]
    return use.nested(ability, *[_cause(event, each) for each in causes])


def queue_level_up(table: GameState, use: Use) -> None:
    event = Happening(When.LEVEL_UP, use.seat, use.card)
    _queue(table, event, use, use.ability, _FIRST, in_play=True)


def queue_item(table: GameState, seat: int, new: NewItem) -> None:
    rank = (_FIRST, _FIRST) if new.face_up else (_LAST, _LAST)
    table.triggered += (Waiting(rank, seat, claim=new),)


def replaces(waiting: Waiting) -> bool:
    """It stands in for the event that set it off, so it does not wait for the effect to finish."""
    return waiting.rank[0] == _FIRST


def _cause(event: Happening, selector: Selector) -> Target:
    if isinstance(selector, Players):
        return event.seat
    card = event.room if isinstance(selector, Rooms) and event.room else event.card
    assert card is not None
    return card


def check_level_up(table: GameState, player: Player) -> None:
    if not player.levelled and len(player.rooms) >= table.rules.max_rooms:
        table.triggered += (Waiting((table.order.index(player.seat), _FIRST), player.seat),)
