"""The table as plain data, and back."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import Annotated, Any

from pydantic import Field

from tabletop.cardfiles.reading import MAX_CARDS, read_position
from tabletop.cardfiles.schema import Model, at_most, whole
from tabletop.core.errors import BadInput, listed, quoted, suggestion
from tabletop.core.game import CardId
from tabletop.core.rng import Rng

from .engine.actions.memory import Known
from .engine.effects.resolving import Claiming
from .engine.phases.set_up import OpeningMoves, seat_in_order
from .engine.phases.turn import FROM_BUILD, Turn
from .model.cards import BACKS, Card, Cards, Family, Kind
from .model.places import DECKS, EVERYONE, Zone, includes, only
from .model.rules import MORE_SEATS, MOST_COUNTERS, MOST_ROOMS, MOST_TOKENS
from .model.state import CardState, GameState, NewItem, Piled, Player, Stack
from .text.grammar import a

_DECK_KEYS = {
    "heroes": Zone.HERO_DECK,
    "epic_heroes": Zone.EPIC_DECK,
    "rooms": Zone.ROOM_DECK,
    "spells": Zone.SPELL_DECK,
    "items": Zone.ITEM_DECK,
}
_WITH = " + "
"""Between a hero and its item."""
_HELD = (Family.ROOM, Family.SPELL)

Names = Annotated[tuple[str, ...], Field(max_length=MAX_CARDS)]
Number = Annotated[int, whole(0, MAX_CARDS)]
Tokens = Annotated[int, whole(0, MOST_TOKENS)]
Counters = Annotated[int, whole(0, MOST_COUNTERS)]
Seat = Annotated[int, whole(0, MORE_SEATS[-1] - 1)]
SeenBy = dict[Number, tuple[Seat, ...]]
"""For each face-down card of a pile, by its place from 0, the seats that know it."""


class Memory(Model):
    cards: Names = ()
    rooms: Number = 0
    spells: Number = 0


class ClaimedItems(Model):
    ready: Annotated[tuple[str, ...], at_most(2, "face-up items")] = ()
    """With two, the seat is first asked which to keep."""
    spent: Names = ()


class SeatPosition(Model):
    boss: str
    copied: Annotated[tuple[str, ...], at_most(MORE_SEATS[-1], "bosses")] = ()
    """The bosses whose Level Up this one has gained."""
    items: ClaimedItems = Field(default_factory=ClaimedItems)
    levelled: bool = False
    out: bool = False
    dungeon: Annotated[tuple[Names, ...], Field(max_length=MOST_ROOMS)] = ()
    hand: Names = ()
    entrance: Names = ()
    souls: Names = ()
    wounds: Names = ()
    soul_tokens: Tokens = 0
    wound_tokens: Tokens = 0
    face_down: Names = ()
    in_dungeon: Names = ()
    counters: Annotated[tuple[Counters, ...], Field(max_length=MOST_ROOMS + 1)] = ()
    """On the top of each stack from the entrance, and last on the boss."""
    known: Annotated[tuple[Memory, ...], Field(max_length=MORE_SEATS[-1] + 1)] = ()


class Decks(Model):
    heroes: Names = ()
    epic_heroes: Names = ()
    rooms: Names = ()
    spells: Names = ()
    items: Names = ()


class Position(Model):
    turn: Annotated[int, whole(0, 99_999)] = 1
    seats: tuple[SeatPosition, ...] = ()
    town: Names = ()
    town_items: Names = ()
    decks: Decks = Field(default_factory=Decks)
    discard: Names = ()
    discard_seen_by: SeenBy = Field(default_factory=dict)
    gone: Names = ()
    gone_seen_by: SeenBy = Field(default_factory=dict)
    seen_in_decks: dict[Seat, Names] = Field(default_factory=dict)
    pending: Names = ()
    random: Annotated[str, Field(pattern="^[0-9a-f]{1,16}$")] | None = None


def written(table: GameState) -> dict[str, Any]:
    in_decks = {str(n): [kind.name for kind in seen] for n, seen in table.seen_in_decks.items()}
    return {
        "turn": table.turn,
        "seats": [_seat_written(table, player) for player in table.players],
        "town": _heroes(table, table.town),
        **({"town_items": _names(table.town_items)} if table.in_use.items else {}),
        "decks": {k: _names(table.decks[z]) for k, z in _DECK_KEYS.items() if z in table.decks},
        "discard": _names(card for card, _ in table.discard),
        "discard_seen_by": _seen_by(table, table.discard),
        "gone": _names(card for card, _ in table.gone),
        "gone_seen_by": _seen_by(table, table.gone),
        **({"seen_in_decks": in_decks} if in_decks else {}),
        "pending": _names(table.spells_pending),
        "random": f"{table.rng.state:x}",
    }


def _seat_written(table: GameState, player: Player) -> dict[str, Any]:
    visit, counters = table.visit, [table.state_of(card).counters for card in _holders(player)]
    unclaimed = filter(None, map(table.item_of, player.souls + player.wounds))
    items = {"ready": _names(player.ready), "spent": _names((*player.spent, *unclaimed))}
    copied = [kind.name for kind in player.boss.kind.gained]
    return {
        **({"counters": counters} if any(counters) else {}),
        **({"items": items} if table.in_use.items else {}),
        **({"copied": copied} if copied else {}),
        **({"soul_tokens": player.soul_tokens} if player.soul_tokens else {}),
        **({"wound_tokens": player.wound_tokens} if player.wound_tokens else {}),
        "boss": None if player.boss.hidden else player.boss.kind.name,
        "levelled": player.levelled,
        "out": player.out,
        "dungeon": [_names(stack.cards) for stack in player.dungeon if stack.cards],
        "hand": _names(player.hand),
        "entrance": _heroes(table, player.entrance),
        "souls": _names(player.souls),
        "wounds": _names(player.wounds),
        "face_down": _names(stack.face_down for stack in player.dungeon if stack.face_down),
        "in_dungeon": _heroes(table, [visit.hero] if visit and visit.seat == player.seat else []),
        "known": [
            _memory_written(() if seat == player.seat else known)
            for seat, known in enumerate(player.known)
        ],
    }


def _holders(player: Player) -> list[Card]:
    """The cards that can hold counters."""
    return [*(stack.cards[-1] for stack in player.dungeon if stack.cards), player.boss]


def _memory_written(known: Known) -> dict[str, Any]:
    return {
        "cards": sorted(kind.name for kind in known if kind != BACKS[kind.family].kind),
        "rooms": known.count(BACKS[Family.ROOM].kind),
        "spells": known.count(BACKS[Family.SPELL].kind),
    }


def _names(cards: Iterable[Card]) -> list[str | None]:
    return [None if card.hidden else card.kind.name for card in cards]


def _heroes(table: GameState, heroes: Iterable[Card]) -> list[str]:
    return [_WITH.join(map(str, filter(None, (hero, table.item_of(hero))))) for hero in heroes]


def _seen_by(table: GameState, pile: tuple[Piled, ...]) -> dict[str, list[int]]:
    return {
        str(place): [each.seat for each in table.players if includes(known_to, each.seat)]
        for place, (_, known_to) in enumerate(pile)
        if known_to != EVERYONE
    }


def read(data: Mapping[str, Any]) -> Position:
    return read_position(data, Position)


class _Namer:
    """Numbers cards as they are read, so that no card's id tells anything of another card."""

    def __init__(self, kinds: Mapping[str, Kind]) -> None:
        self.kinds, self._ids = kinds, map(CardId, count())

    def kind(self, name: str, *families: Family) -> Kind:
        if name not in self.kinds:
            raise BadInput(f"There is no card {quoted(name)}. {suggestion(name, self.kinds)}")
        if (kind := self.kinds[name]).family not in families:
            belongs = a(listed(families))
            raise BadInput(f"{quoted(name)} is {a(kind.family)}, where {belongs} belongs.")
        return kind

    def cards(self, names: Iterable[str], *families: Family) -> Cards:
        cards = tuple(Card(next(self._ids), self.kind(name, *families)) for name in names)
        if cards and cards[-1].id >= 2 * MAX_CARDS:
            raise BadInput(f"This position is over the limit of {2 * MAX_CARDS:,} cards.")
        return cards

    def heroes(self, table: GameState, names: Iterable[str]) -> Cards:
        """Each may have an item, which it is given."""
        heroes: Cards = ()
        for name in names:
            hero, item = name, []
            if name not in self.kinds and _WITH in name:
                splits = (name.split(_WITH, 1), name.rsplit(_WITH, 1))
                hero, *item = next((each for each in splits if each[0] in self.kinds), splits[0])
            heroes += self.cards([hero], Family.HERO)
            for card in self.cards(item, Family.ITEM):
                table.set_state(heroes[-1], CardState(item=card))
        return heroes

    def pile(self, names: Iterable[str], seen_by: SeenBy, *families: Family) -> tuple[Piled, ...]:
        return tuple(
            Piled(card, only(*seen_by[place]) if place in seen_by else EVERYONE)
            for place, card in enumerate(self.cards(names, *families))
        )


def lay_out(table: GameState, position: Position, kinds: Mapping[str, Kind]) -> None:
    """Fill an empty table. What was in mid-move goes back to where it can start a turn."""
    namer = _Namer(kinds)
    table.turn = position.turn
    if position.random:
        table.rng = Rng(int(position.random, 16))
    for player, seat in zip(table.players, position.seats, strict=True):
        _seat(table, player, seat, namer)
    table.town = namer.heroes(table, position.town)
    table.town_items = namer.cards(position.town_items, Family.ITEM)
    for key, zone in _DECK_KEYS.items():
        if cards := namer.cards(getattr(position.decks, key), DECKS[zone]):
            table.decks[zone] = cards
    discards = position.discard + position.pending
    table.discard = namer.pile(discards, position.discard_seen_by, *_HELD)
    table.gone = namer.pile(position.gone, position.gone_seen_by, *_HELD, Family.HERO, Family.ITEM)
    for number, names in position.seen_in_decks.items():
        table.seen_in_decks[number] = tuple(namer.kind(name, *_HELD) for name in names)
    seat_in_order(table)
    if not table.order:
        raise BadInput("Every seat in this position is out.")
    table.push(*(FROM_BUILD if position.turn else (OpeningMoves(), Turn())))
    undecided = (table.players[seat] for seat in table.order)
    table.push(*(Claiming(p.seat, NewItem(p.ready[1])) for p in undecided if p.ready[1:]))


def _seat(table: GameState, player: Player, seat: SeatPosition, namer: _Namer) -> None:
    (player.boss,) = namer.cards([seat.boss], Family.BOSS)
    for name in seat.copied:
        player.boss = Card(player.boss.id, player.boss.kind.gaining(namer.kind(name, Family.BOSS)))
    player.ready = namer.cards(seat.items.ready, Family.ITEM)
    player.spent = namer.cards(seat.items.spent, Family.ITEM)
    player.soul_tokens, player.wound_tokens = seat.soul_tokens, seat.wound_tokens
    player.levelled, player.out = seat.levelled, seat.out
    for names in filter(None, seat.dungeon):
        table.stacks_built += 1
        player.dungeon += (Stack(table.stacks_built, namer.cards(names, Family.ROOM)),)
    for card, counters in zip(_holders(player), seat.counters, strict=False):
        if counters:
            table.set_state(card, CardState(counters=counters))
    player.hand = namer.cards(seat.hand + seat.face_down, *_HELD)
    player.entrance = namer.heroes(table, seat.in_dungeon + seat.entrance)
    player.souls = namer.cards(seat.souls, Family.HERO)
    player.wounds = namer.cards(seat.wounds, Family.HERO)
    memories = [
        tuple(namer.kind(name, *_HELD) for name in memory.cards)
        + (BACKS[Family.ROOM].kind,) * memory.rooms
        + (BACKS[Family.SPELL].kind,) * memory.spells
        for memory in seat.known
    ]
    player.known = (*memories, *player.known)[: len(player.known)]
