"""Cards, and the kinds of card that they are copies of."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from .abilities import Ability, When
from .places import DECK_OF, HERO_DECKS, Zone
from .rules import RoomsPerTurn, Rules
from .selectors import Selector
from .terms import CARD, Rank, RoomType, Sort
from .terms import Family as Family
from .terms import Phase as Phase
from .terms import Treasure as Treasure
from .verbs import ExtraRooms, LastingVerb


@dataclass(frozen=True, eq=False, repr=False)
class Kind:
    """What is printed on a card. Figures that its family lacks keep their defaults."""

    name: str
    family: Family
    text: str = ""
    picture: str | Path = ""
    """An art name such as "boss-monster/rooms/dark-altar", or a player's PNG."""
    abilities: tuple[Ability, ...] = ()
    treasure: tuple[Treasure, ...] = ()
    """A room's or boss's icons, or what a hero seeks: nothing, if it seeks the fewest souls."""
    copies: int = 1
    damage: int = 0
    damage_varies: bool = False
    """The printed figure is a star."""
    monster: bool = False
    trap: bool = False
    advanced: bool = False
    phases: tuple[Phase, ...] = ()
    """When a spell may be cast."""
    xp: int = 0
    health: int = 0
    epic: bool = False
    marks: tuple[int, ...] = ()
    """For each copy of a hero, the fewest players with which it is used."""
    custom: bool = False
    """Added or changed in custom.yaml."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Kind) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return self.name

    def __getstate__(self) -> dict[str, object]:
        # Which properties are cached would tell which cards have been in hidden hands.
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @property
    def is_back(self) -> bool:
        return self.name.startswith(" ")

    @property
    def title(self) -> str:
        """The name without a hero's health: "Epic Mage" for "Epic Mage 11"."""
        return self.name.removesuffix(f" {self.health}") if self.health else self.name

    @property
    def souls(self) -> int:
        """The souls or wounds that a hero counts for."""
        return 2 if self.epic else 1

    @property
    def deck(self) -> Zone | None:
        hero = self.family is Family.HERO
        return HERO_DECKS[self.epic] if hero else DECK_OF.get(self.family)

    @cached_property
    def figures(self) -> tuple[object, ...]:
        """All that bears on play, in a form that is equal for two kinds that play alike."""
        skipped = ("abilities", "text", "picture", "custom")
        plain = (getattr(self, each.name) for each in fields(self) if each.name not in skipped)
        return (*plain, *(tuple(vars(ability).values()) for ability in self.abilities))

    def copies_in(self, players: int, rules: Rules) -> int:
        if self.family is Family.HERO:
            return sum(mark <= players for mark in self.marks)
        if self.family is Family.SPELL and rules.rooms_per_turn is RoomsPerTurn.UNLIMITED:
            useless = all(isinstance(verb, ExtraRooms) for verb in self.abilities[0].steps)
            return 0 if useless else self.copies
        return self.copies

    @cached_property
    def activated(self) -> tuple[tuple[int, Ability], ...]:
        """The abilities that its owner chooses to use, as (number, ability)."""
        return tuple(each for each in enumerate(self.abilities) if each[1].when is When.ACTIVATED)

    @cached_property
    def standing(self) -> tuple[tuple[int, LastingVerb, Selector], ...]:
        """The steps in force while it is active, as (ability's number, step, its subject)."""
        return tuple(
            (number, verb, verb.subject)
            for number, ability in enumerate(self.abilities)
            for verb in ability.steps
            if ability.when is When.ALWAYS and isinstance(verb, LastingVerb)
        )

    @cached_property
    def triggers(self) -> frozenset[When]:
        return frozenset(ability.when for ability in self.abilities)

    @property
    def sort(self) -> Sort:
        """The narrowest sort that it is of."""
        rank = Rank.EPIC if self.epic else Rank.ADVANCED if self.advanced else Rank.ORDINARY
        room = RoomType.MONSTER if self.monster else RoomType.TRAP if self.trap else None
        return Sort(self.family, rank, room)

    @cached_property
    def sorts(self) -> frozenset[Sort]:
        """Every sort that it is of."""
        family, rank, room = self.sort
        return frozenset({CARD} | {Sort(family, r, t) for r in (None, rank) for t in (None, room)})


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


def one_of_each(cards: Iterable[Card]) -> list[Card]:
    """The first card of each name. Equal cards make one move between them."""
    first: dict[str, Card] = {}
    for card in cards:
        first.setdefault(card.kind.name, card)
    return list(first.values())


def by_name(cards: Iterable[Card]) -> Cards:
    """Sorted, so that a deck can be shown without giving its order away."""
    return tuple(sorted(cards, key=lambda card: (card.kind.name, card.id)))


def souls_of(heroes: Cards) -> int:
    return sum([hero.kind.souls for hero in heroes])
