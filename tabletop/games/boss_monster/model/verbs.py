"""The steps in which every card's effect is written. docs/effects.md is their reference.

They are plain values. Each docstring is also the help that a YAML editor shows.
"""

from enum import StrEnum, auto
from typing import ClassVar, NamedTuple

from tabletop.core.record import Record

from .places import DECKS, DISCARD, TOWN, Place, Zone
from .selectors import (
    ROOM_IN_THAT_DUNGEON,
    THIS_ROOM,
    YOU,
    Heroes,
    Players,
    Rooms,
    Selector,
    Spells,
)
from .terms import CARD, ROOM, Family, Rank, Sort

Countable = Sort | Zone
"""A player's rooms of one sort, or their souls or wounds."""


class Amount(NamedTuple):
    fixed: int = 1
    per: Countable | None = None


class Aspect(StrEnum):
    """What a lasting step changes."""

    DAMAGE = auto()
    TREASURE = auto()
    HEALTH = auto()
    COVERING = auto()
    BUILDING = auto()
    ENTERING = auto()
    DRAWING = auto()


class Source(StrEnum):
    TOWN = "town"
    DECK = "deck"
    DISCARDS = "discards"


class Destination(StrEnum):
    TOWN = auto()
    YOUR_ENTRANCE = auto()
    THEIR_ENTRANCE = auto()
    FIRST_ROOM = auto()
    PREVIOUS_ROOM = auto()

    @property
    def is_room(self) -> bool:
        return self in (Destination.FIRST_ROOM, Destination.PREVIOUS_ROOM)


class Step(Record):
    @property
    def only_changes_hands(self) -> bool:
        """If so, it changes no hero's fate."""
        return False

    def selectors(self) -> dict[str, Selector]:
        return {key: value for key, value in vars(self).items() if isinstance(value, Selector)}


class HandStep(Step):
    """It fills or empties hands."""

    @property
    def only_changes_hands(self) -> bool:
        return True


class LastingStep(Step):
    """In force while its card is active under `when: always`, and otherwise for the turn."""

    aspect: ClassVar[Aspect]

    @property
    def subject(self) -> Selector:
        return next(iter(self.selectors().values()), YOU)


class Draw(HandStep):
    """Draw rooms or spells."""

    card: Sort
    count: int = 1
    who: Players = YOU


class DrawInstead(HandStep, LastingStep):
    """Offer a spell in place of the room drawn at the start of a turn."""

    card: Sort
    aspect = Aspect.DRAWING


class Discard(HandStep):
    """Discard from the hand. Its holder chooses, unless it is at random."""

    card: Sort
    count: int = 1
    who: Players = YOU
    at_random: bool = False


class DiscardAsCost(HandStep):
    """Discard from your hand. The cards are chosen on declaring, like targets."""

    card: Sort
    count: int = 1


class DiscardHand(HandStep):
    """Discard a whole hand."""

    who: Players


class Steal(HandStep):
    """Take a card from a rival's hand."""

    victim: Players
    card: Sort = CARD
    at_random: bool = False


class Take(HandStep):
    """Search the discards, a deck or the town. A hero goes to your entrance."""

    card: Sort
    count: int = 1
    sources: tuple[Source, ...] = (Source.DISCARDS,)
    may_build: bool = False

    @property
    def only_changes_hands(self) -> bool:
        return not (self.may_build or self.card.family is Family.HERO)

    @property
    def places(self) -> tuple[Place, ...]:
        other_rank = {Rank.EPIC: Zone.HERO_DECK, Rank.ORDINARY: Zone.EPIC_DECK}
        skipped, families = self.card.rank and other_rank.get(self.card.rank), self.card.families
        decks = [Place(z) for z, family in DECKS.items() if family in families and z != skipped]
        named = {Source.TOWN: [TOWN], Source.DECK: decks, Source.DISCARDS: [DISCARD]}
        return tuple(place for source in dict.fromkeys(self.sources) for place in named[source])


class Boost(LastingStep):
    """Raise or lower the damage of rooms."""

    room: Rooms
    amount: Amount
    aspect = Aspect.DAMAGE


class MultiplyTreasure(LastingStep):
    """Multiply the treasure of rooms."""

    room: Rooms
    times: int = 2
    aspect = Aspect.TREASURE


class Destroy(Step):
    """Put rooms in the discards, uncovering any beneath."""

    room: Rooms


class Sacrifice(Step):
    """Make players destroy a room of their own choosing."""

    who: Players
    room: Sort = ROOM


class Deactivate(Step):
    """Make rooms blank until the end of the turn."""

    room: Rooms


class Swap(Step):
    """Swap two stacks of one dungeon."""

    room: Rooms
    other: Rooms = ROOM_IN_THAT_DUNGEON


class Build(Step):
    """Offer to build a room from your hand at once, face up."""

    room: Sort


class ExtraRooms(Step):
    """Allow more face-down rooms in your Build step."""

    count: int


class Unbuild(Step):
    """Return face-down rooms to their owner's hand."""

    who: Players


class BanBuilding(LastingStep):
    """Stop players from building."""

    who: Players
    aspect = Aspect.BUILDING


class BanOnTop(LastingStep):
    """Stop a sort of room from being built on top of rooms."""

    card: Sort
    of: Rooms = THIS_ROOM
    aspect = Aspect.COVERING


class Damage(Step):
    """Deal damage to a hero in a dungeon."""

    hero: Heroes
    amount: Amount


class Toughen(LastingStep):
    """Raise or lower the health of heroes."""

    hero: Heroes
    amount: Amount
    aspect = Aspect.HEALTH


class Kill(Step):
    """Turn heroes into souls: those in a dungeon for its owner, and any others for you."""

    hero: Heroes


class Send(Step):
    """Move heroes, living or dead."""

    hero: Heroes
    to: Destination


class Banish(Step):
    """Remove heroes from the game, with any souls or wounds that they count for."""

    hero: Heroes


class BarEntrance(LastingStep):
    """Keep heroes waiting at an entrance."""

    who: Players
    aspect = Aspect.ENTERING


class Cancel(Step):
    """Cancel a spell before it resolves."""

    spell: Spells


LastingVerb = (
    DrawInstead | Boost | MultiplyTreasure | BanBuilding | BanOnTop | Toughen | BarEntrance
)
CardVerb = Draw | Discard | DiscardAsCost | DiscardHand | Steal | Take | Cancel
RoomVerb = Destroy | Sacrifice | Deactivate | Swap | Build | ExtraRooms | Unbuild
HeroVerb = Damage | Kill | Send | Banish
Verb = LastingVerb | CardVerb | RoomVerb | HeroVerb
"""mypy checks that each `match` on a verb covers all of these."""
