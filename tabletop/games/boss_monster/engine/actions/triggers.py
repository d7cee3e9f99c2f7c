"""Queues the abilities that an event sets off. They run once the current effect has finished."""

from ...model.abilities import Ability
from ...model.cards import Card
from ...model.events import Target
from ...model.selectors import ANYONES, YOURS, Players, Rooms, Selector
from ...model.state import GameState, Happening, NewItem, Player, Use, Waiting
from ...model.triggers import Scope, Trigger, When
from ...model.verbs import Aspect, Source, Span, Take, ThisTurn
from ..figures import forbidden

_FIRST, _LAST = -1, 99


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
    event = Happening(when, seat, card, room, by)
    if when in in_use.remembered:
        table.history += (event,)
    for owner in table.order if when in in_use.rivals_events else (seat,):
        player = table.players[owner]
        for place, each in enumerate((*player.rooms, player.boss)):
            if when in each.kind.triggers:
                boss_first = when is When.TURN_ENDS and each == player.boss
                _queue_card(table, event, owner, each, _FIRST if boss_first else place)
    if in_use.hero_abilities:
        for host, hero in _heroes_that_see(table, event):
            _queue_card(table, event, host, hero, _FIRST)
            if item := table.item_of(hero):
                place = _LAST if when is When.SURVIVES_ROOM else _FIRST
                _queue_card(table, event, host, item, place, this=hero)
    if table.this_turn:
        _queue_lasting(table, event)


def _queue_lasting(table: GameState, event: Happening) -> None:
    for modifier in table.this_turn:
        if not isinstance(verb := modifier.verb, ThisTurn):
            continue
        use = modifier.use
        for trigger in verb.ability.triggers:
            if trigger.when is event.when and _matches(table, trigger, event, use, use.card):
                _queue(table, event, use, verb.ability, _LAST, in_play=False)
                if verb.span is Span.NEXT_TIME:
                    table.this_turn = tuple(m for m in table.this_turn if m is not modifier)
                    break


def _heroes_that_see(table: GameState, event: Happening) -> list[tuple[int, Card]]:
    """The hero in a dungeon, and the one that the event is about."""
    heroes = [(table.visit.seat, table.visit.hero)] if table.visit else []
    if event.card and event.card.kind.health and (event.seat, event.card) not in heroes:
        heroes.append((event.seat, event.card))
    return heroes


def _queue_card(
    table: GameState, event: Happening, seat: int, card: Card, place: int, this: Card | None = None
) -> None:
    """`this` is the hero that carries the card, if it is an item."""
    for ability, trigger in card.kind.triggers.get(event.when, ()):
        use = Use(seat, card, ability)
        matches = _matches(table, trigger, event, use, this or card)
        if matches and not forbidden(table, Aspect.TEXT, card):
            leaving = event.when is When.DESTROYED and trigger.scope is Scope.THIS
            moving = leaving or this or card.kind.health
            _queue(table, event, use, ability, place, in_play=not moving)


def _matches(table: GameState, trigger: Trigger, event: Happening, use: Use, this: Card) -> bool:
    if trigger.owner is not ANYONES and (event.seat == use.seat) != (trigger.owner is YOURS):
        return False
    if trigger.last_room and (event.room,) != table.players[event.seat].rooms[-1:]:
        return False
    sorted_card = event.room if trigger.scope is Scope.THIS and event.room else event.card
    if trigger.sort and not (sorted_card and trigger.sort in sorted_card.kind.sorts):
        return False
    match trigger.scope:
        case Scope.THIS:
            return event.card == this
        case Scope.OTHER:
            return event.card != use.card
        case Scope.HERE:
            return event.room == use.card
        case Scope.YOUR_DOING:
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
    return use.nested(ability, *(_cause(event, each) for each in causes))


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
