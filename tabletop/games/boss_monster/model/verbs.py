"""The steps in which every card's effect is written. docs/effects.md is their reference.

They are plain values. Each docstring is also the help that a YAML editor shows.
"""

from enum import StrEnum, auto
from functools import cache
from typing import Any, ClassVar

from tabletop.core.record import Record

from .amounts import Amount
from .places import DECKS, DISCARD, TOWN, Place, Zone
from .selectors import (
    A_RIVAL,
    ROOM_IN_THAT_DUNGEON,
    THIS_CARD,
    THIS_ROOM,
    YOU,
    Heroes,
    Items,
    Players,
    Rooms,
    Selector,
)
from .terms import CARD, HERO, ROOM, Family, Rank, Sort, Treasure
from .triggers import When

ONE = Amount(1)


class Aspect(StrEnum):
    """What a lasting step changes. From `BUILDING` on, each is an action that it forbids."""

    DAMAGE = auto()
    TREASURE = auto()
    HEALTH = auto()
    TEXT = auto()
    SKIPPING = auto()
    SHIELDING = auto()
    REPELLING = auto()
    RESCUING = auto()
    TIES = auto()
    CHOICE_OF_DRAW = auto()
    TRIGGER = auto()
    BUILDING = auto()
    CASTING = auto()
    USING = auto()
    DRAWING = auto()
    ENTERING = auto()
    WINNING = auto()
    GOING_OUT = auto()
    COVERING = auto()
    DESTROYING = auto()
    DEACTIVATING = auto()
    LURING = auto()
    LEAVING = auto()


BAIT_ASPECTS = (Aspect.REPELLING, Aspect.LURING)
"""Those of a hero that matter only while it is in town."""


class Span(StrEnum):
    """How long a trigger that a step sets up lasts. Each is also its key in a card file."""

    THIS_TURN = auto()
    NEXT_TIME = auto()
    """Until it has fired once, or the turn ends."""
    THIS_WAY = auto()
    """Until the last of the steps below it is done."""


class Source(StrEnum):
    TOWN = auto()
    DECK = auto()
    DISCARDS = auto()
    CAST_BY_YOU = auto()
    """Those of the discards that you cast this turn."""
    FORCED_BY_YOU = auto()
    """Those that you made a rival discard this turn. Taking one undoes its discarding."""


class Destination(StrEnum):
    TOWN = auto()
    YOUR_ENTRANCE = auto()
    THEIR_ENTRANCE = auto()
    RIVALS_ENTRANCE = auto()
    FIRST_ROOM = auto()
    PREVIOUS_ROOM = auto()
    YOUR_SOULS = auto()
    YOUR_WOUNDS = auto()
    THEIR_WOUNDS = auto()
    BOTTOM = auto()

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

    def amounts(self) -> dict[str, Amount]:
        return {key: value for key, value in vars(self).items() if isinstance(value, Amount)}


class HandStep(Step):
    """It fills or empties hands."""

    @property
    def only_changes_hands(self) -> bool:
        return True


class LastingStep(Step):
    """In force while its card is active under `when: always`, and otherwise for the turn."""

    changes: ClassVar[Aspect]

    @property
    def aspect(self) -> Aspect:
        return self.changes

    @property
    def subject(self) -> Selector:
        return next(iter(self.selectors().values()), YOU)


class Nesting(Step):
    ability: Any
    """An `Ability`, whose first targets are those of the ability around it."""

    @property
    def only_changes_hands(self) -> bool:
        return all(part.only_changes_hands for part in self.ability.parts)


class Draw(HandStep):
    """Draw rooms or spells."""

    card: Sort
    count: Amount = ONE
    who: Players = YOU
    keep: int = 0
    """All but this many go on the bottom of the deck."""


class DrawInstead(HandStep, LastingStep):
    """Offer a spell in place of the room drawn at the start of a turn."""

    card: Sort
    changes = Aspect.CHOICE_OF_DRAW


class Discard(HandStep):
    """Discard from the hand. Its holder chooses, unless it is at random."""

    card: Sort
    count: Amount = ONE
    who: Players = YOU
    at_random: bool = False


class DiscardAsCost(HandStep):
    """Discard from your hand. The cards are chosen on declaring, like targets."""

    card: Sort | Selector
    count: int = 1
    slots: tuple[int, ...] = ()
    """The cards' places in `Use.targets`."""


class Show(HandStep):
    """Show cards from your hand to everyone, and keep them."""

    card: Sort
    count: int = 1
    slots: tuple[int, ...] = ()


class DiscardHand(HandStep):
    """Discard a whole hand."""

    who: Players


class Steal(HandStep):
    """Take a card from a rival's hand."""

    victim: Players
    card: Sort = CARD
    at_random: bool = False
    may: bool = False


class Give(HandStep):
    """Hand over a card. Its holder picks it, and only those two players see it."""

    card: Sort
    to: Players = A_RIVAL
    who: Players = YOU


class Look(HandStep):
    """See a rival's hand."""

    who: Players


class Take(HandStep):
    """Search the discards, a deck or the town. A hero goes to your entrance."""

    card: Sort
    count: int = 1
    sources: tuple[Source, ...] = (Source.DISCARDS,)
    may_build: bool = False
    as_souls: bool = False
    icons: int = 0
    """The fewest treasure icons that the card may show."""

    @property
    def only_changes_hands(self) -> bool:
        return not (self.may_build or self.card.family is Family.HERO)

    @property
    def places(self) -> tuple[Place, ...]:
        return _places(self.card, self.sources)


@cache
def _places(sort: Sort, sources: tuple[Source, ...]) -> tuple[Place, ...]:
    other_rank = {Rank.EPIC: Zone.HERO_DECK, Rank.ORDINARY: Zone.EPIC_DECK}
    skipped, families = sort.rank and other_rank.get(sort.rank), sort.families
    decks = [Place(z) for z, family in DECKS.items() if family in families and z != skipped]
    named = {Source.TOWN: [TOWN], Source.DECK: decks}
    return tuple(dict.fromkeys(p for each in sources for p in named.get(each, [DISCARD])))


class Recover(HandStep):
    """Take back a card that has just been discarded, destroyed or cast."""

    card: Selector


class Boost(LastingStep):
    """Raise or lower the damage of rooms."""

    room: Rooms
    amount: Amount
    against: Sort = HERO
    per_icon: Treasure | None = None
    """Each room gets the amount once for each such icon that it has."""
    changes = Aspect.DAMAGE


class MultiplyDamage(LastingStep):
    """Multiply the damage of rooms, bonuses included."""

    room: Rooms
    times: int = 2
    changes = Aspect.DAMAGE


class AddTreasure(LastingStep):
    """Give rooms more icons, which count for luring and for building on top."""

    room: Rooms
    treasure: tuple[Treasure, ...]
    changes = Aspect.TREASURE


class CopyTreasure(Step):
    """Give rooms the icons that are printed on another card, for the turn."""

    source: Selector
    room: Rooms = THIS_ROOM


class RemoveTreasure(LastingStep):
    """Take all the icons that rooms have so far."""

    room: Rooms
    changes = Aspect.TREASURE


class RemoveText(LastingStep):
    """Stop the abilities of rooms, which keep their damage and treasure."""

    room: Rooms
    changes = Aspect.TEXT


class MultiplyTreasure(LastingStep):
    """Multiply the treasure of rooms."""

    room: Rooms
    times: int = 2
    changes = Aspect.TREASURE


class Destroy(Step):
    """Put rooms in the discards, uncovering any beneath."""

    room: Rooms


class Sacrifice(Step):
    """Make players destroy a room of their own choosing."""

    who: Players
    room: Sort = ROOM
    strongest: bool = False
    """It must be one of those with the most damage."""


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
    must: bool = False
    on_top: bool = False


class Exchange(Step):
    """Swap a room of one dungeon with a room of another, each with any rooms beneath it."""

    room: Rooms
    other: Rooms


class Reverse(Step):
    """Put the stacks of dungeons in the opposite order."""

    who: Players


class Uncover(Step):
    """Bring a covered room to the top of its stack."""

    room: Rooms


class Repeat(Step):
    """Use an effect that a room has for when it is built or uncovered."""

    room: Rooms


class PickUp(Step):
    """Return rooms to their owners' hands, uncovering any beneath."""

    room: Rooms


class PlaceOn(Step):
    """Place your room for this turn face down on a rival's room. It becomes theirs."""

    room: Rooms


class ExtraRooms(Step):
    """Allow more face-down rooms in your Build step."""

    count: int


class Unbuild(Step):
    """Return face-down rooms to their owner's hand."""

    who: Players


class Damage(Step):
    """Deal damage to heroes in a dungeon or at an entrance."""

    hero: Heroes
    amount: Amount


class Toughen(LastingStep):
    """Raise or lower the health of heroes."""

    hero: Heroes
    amount: Amount
    changes = Aspect.HEALTH


class Kill(Step):
    """Turn heroes into souls: those in a dungeon for its owner, and any others for you."""

    hero: Heroes
    owner_scores: bool = False
    """One at an entrance goes to that dungeon's owner too."""


class Send(Step):
    """Move heroes, living or dead."""

    hero: Heroes
    to: Destination
    keep_damage: bool = False
    rival: Players | None = None
    """Whose entrance, for `Destination.RIVALS_ENTRANCE`."""


class Banish(Step):
    """Remove heroes from the game, with any souls or wounds that they count for."""

    hero: Heroes


class Heal(Step):
    """Take damage off a hero."""

    hero: Heroes
    amount: Amount


class Skip(Step):
    """Make a hero in a dungeon pass over its next active rooms."""

    hero: Heroes
    count: int = 1


class Bypass(LastingStep):
    """Make heroes pass over certain rooms."""

    hero: Heroes
    room: Rooms
    first: int = 0
    """Only this many of those rooms, from the left."""
    changes = Aspect.SKIPPING


class Shield(LastingStep):
    """Stop certain rooms from dealing their damage to heroes."""

    hero: Heroes
    room: Rooms
    first: int = 0
    at_most: int = 0
    """What each of those rooms may still deal."""
    changes = Aspect.SHIELDING


class Repel(LastingStep):
    """Make heroes go to the one player who draws them least."""

    hero: Heroes
    changes = Aspect.REPELLING


class WinTies(LastingStep):
    """Make a hero go to these players when they tie for it, if only one of them does."""

    who: Players
    changes = Aspect.TIES


class Rescue(LastingStep):
    """Send heroes back to town when they would die. An item that does so is claimed."""

    hero: Heroes
    changes = Aspect.RESCUING


class Wound(Step):
    """Give players a wound that lasts until the turn's last check, and cannot be healed."""

    who: Players


class Award(Step):
    """Give players souls or wounds for good, as tokens."""

    souls: int = 0
    wounds: int = 0
    who: Players = YOU


class Flip(Step):
    """Turn a claimed item face up if it is face down, and face down if it is face up."""

    item: Items


class Equip(Step):
    """Attach an item that waits in town to a hero that has none, whatever their treasure."""

    item: Items
    hero: Heroes


class Claim(Step):
    """Take the item from a hero, face down."""

    item: Items


class Mimic(Step):
    """On a boss, gain another's Level Up. As a boss ability, stand for that of another item."""

    source: Selector


class Summon(Step):
    """Reveal more heroes into town."""

    count: int


class Cancel(Step):
    """Cancel a spell, or a room's ability, before it resolves."""

    spell: Selector


class Forbid(LastingStep):
    """Stop players, rooms or heroes from doing something, or from having it done to them."""

    who: Selector
    to: Aspect
    card: Sort = ROOM

    @property
    def aspect(self) -> Aspect:
        return self.to


class AddCounters(Step):
    """Put counters on a room or a boss. They stay until that room is covered or destroyed."""

    count: Amount
    onto: Selector = THIS_CARD


class RemoveCounters(Step):
    """Take counters off a room or a boss."""

    count: Amount
    off: Selector = THIS_CARD


class Choose(Step):
    """Only pick a player, room, hero or spell, for a later "that" to mean."""

    what: Selector


class Then(Nesting):
    """Steps with a condition, a cost or a choice of their own, settled when they are reached."""

    who: Players | None = None
    """It happens once for each of these, who is then "that player"."""


class ThisTurn(Nesting, LastingStep):
    """A triggered ability that lasts until the end of the turn, at the longest."""

    span: Span = Span.THIS_TURN
    changes = Aspect.TRIGGER

    @property
    def waits_for_the_end(self) -> bool:
        return any(trigger.when is When.TURN_ENDS for trigger in self.ability.triggers)


LastingVerb = (
    Boost
    | MultiplyDamage
    | MultiplyTreasure
    | AddTreasure
    | RemoveTreasure
    | RemoveText
    | Toughen
    | Bypass
    | Shield
    | Repel
    | WinTies
    | Rescue
    | Forbid
    | DrawInstead
    | ThisTurn
)
CardVerb = (
    Draw | Discard | DiscardAsCost | Show | DiscardHand | Steal | Give | Look | Take | Recover
)
RoomVerb = (
    Destroy
    | Sacrifice
    | Deactivate
    | Swap
    | PickUp
    | Build
    | ExtraRooms
    | PlaceOn
    | Unbuild
    | Exchange
    | CopyTreasure
    | Reverse
    | Uncover
)
HeroVerb = Damage | Heal | Kill | Send | Skip | Banish
ItemVerb = Flip | Equip | Claim
OtherVerb = (
    Cancel | Summon | Wound | Award | AddCounters | RemoveCounters | Choose | Then | Repeat | Mimic
)
Verb = LastingVerb | CardVerb | RoomVerb | HeroVerb | ItemVerb | OtherVerb
"""mypy checks that each `match` on a verb covers all of these."""
