"""What happens in a game. Each event follows the change that it reports."""

from dataclasses import dataclass, replace
from enum import StrEnum

from tabletop.core.game import Event

from .cards import BACKS, UNKNOWN, Card, Cards, Phase
from .moves import Moment
from .places import EVERYONE, Audience, Place, Zone, includes

Target = Card | int
"""A card or a seat."""


class How(StrEnum):
    DRAW = "draw"
    DISCARD = "discard"
    STEAL = "steal"
    FETCH = "fetch"
    PLACE = "place"
    """Face down."""
    BUILD = "build"
    """Face up, at once."""
    RETURN = "return"
    DESTROY = "destroy"
    CAST = "cast"
    SPEND = "spend"
    """A spell goes to the discards, resolved or cancelled."""
    BANISH = "banish"


class Ending(StrEnum):
    SOULS = "souls"
    LAST_STANDING = "last standing"
    NO_HEROES = "no heroes"
    ALL_OUT = "all out"


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    turn: int


@dataclass(frozen=True, slots=True)
class PhaseBegan(Event):
    phase: Phase


@dataclass(frozen=True, slots=True)
class ActiveChanged(Event):
    seat: int | None


@dataclass(frozen=True, slots=True)
class WindowOpened(Event):
    """A round of asking starts, whether or not anyone can act."""

    moment: Moment
    seats: tuple[int, ...]
    """Those whom the rules let act, in order, whatever they hold."""
    again: bool


@dataclass(frozen=True, slots=True)
class BossChosen(Event):
    seat: int
    boss: Card


@dataclass(frozen=True, slots=True)
class CardMoved(Event):
    card: Card
    source: Place
    to: Place
    how: How
    known_to: Audience = EVERYONE

    def seen_by(self, seat: int | None) -> "CardMoved":
        if includes(self.known_to, seat):
            return self
        family_shows = self.how in (How.DRAW, How.PLACE, How.RETURN)
        return replace(self, card=BACKS[self.card.kind.family] if family_shows else UNKNOWN)


@dataclass(frozen=True, slots=True)
class Shuffled(Event):
    deck: Zone
    from_discards: int = 0


@dataclass(frozen=True, slots=True)
class Looked(Event):
    seat: int
    places: tuple[Place, ...]


@dataclass(frozen=True, slots=True)
class RoomsRevealed(Event):
    rooms: tuple[tuple[Card, Place], ...]


@dataclass(frozen=True, slots=True)
class RoomDeactivated(Event):
    room: Card
    place: Place


@dataclass(frozen=True, slots=True)
class RoomsSwapped(Event):
    seat: int
    rooms: Cards


@dataclass(frozen=True, slots=True)
class Modified(Event):
    """Rooms, heroes or seats are boosted or hindered until the end of the turn."""

    source: Card
    targets: tuple[Target, ...]
    phrase: str
    """Such as "+3 damage" or "no building"."""


@dataclass(frozen=True, slots=True)
class EffectsEnded(Event):
    """Modifiers that lasted the turn are gone, and deactivated rooms work again."""


@dataclass(frozen=True, slots=True)
class HeroArrived(Event):
    hero: Card
    source: Place


@dataclass(frozen=True, slots=True)
class HeroBaited(Event):
    hero: Card
    seat: int | None
    """`None` if it stays in town."""


@dataclass(frozen=True, slots=True)
class HeroEntered(Event):
    hero: Card
    seat: int
    stack: int
    room: Card


@dataclass(frozen=True, slots=True)
class HeroDamaged(Event):
    hero: Card
    amount: int
    source: Card


@dataclass(frozen=True, slots=True)
class HeroDied(Event):
    hero: Card
    seat: int
    """Who scores it."""
    source: Place


@dataclass(frozen=True, slots=True)
class HeroWounded(Event):
    """The hero reached the boss and wounded it."""

    hero: Card
    seat: int


@dataclass(frozen=True, slots=True)
class HeroSent(Event):
    """A hero sent to a room stays where it is until its `HeroEntered`."""

    hero: Card
    source: Place
    to: Place


@dataclass(frozen=True, slots=True)
class Declared(Event):
    """A spell or an activated ability. Its costs are paid next."""

    seat: int
    card: Card
    ability: int
    targets: tuple[Target, ...]


@dataclass(frozen=True, slots=True)
class Triggered(Event):
    seat: int
    card: Card
    ability: int
    targets: tuple[Target, ...]


@dataclass(frozen=True, slots=True)
class Cancelled(Event):
    seat: int
    card: Card
    by: Card


@dataclass(frozen=True, slots=True)
class Resolved(Event):
    seat: int
    card: Card
    fizzled: bool
    """Its target was gone, so it did nothing."""


@dataclass(frozen=True, slots=True)
class CutOff(Event):
    """These cards kept triggering, and have been stopped for the turn."""

    names: tuple[str, ...]
    limit: int


@dataclass(frozen=True, slots=True)
class LevelledUp(Event):
    seat: int
    boss: Card


@dataclass(frozen=True, slots=True)
class Eliminated(Event):
    """The seat's hand and dungeon have left the game. Its score stays on show."""

    seat: int


@dataclass(frozen=True, slots=True)
class GameOver(Event):
    winners: tuple[int, ...]
    reason: Ending
    tie_break: str = ""
    """What decided among several: "score" (souls minus wounds) or "xp"."""
