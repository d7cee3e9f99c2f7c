"""Cards, and the kinds of card that they are copies of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields, replace
from functools import lru_cache, wraps
from itertools import product
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple, TypeVar

from .abilities import Ability, Timing
from .places import DECK_OF, HERO_DECKS, Zone
from .rules import HARD_MODE_HEALTH, CardSet, RoomsPerTurn, Rules
from .selectors import YOURS, Relation, Selector
from .terms import CARD, Rank, RoomType, Seeks, Sort
from .terms import Family as Family
from .terms import Phase as Phase
from .terms import Treasure as Treasure
from .triggers import LEVEL_UP, Trigger, When
from .verbs import Aspect, ExtraRooms, LastingVerb, Mimic

T = TypeVar("T")
_DECKS = DECK_OF | {Family.ITEM: Zone.ITEM_DECK}
Standing = tuple[tuple[Ability, LastingVerb, Selector, Aspect], ...]
"""Lasting steps, each with its ability, its subject and what it changes."""


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Kind:
    """What is printed on a card. Figures that its family lacks keep their defaults."""

    name: str
    family: Family
    text: str = ""
    flavour: str = ""
    picture: str | Path = ""
    """An art name such as "boss-monster/rooms/dark-altar", or a player's PNG."""
    abilities: tuple[Ability, ...] = ()
    treasure: tuple[Treasure, ...] = ()
    """A room's or boss's icons, or what a hero seeks, or the heroes whom an item suits.

    A hero with none goes by `seeks`, and an item with none suits all.
    """
    icons: tuple[tuple[Treasure, str | Path], ...] = ()
    """The picture of each treasure type of its game, beyond the usual four."""
    copies: int = 1
    damage: int = 0
    damage_varies: bool = False
    """The printed figure is a star."""
    monster: bool = False
    trap: bool = False
    advanced: bool = False
    on_any_room: bool = False
    """It may go on top of a room that shares no treasure with it."""
    phases: tuple[Phase, ...] = ()
    """When a spell may be cast."""
    xp: int = 0
    loses_ties: bool = False
    """It counts as lower than another boss of the same XP."""
    health: int = 0
    epic: bool = False
    marks: tuple[int, ...] = ()
    """For each copy of a hero, the fewest players with which it is used."""
    star: bool = False
    """A hero that shows a star in place of a player mark."""
    seeks: Seeks = Seeks.FEWEST_SOULS
    card_set: CardSet | None = None
    """The printed set that it is from."""
    custom: bool = False
    """Added or changed in custom.yaml."""
    gained: tuple["Kind", ...] = ()
    """The cards whose powers it has copied. Its abilities end with theirs."""

    # The rest follow from those. They are fields as the engine reads them at every decision.
    souls: int = field(init=False)
    """The souls or wounds that a hero counts for."""
    deck: Zone | None = field(init=False)
    sorts: frozenset[Sort] = field(init=False)
    """Every sort that it is of."""
    activated: tuple[Ability, ...] = field(init=False)
    """The abilities that can be used by choice while it is in play."""
    from_hand: tuple[Ability, ...] = field(init=False)
    """The ways to cast it, or to use it by discarding it."""
    timings: frozenset[Timing] = field(init=False)
    """The windows for any of those."""
    standing: Standing = field(init=False)
    """The steps in force while it is active."""
    standing_in_town: Standing = field(init=False)
    """Those that bear on this hero, or an item's, whoever's dungeon that is in."""
    aspects: frozenset[Aspect] = field(init=False)
    """Those that `standing` changes."""
    triggers: dict[When, list[tuple[Ability, Trigger]]] = field(init=False)
    """By event. Those that name no sort of card go first."""
    rivals_events: frozenset[When] = field(init=False)
    """Those that can set it off by happening to a rival."""
    strength_key: int = field(init=False)
    """Equal for two rooms or bosses that do the same in a dungeon. It is quick to hash."""
    face_key: int = field(init=False)
    """Equal for two that are printed alike."""

    def __post_init__(self) -> None:
        abilities, sorts = self.abilities, _sorts(self.sort, self.treasure)
        standing = _standing(abilities)
        from_hand = tuple(each for each in abilities if each.when is When.CAST or each.from_hand)
        derived = {
            "souls": 2 if self.epic else 1,
            "deck": HERO_DECKS[self.epic]
            if self.family is Family.HERO
            else _DECKS.get(self.family),
            "sorts": sorts,
            "activated": tuple(
                each for each in abilities if each.when is When.ACTIVATED and not each.from_hand
            ),
            "from_hand": from_hand,
            "timings": frozenset(timing for each in from_hand for timing in each.timings),
            "standing": standing,
            "standing_in_town": tuple(
                (ability, verb, subject, aspect)
                for ability, verb, subject, aspect in standing
                if subject.relation is Relation.THIS and not any(ability.readings())
            ),
            "aspects": frozenset(aspect for *_, aspect in standing),
            "triggers": _by_event(abilities),
            "rivals_events": frozenset(
                t.when for each in abilities for t in each.triggers if t.owner is not YOURS
            ),
            "strength_key": hash((abilities, self.damage, self.treasure, sorts)),
            "face_key": hash(_given(self)),
        }
        for name, value in derived.items():
            object.__setattr__(self, name, value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Kind) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[type["Kind"], tuple[object, ...]]:
        # A hash is good for only one process, so the keys must be worked out again.
        return Kind, _given(self)

    @property
    def is_back(self) -> bool:
        return self.name.startswith(" ")

    @property
    def title(self) -> str:
        """The name without a hero's health: "Epic Mage" for "Epic Mage 11"."""
        return self.name.removesuffix(f" {self.health}") if self.health else self.name

    @property
    def rank(self) -> tuple[int, bool]:
        """Of two bosses, the higher plays first and the lower wins a tie."""
        return self.xp, not self.loses_ties

    @property
    def figures(self) -> tuple[object, ...]:
        """All that bears on play, in a form that is equal for two kinds that play alike."""
        skipped = ("abilities", "text", "flavour", "picture", "icons", "card_set", "custom")
        plain = (getattr(self, name) for name in _GIVEN if name not in skipped)
        return (*plain, repr(self.abilities))

    def copies_in(self, players: int, rules: Rules) -> int:
        if self.family is Family.HERO:
            too_easy = rules.hard_mode and self.health == HARD_MODE_HEALTH and not self.epic
            return 0 if too_easy else sum(mark <= players for mark in self.marks)
        if self.family is Family.SPELL and rules.rooms_per_turn is RoomsPerTurn.UNLIMITED:
            useless = all(
                isinstance(verb, ExtraRooms) for each in self.abilities for verb in each.steps
            )
            return 0 if useless else self.copies
        return self.copies

    @property
    def powers(self) -> tuple[Ability, ...]:
        """What another card may copy: a boss's Level Up, or an item's boss ability."""
        level_ups = (a for a in self.abilities if a.after_level_up or LEVEL_UP in a.triggers)
        return tuple(
            each
            for each in (self.activated if self.family is Family.ITEM else level_ups)
            if each.part < 2 and not any(isinstance(verb, Mimic) for verb in each.all_steps())
        )

    def gaining(self, other: "Kind") -> "Kind":
        """This card with the other's `powers` as well. It keeps its name, so the two are equal."""
        return _gaining(self, other, self.abilities, other.abilities)

    @property
    def sort(self) -> Sort:
        """Its family, rank and type."""
        rank = Rank.EPIC if self.epic else Rank.ADVANCED if self.advanced else Rank.ORDINARY
        room = RoomType.MONSTER if self.monster else RoomType.TRAP if self.trap else None
        return Sort(self.family, rank, room)


_GIVEN = [each.name for each in fields(Kind) if each.init]
_given = attrgetter(*_GIVEN)


@lru_cache(maxsize=1024)
def _sorts(sort: Sort, treasure: tuple[Treasure, ...]) -> frozenset[Sort]:
    traits = product((None, sort.rank), (None, sort.type), (None, *treasure))
    return frozenset({CARD, *(Sort(sort.family, *each) for each in traits)})


def _standing(abilities: tuple[Ability, ...]) -> Standing:
    return tuple(
        (ability, verb, verb.subject, verb.aspect)
        for ability in abilities
        for verb in ability.steps
        if ability.when is When.ALWAYS and isinstance(verb, LastingVerb)
    )


def _by_event(abilities: tuple[Ability, ...]) -> dict[When, list[tuple[Ability, Trigger]]]:
    found: dict[When, list[tuple[Ability, Trigger]]] = {}
    pairs = [(a, trigger) for a in abilities if a.part < 2 for trigger in a.triggers]
    for ability, trigger in sorted(pairs, key=lambda pair: pair[1].sort is not None):
        found.setdefault(trigger.when, []).append((ability, trigger))
    return found


# Kinds are equal by name, so the abilities tell apart those of two card folders.
@lru_cache(maxsize=1024)
def _gaining(kind: Kind, other: Kind, abilities: tuple[Ability, ...], _: object) -> Kind:
    for each in other.powers:
        abilities += each.renumbered(len(abilities)).parts
    text = other.text if kind.family is Family.BOSS else kind.text
    return replace(kind, abilities=abilities, text=text, gained=(*kind.gained, other))


def by_strength(function: Callable[[Kind], T]) -> Callable[[Kind], T]:
    """Caches a function of what `Kind.strength_key` stands for."""
    known: dict[int, T] = {}

    @wraps(function)
    def cached(kind: Kind) -> T:
        if kind.strength_key not in known:
            known[kind.strength_key] = function(kind)
        return known[kind.strength_key]

    return cached


class Card(NamedTuple):
    id: int
    kind: Kind

    @property
    def hidden(self) -> bool:
        """This stands for a card that the viewer may not know. Its family may still be known."""
        return self.id < 0

    def __str__(self) -> str:
        return self.kind.name


Cards = tuple[Card, ...]

# A real card's name never starts with a space.
BACKS = {family: Card(-1, Kind(f" {family}", family)) for family in Family}
UNKNOWN = BACKS[Family.UNKNOWN]
NO_BOSS = BACKS[Family.BOSS]


def without(cards: Cards, card: Card) -> Cards:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def one_of_each(cards: Iterable[Card], sort: Sort = CARD) -> list[Card]:
    """The first card of each name, of that sort. Equal cards make one move between them."""
    first: dict[str, Card] = {}
    for card in cards:
        if sort in (kind := card.kind).sorts and kind.name not in first:
            first[kind.name] = card
    return [*first.values()]


def by_name(cards: Iterable[Card]) -> Cards:
    """Sorted, so that a deck can be shown without giving its order away."""
    return tuple(sorted(cards, key=lambda card: (card.kind.name, card.id)))


def souls_of(heroes: Cards) -> int:
    total = 0
    for hero in heroes:
        total += hero.kind.souls
    return total
