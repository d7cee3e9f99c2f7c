"""Hurting, killing and moving heroes."""

from ...model.cards import Card, Cards, without
from ...model.events import CardMoved, HeroArrived, HeroDamaged, HeroHealed, HeroSent, How
from ...model.places import GONE, HERO_DECKS, TOWN, Place, Zone, place_at
from ...model.state import CardState, GameState, Piled, Player, Visit
from ...model.verbs import Aspect
from .. import figures
from . import items

_ROWS = (Zone.ENTRANCE, Zone.SOULS, Zone.WOUNDS)
_DUNGEON = Zone.DUNGEON
_ENTERING, _LEAVING = Aspect.ENTERING, Aspect.LEAVING


def find(table: GameState, hero: Card) -> Place | None:
    if (visit := table.visit) and visit.hero == hero:
        return place_at(_DUNGEON, visit.seat, visit.stack)
    if hero in table.town:
        return TOWN
    for seat in table.order:
        for zone in _ROWS:
            if hero in getattr(table.players[seat], zone):
                return place_at(zone, seat)
    return None


def lift(table: GameState, hero: Card, source: Place) -> None:
    """Take the hero from where it is. The caller puts it somewhere else."""
    if (state := table.state_of(hero)).damage:
        table.set_state(hero, state._replace(damage=0))
    if source.zone is _DUNGEON:
        table.visit = None
    elif source.seat is not None:
        player = table.players[source.seat]
        setattr(player, source.zone, without(getattr(player, source.zone), hero))
    elif source == TOWN:
        table.town = without(table.town, hero)
    else:
        table.decks[source.zone] = without(table.decks[source.zone], hero)


def send(table: GameState, hero: Card, source: Place, seat: int | None) -> None:
    """To the back of a seat's entrance or, given none, of the town."""
    lift(table, hero, source)
    if seat is None:
        table.town += (hero,)
    else:
        table.players[seat].entrance += (hero,)
    table.emit(HeroSent(hero, source, TOWN if seat is None else Place(Zone.ENTRANCE, seat)))


def send_back(table: GameState, visit: Visit, *, to_start: bool) -> None:
    """To the first room of the dungeon that it is in, or else to the previous one."""
    stacks, place = table.players[visit.seat].dungeon, 0
    if not to_start:
        own_stack_stands = any(stack.id == visit.stack for stack in stacks)
        place = visit.ahead - 1 - (not visit.sent and own_stack_stands)
        if place < 0 or stacks[place].room is None:
            return
    visit.ahead, visit.sent = place, True
    to = Place(Zone.DUNGEON, visit.seat, stacks[place].id if stacks else None)
    table.emit(HeroSent(visit.hero, Place(Zone.DUNGEON, visit.seat, visit.stack), to))


def banish(table: GameState, hero: Card) -> None:
    if source := find(table, hero):
        lift(table, hero, source)
        table.gone += (Piled(hero),)
        table.emit(CardMoved(hero, source, GONE, How.BANISH))
        items.banish(table, hero)


def put_back(table: GameState, hero: Card, source: Place) -> None:
    """On the bottom of its deck. Any item that it carries leaves the game."""
    deck = HERO_DECKS[hero.kind.epic]
    lift(table, hero, source)
    table.decks[deck] += (hero,)
    table.emit(CardMoved(hero, source, Place(deck), How.PUT_BACK))
    items.banish(table, hero)
    table.set_state(hero, CardState())


def free_to_enter(table: GameState, player: Player) -> Cards:
    """The heroes at an entrance that nothing keeps out, in their order."""
    if not player.entrance or figures.forbidden(table, _ENTERING, player.seat):
        return ()
    if _LEAVING not in table.in_use.aspects:
        return player.entrance
    return tuple(hero for hero in player.entrance if not figures.forbidden(table, _LEAVING, hero))


def reveal(table: GameState) -> None:
    """The next hero, if there is one, comes to town."""
    for zone in HERO_DECKS:
        if deck := table.decks[zone]:
            hero, table.decks[zone] = deck[0], deck[1:]
            table.town += (hero,)
            table.emit(HeroArrived(hero, place_at(zone)))
            if table.town_items:
                items.offer(table, hero)
            return


def hurt(table: GameState, hero: Card, amount: int, source: Card) -> None:
    """A hero in a dungeon or at an entrance takes damage or, if `amount` is negative, loses it."""
    amount = max(amount, -figures.damage_taken(table, hero))
    if not amount or all(hero != each for _, each in table.visitors()):
        return
    if (visit := table.visit) and visit.hero == hero:
        visit.damage += amount
    else:
        state = table.state_of(hero)
        table.set_state(hero, state._replace(damage=state.damage + amount))
    table.emit(HeroDamaged(hero, amount, source) if amount > 0 else HeroHealed(hero, -amount))


def strike(table: GameState, *, entering: bool = False) -> None:
    """Deal the hero its room's damage, or else what that has risen by since it last struck."""
    if (visit := table.visit) is None or (dealt := 0 if entering else visit.dealt) is None:
        return
    room = visit.room
    if room is None or room not in table.players[visit.seat].rooms:
        visit.dealt = dealt
        return
    visit.dealt = figures.damage_to(table, room, visit.hero)
    if (rise := visit.dealt - dealt) > 0:
        visit.damage += rise
        table.emit(HeroDamaged(visit.hero, rise, room))
