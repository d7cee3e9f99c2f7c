"""Cards, and the kinds of card that they are copies of."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from ..engine.effects.ability import Ability
    from ..engine.effects.verb import LastingVerb
    from .rules import Rules


class Family(StrEnum):
    ROOM = "room"
    SPELL = "spell"
    BOSS = "boss"
    HERO = "hero"
    UNKNOWN = "card"


class Treasure(StrEnum):
    CLERIC = "cleric"
    FIGHTER = "fighter"
    MAGE = "mage"
    THIEF = "thief"


class Phase(StrEnum):
    SETUP = "set-up"
    BEGINNING = "beginning"
    BUILD = "build"
    BAIT = "bait"
    ADVENTURE = "adventure"
    END = "end"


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

    @cached_property
    def figures(self) -> tuple[object, ...]:
        """All that bears on play."""
        looks = ("abilities", "picture", "custom")
        return tuple(getattr(self, each.name) for each in fields(self) if each.name not in looks)

    def copies_in(self, players: int, rules: Rules) -> int:
        if self.family is Family.HERO:
            return sum(mark <= players for mark in self.marks)
        steps = (verb for ability in self.abilities for verb in ability.steps)
        idle = self.family is Family.SPELL and all(verb.idle_under(rules) for verb in steps)
        return 0 if idle else self.copies

    @cached_property
    def activated(self) -> tuple[tuple[int, Ability], ...]:
        """The abilities that its owner chooses to use, each after its number."""
        return tuple(each for each in enumerate(self.abilities) if each[1].when == "activated")

    @cached_property
    def standing(self) -> tuple[tuple[int, LastingVerb], ...]:
        """The effects that are in force while it is active, each after its ability's number."""
        numbered = enumerate(self.abilities)
        return tuple((number, verb) for number, ability in numbered for verb in ability.standing)

    @cached_property
    def triggers(self) -> frozenset[str]:
        """The `when` of each of its abilities."""
        return frozenset(ability.when for ability in self.abilities)

    @cached_property
    def sorts(self) -> frozenset[str]:
        """Every phrase by which an effect may call for this card, such as "trap room"."""
        ranks = ["", "epic " if self.epic else "advanced " if self.advanced else "ordinary "]
        types = ["", "monster " if self.monster else "trap " if self.trap else ""]
        return frozenset({"card"} | {f"{r}{t}{self.family}" for r in ranks for t in types})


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
    """Equal cards are one move, which names the first of them."""
    first: dict[str, Card] = {}
    for card in cards:
        first.setdefault(card.kind.name, card)
    return list(first.values())


def by_name(cards: Iterable[Card]) -> Cards:
    """A deck in an order that tells nothing of its own."""
    return tuple(sorted(cards, key=lambda card: (card.kind.name, card.id)))


def souls_of(heroes: Cards) -> int:
    return sum([hero.kind.souls for hero in heroes])
