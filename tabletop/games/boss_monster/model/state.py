"""Everything on the table, and the work still to do, as data that is cheap to copy.

Its parts are replaced, never changed in place, except for those that `GameState.copy` copies.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from tabletop.core.game import Event, Watcher
from tabletop.core.record import Record
from tabletop.core.rng import Rng

from .abilities import Ability
from .cards import NO_BOSS, Card, Cards, Kind, Phase, souls_of
from .events import ActiveChanged, GameOver, PhaseBegan, Target
from .moves import BossPrompt, Move
from .places import EVERYONE, Audience, Place, Zone
from .rules import NO_LIMIT, SEATS, Rules
from .selectors import Selector
from .terms import Treasure
from .triggers import When
from .verbs import Aspect, LastingVerb

_CAST = When.CAST
# Events never change, and looking one up is quicker than making it.
_phase_began, _active_changed = cache(PhaseBegan), cache(ActiveChanged)


class Stack(NamedTuple):
    id: int
    cards: Cards
    """Face up, bottom first."""
    face_down: Card | None = None
    deactivated: bool = False

    @property
    def room(self) -> Card | None:
        """The active room, if there is one."""
        return None if self.face_down or self.deactivated else self.cards[-1]


class Piled(NamedTuple):
    card: Card
    known_to: Audience = EVERYONE


@dataclass(slots=True)
class Visit:
    """The one hero that is in a dungeon."""

    hero: Card
    seat: int
    stack: int | None = None
    room: Card | None = None
    """The card that it entered, which may since have been destroyed."""
    ahead: int = 0
    """The place in the dungeon of the room that it enters next."""
    damage: int = 0
    dealt: int | None = None
    """The room's damage when it last struck; `None` until it does."""
    sent: bool = False
    """An effect takes it to the room ahead, so it cannot die on leaving this one."""
    evicted: bool = False
    """Its room was destroyed."""
    survived: bool = False
    """It is on its way out, and what that sets off has been queued."""
    skips: int = 0


class Use(Record):
    """One use of a spell or ability, with the targets and costs chosen so far."""

    seat: int
    card: Card
    ability: Ability
    targets: tuple[Target, ...] = ()

    @classmethod
    def of(cls, seat: int, card: Card, number: int = 0) -> Use:
        return cls(seat, card, card.kind.abilities[number])

    @property
    def is_spell(self) -> bool:
        """It is the casting of a spell, whose card waits among the pending."""
        return self.ability.when is _CAST

    @property
    def paid(self) -> tuple[Target, ...]:
        return self.targets[self.ability.first_cost : self.ability.first_target]

    @property
    def aims(self) -> tuple[Target, ...]:
        return self.targets[self.ability.first_target :]

    def nested(self, ability: Ability, *causes: Target) -> Use:
        """The start of an ability inside this one, which knows of the targets before it."""
        known = self.targets[: ability.first_cost - len(causes)]
        return Use(self.seat, self.card, ability, (*known, *causes))

    def choosing(self, target: Target) -> Use:
        return Use(self.seat, self.card, self.ability, (*self.targets, target))


class Modifier(Record):
    """An effect in force: while its room is active, or until the end of the turn."""

    verb: LastingVerb
    use: Use
    subject: Selector
    aspect: Aspect
    size: int | None = None
    """What its amount came to when it was made, unless that is read afresh each time."""


class CardState(NamedTuple):
    """What one card carries with it. All but its counters and its item ends with the turn."""

    used: tuple[tuple[int, int | None], ...] = ()
    """Its limited abilities that are used up, as (number, the hero's id if it is once a hero)."""
    modifiers: tuple[Modifier, ...] = ()
    damage: int = 0
    """What a hero has taken at an entrance."""
    counters: int = 0
    item: Card | None = None
    votes: tuple[int, ...] = ()
    """The seats that have been voted for, to get this hero."""


_BARE = CardState()


class Happening(NamedTuple):
    """An event that abilities may be set off by, or count. All of it is public."""

    when: When
    seat: int
    """Whose it is: in whose dungeon, or who cast, discarded or scored."""
    card: Card | None = None
    room: Card | None = None
    """The room in which it happened to a hero."""
    by: int | None = None
    """Whose card brought it about."""


@dataclass(frozen=True, slots=True)
class InUse:
    """The parts of the vocabulary that a game's cards use. The engine skips the rest."""

    events: frozenset[When]
    rivals_events: frozenset[When]
    """Those that can set off a card of someone whom they do not happen to."""
    local_events: frozenset[When]
    """Those that matter only to the card that they happen to, or the room that they happen in."""
    remembered: frozenset[When]
    aspects: frozenset[Aspect]
    heroes_aspects: frozenset[Aspect]
    """Those that a hero or an item changes for as long as it is in play."""
    items_aspects: frozenset[Aspect]
    """Those of them that no hero changes by itself."""
    hero_abilities: bool
    heroes_bend_bait: bool
    changes_icons: bool
    counts_hands: bool
    cancels_abilities: bool
    items: bool
    treasures: tuple[Treasure, ...]


class NewItem(NamedTuple):
    """An item that a seat is to get from a hero, or else has just turned face up."""

    item: Card
    hero: Card | None = None
    face_up: bool = True


class Waiting(NamedTuple):
    """A triggered ability, a Level Up or a claim, which waits for the current effect to finish."""

    rank: tuple[int, int]
    """The lowest goes first: by order of play, and then from the left of the dungeon."""
    seat: int
    use: Use | None = None
    in_play: bool = False
    """It is lost if its card leaves play first."""
    claim: NewItem | None = None
    """With neither this nor `use`, it is a Level Up."""


class Task(Record):
    """Work still to do."""

    def run(self, table: GameState) -> None:
        raise NotImplementedError


class Question(Task):
    """A task that may ask a seat to move. Once it has asked, running it again only asks again."""

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        raise NotImplementedError

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        raise NotImplementedError

    def looks_at(self) -> tuple[Place, ...]:
        """The places whose cards the asked seat sees."""
        return ()

    def to_others(self) -> Task:
        """This task as far as the seats that are not asked can tell."""
        return self


@dataclass(slots=True)
class Player:
    seat: int
    known: tuple[tuple[Kind, ...], ...]
    """What each seat, and last an onlooker, knows to be in this hand or placed face down."""
    boss: Card = NO_BOSS
    offered: Cards = ()
    levelled: bool = False
    out: bool = False
    dungeon: tuple[Stack, ...] = ()
    rooms: Cards = ()
    """The active rooms, from the left. `dungeon.lay` works out this and the next two."""
    activated: tuple[Use, ...] = ()
    standing: tuple[Modifier, ...] = ()
    hand: Cards = ()
    entrance: Cards = ()
    souls: Cards = ()
    wounds: Cards = ()
    extra_wounds: int = 0
    """Wounds given by a card and not by a hero. They last only the turn."""
    soul_tokens: int = 0
    wound_tokens: int = 0
    """Souls and wounds that a card has awarded for good."""
    ready: Cards = ()
    """Its face-up item. It has two only while it is asked which to keep, the newer last."""
    spent: Cards = ()
    builds: int | None = None
    """Rooms that it may still place; `None` once its Build step is over."""

    @property
    def score(self) -> int:
        return self.soul_total - self.wound_total

    @property
    def soul_total(self) -> int:
        return souls_of(self.souls) + self.soul_tokens

    @property
    def wound_total(self) -> int:
        return souls_of(self.wounds) + self.wound_tokens + self.extra_wounds


def ignore(event: Event) -> None:
    """Where events go while nobody is listening."""


@dataclass(slots=True)
class GameState:
    rules: Rules
    in_use: InUse = field(repr=False, compare=False)
    printed: tuple[Kind, ...] = field(repr=False, compare=False)
    """The kind of each card but the bosses that a fresh game would hold."""
    rng: Rng = field(repr=False, compare=False)
    players: list[Player]
    decks: dict[Zone, Cards]
    """Top first."""
    order: tuple[int, ...] = ()
    """The seats still in the game, highest XP first."""
    turn: int = 0
    phase: Phase = Phase.SETUP
    active: int | None = None
    town: Cards = ()
    town_items: Cards = ()
    """Those that wait for a hero, oldest first."""
    discard: tuple[Piled, ...] = ()
    gone: tuple[Piled, ...] = ()
    seen_in_decks: dict[int, tuple[Kind, ...]] = field(default_factory=dict)
    """By seat, the cards that it saw shuffled into the room and spell decks and has not drawn."""
    visit: Visit | None = None
    stacks_built: int = 0
    placed: bool = False
    """The active player has placed a room in this Build step."""
    standing: tuple[Modifier, ...] = ()
    this_turn: tuple[Modifier, ...] = ()
    card_states: dict[int, CardState] = field(default_factory=dict)
    """By card id."""
    history: tuple[Happening, ...] = ()
    """Of this turn, and only of the events that `in_use` says to remember."""
    uses: dict[tuple[int, str], int] = field(default_factory=dict)
    """How often each seat's cards of each name have acted this turn."""
    pending: tuple[Use, ...] = ()
    triggered: tuple[Waiting, ...] = ()
    agenda: list[Task] = field(default_factory=list)
    """The last is done first."""
    windows: int = 0
    """How many windows have opened this turn."""
    passed: int = 0
    """How many seats have passed in the open window. Only the asked seat's view holds it."""
    result: GameOver | None = None
    asked: int | None = None
    moves: tuple[Move, ...] = ()
    looking_ahead: bool = False
    """This is a copy that is run with nobody acting, to see what would happen."""
    bosses: tuple[Kind, ...] = field(default=(), repr=False, compare=False)
    """Those that a fresh game deals from."""
    emit: Watcher = field(default=ignore, repr=False, compare=False)

    def push(self, *tasks: Task) -> None:
        """Do these next, in the order given."""
        self.agenda += tasks[::-1]

    def ask(self, question: Question, seat: int, moves: Iterable[Move]) -> None:
        self.agenda.append(question)
        self.asked, self.moves = seat, tuple(moves)

    @property
    def question(self) -> Question:
        """What `asked` is being asked."""
        question = self.agenda[-1]
        assert isinstance(question, Question)
        return question

    def advance(self) -> None:
        agenda = self.agenda
        while self.asked is None and agenda:
            agenda.pop().run(self)

    def answer(self, move: Move) -> None:
        seat, question = self.asked, self.agenda[-1]
        assert seat is not None and isinstance(question, Question)
        del self.agenda[-1]
        self.asked, self.moves = None, ()
        question.answer(self, seat, move)

    def begin(self, phase: Phase) -> None:
        self.phase, self.active = phase, None
        self.emit(_phase_began(phase))

    def activate(self, seat: int | None) -> None:
        if seat != self.active:
            self.active = seat
            self.emit(_active_changed(seat))

    @property
    def treasures(self) -> tuple[Treasure, ...]:
        return self.in_use.treasures

    @property
    def five_or_more(self) -> bool:
        """Then ties split the heroes, nobody goes out, and the best score wins."""
        return len(self.players) > SEATS[-1]

    @property
    def losing_wounds(self) -> int:
        endless = self.rules.unlimited_lives or self.five_or_more
        return NO_LIMIT if endless else self.rules.wounds_to_lose

    def item_of(self, hero: Card) -> Card | None:
        return state.item if (state := self.card_states.get(hero.id)) else None

    def state_of(self, card: Card) -> CardState:
        return self.card_states.get(card.id, _BARE)

    def set_state(self, card: Card, state: CardState) -> None:
        self.card_states = self.card_states | {card.id: state}

    def locate(self, room: Card) -> tuple[Player, int] | None:
        """An active room's owner, and its place from the left."""
        for player in self.players:
            if room in player.rooms:
                if len(player.rooms) == len(player.dungeon):
                    return player, player.rooms.index(room)
                return player, [stack.room for stack in player.dungeon].index(room)
        return None

    def visitors(self) -> list[tuple[int, Card]]:
        """Each hero that is in a dungeon or at an entrance, after the seat that it has come to."""
        found = [(self.visit.seat, self.visit.hero)] if self.visit else []
        for seat in self.order:
            for hero in self.players[seat].entrance:
                found.append((seat, hero))
        return found

    @property
    def spells_pending(self) -> list[Card]:
        return [use.card for use in self.pending if use.is_spell]

    def cards(self) -> Iterator[Card]:
        """Every card but the bosses, wherever it is."""
        for cards in (*self.decks.values(), self.town, self.spells_pending):
            yield from cards
        yield from (card for card, _ in self.discard + self.gone)
        yield from self.town_items
        yield from (state.item for state in self.card_states.values() if state.item)
        if self.visit:
            yield self.visit.hero
        for player in self.players:
            yield from player.hand + player.entrance + player.souls + player.wounds
            yield from player.ready + player.spent
            for stack in player.dungeon:
                yield from (*stack.cards, stack.face_down) if stack.face_down else stack.cards

    def rivals(self, seat: int) -> tuple[int, ...]:
        return _all_but(seat, self.order)

    def copy(self) -> GameState:
        twin = GameState(*_STATE_FIELDS(self))
        twin.players = [Player(*_PLAYER_FIELDS(player)) for player in self.players]
        twin.decks, twin.uses, twin.agenda = self.decks.copy(), self.uses.copy(), self.agenda.copy()
        twin.rng, twin.emit = self.rng.copy(), ignore
        if self.visit:
            twin.visit = Visit(*_VISIT_FIELDS(self.visit))
        return twin


@cache
def _all_but(seat: int, seats: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)


# Several times quicker than copy.copy, and search copies a table for every play-out.
_STATE_FIELDS, _PLAYER_FIELDS, _VISIT_FIELDS = (
    attrgetter(*(each.name for each in fields(kind))) for kind in (GameState, Player, Visit)
)
