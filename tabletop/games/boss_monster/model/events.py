"""What happens in a game. Each event follows the change that it reports."""

from dataclasses import replace
from enum import StrEnum

from tabletop.core.checks import check_seat
from tabletop.core.game import Event

from .abilities import Ability
from .cards import BACKS, UNKNOWN, Card, Cards, Phase
from .moves import Moment
from .places import EVERYONE, Audience, Place, Zone, includes
from .verbs import ExtraRooms, LastingVerb, Skip

Target = Card | int
"""A card or a seat."""


class How(StrEnum):
    DRAW = "draw"
    DISCARD = "discard"
    STEAL = "steal"
    GIVE = "give"
    FETCH = "fetch"
    PLACE = "place"
    """Face down."""
    BUILD = "build"
    """Face up, at once."""
    RETURN = "return"
    PICK_UP = "pick up"
    """A face-up room goes back to its owner's hand."""
    DESTROY = "destroy"
    CAST = "cast"
    SPEND = "spend"
    """A spell goes to the discards, resolved or cancelled."""
    BANISH = "banish"
    PUT_BACK = "put back"
    """On the bottom of its deck."""
    REVEAL = "reveal"
    """An item comes to town."""


class Ending(StrEnum):
    SOULS = "souls"
    LAST_STANDING = "last standing"
    NO_HEROES = "no heroes"
    ALL_OUT = "all out"


class TieBreak(StrEnum):
    SCORE = "score"
    XP = "xp"


class TurnBegan(Event):
    turn: int

    @property
    def starts_turn(self) -> bool:
        return True


class PhaseBegan(Event):
    phase: Phase


class ActiveChanged(Event):
    seat: int | None


class WindowOpened(Event):
    """A round of asking starts, whether or not anyone can act."""

    moment: Moment
    seats: tuple[int, ...]
    """Those whom the rules let act, in order, whatever they hold."""
    again: bool

    @property
    def window_seats(self) -> tuple[int, ...]:
        return self.seats


class BossChosen(Event):
    seat: int
    boss: Card


class CardMoved(Event):
    card: Card
    source: Place
    to: Place
    how: How
    known_to: Audience = EVERYONE

    def seen_by(self, seat: int | None) -> "CardMoved":
        check_seat(seat)
        if includes(self.known_to, seat):
            return self
        family_shows = self.how in (How.DRAW, How.PLACE, How.RETURN, How.PUT_BACK)
        return replace(self, card=BACKS[self.card.kind.family] if family_shows else UNKNOWN)


class Shuffled(Event):
    deck: Zone
    from_discards: int = 0


class Looked(Event):
    seat: int
    places: tuple[Place, ...]


class Showed(Event):
    """Cards of a hand are shown to everyone. After a mulligan they go back to their decks."""

    seat: int
    cards: Cards
    mulligan: bool = False


class CountersChanged(Event):
    card: Card
    change: int


class RoomsRevealed(Event):
    rooms: tuple[tuple[Card, Place], ...]
    idle: tuple[int, ...] = ()
    """The seats that had no room face down."""


class RoomDeactivated(Event):
    room: Card
    place: Place


class RoomsSwapped(Event):
    seat: int
    rooms: Cards


class RoomsExchanged(Event):
    """Between two dungeons."""

    rooms: Cards


class DungeonReversed(Event):
    seat: int


class RoomUncovered(Event):
    """It was brought to the top of its stack."""

    room: Card
    place: Place


class ItemAttached(Event):
    """It leaves those that wait in town."""

    item: Card
    hero: Card


class ItemClaimed(Event):
    item: Card
    hero: Card
    seat: int
    face_up: bool


class ItemFlipped(Event):
    item: Card
    seat: int
    face_up: bool


class PowerCopied(Event):
    seat: int
    boss: Card
    source: Card


class Voted(Event):
    seat: int
    hero: Card
    choice: int


class TokensAwarded(Event):
    seat: int
    source: Card
    souls: int
    wounds: int


class ExtraWound(Event):
    """It lasts until the end of the turn."""

    seat: int
    source: Card


class Modified(Event):
    """Rooms, heroes or seats are boosted or hindered until the end of the turn."""

    source: Card
    targets: tuple[Target, ...]
    verb: LastingVerb | ExtraRooms | Skip
    size: int
    """What the verb's amount came to."""


class EffectsEnded(Event):
    """Modifiers that lasted the turn are gone, and deactivated rooms work again."""


class HeroArrived(Event):
    hero: Card
    source: Place


class HeroBaited(Event):
    hero: Card
    seat: int | None
    """`None` if it stays in town."""


class HeroEntered(Event):
    hero: Card
    seat: int
    stack: int
    room: Card


class HeroSkipped(Event):
    hero: Card
    seat: int
    stack: int
    room: Card


class HeroHealed(Event):
    hero: Card
    amount: int


class HeroDamaged(Event):
    hero: Card
    amount: int
    source: Card


class HeroDied(Event):
    hero: Card
    seat: int
    """Who scores it."""
    source: Place


class HeroWounded(Event):
    """The hero reached the boss and wounded it."""

    hero: Card
    seat: int


class HeroSent(Event):
    """A hero sent to a room stays where it is until its `HeroEntered`."""

    hero: Card
    source: Place
    to: Place


class Declared(Event):
    """A spell or an activated ability. Its costs are paid next."""

    seat: int
    card: Card
    ability: Ability
    targets: tuple[Target, ...]


class Triggered(Event):
    seat: int
    card: Card
    ability: Ability
    targets: tuple[Target, ...]


class Cancelled(Event):
    seat: int
    card: Card
    by: Card


class Resolved(Event):
    seat: int
    card: Card
    fizzled: bool
    """Its target was gone, so it did nothing."""


class CutOff(Event):
    """These cards kept triggering, and have been stopped for the turn."""

    names: tuple[str, ...]
    limit: int


class LevelledUp(Event):
    seat: int
    boss: Card


class Eliminated(Event):
    """The seat's hand and dungeon have left the game. Its score stays on show."""

    seat: int


class GameOver(Event):
    winners: tuple[int, ...]
    reason: Ending
    tie_break: TieBreak | None = None
