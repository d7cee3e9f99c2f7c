"""Verbs that move cards into and out of hands."""

from enum import StrEnum
from typing import Annotated, ClassVar, Self

from pydantic import Field

from tabletop.cardfiles.schema import LOOSE_LIST, YesNo, at_most
from tabletop.core.errors import listed

from ...model.cards import Card, Family
from ...model.places import DECKS, DISCARD, TOWN, Place, Zone, hand_of
from ...model.state import GameState, Use
from ...text.grammar import some
from ..actions import piles
from ..actions.figures import Aspect
from . import phrases
from .phrases import YOU, HandSort, Players
from .picks import Discarding, Search
from .selector import THEIRS, Choices
from .spelling import phrase
from .verb import SOUL, Clause, Count, LastingVerb, Verb, Voice, favour, subject_of, whose

Drawable = Annotated[str, phrases.sort_among(("room", "spell"))]


def _card_worth(sort: str) -> float:
    return 1.3 if sort == "spell" else 0.8


def _discarding(cards: str, sort: str, subject: str = "") -> Clause:
    # Rooms could be taken for those in a dungeon.
    hand = f" from {'their' if subject else 'your'} hand" if sort.endswith("room") else ""
    return Clause("discard", cards + hand, subject)


class CardVerb(Verb):
    sways: ClassVar[bool] = False


class Draw(CardVerb):
    """Draw rooms or spells."""

    example = "draw: 2 spells"

    card: Drawable
    count: Count = 1
    who: Players = YOU

    def apply(self, table: GameState, use: Use) -> None:
        for seat in self.who.find(table, use):
            for _ in range(self.count):
                piles.draw(table, table.players[seat], Family(self.card))

    def english(self, voice: Voice) -> Clause:
        return Clause("draw", some(self.count, self.card), subject_of(self.who))

    def worth(self) -> float:
        return favour(self.who, self.count * _card_worth(self.card))


class Discard(CardVerb):
    """Discard from the hand. Its holder chooses, unless it is at random."""

    example = "discard: {who: a rival, card: spell, at_random: true}"

    card: HandSort
    count: Count = 1
    who: Players = YOU
    at_random: YesNo = False

    def apply(self, table: GameState, use: Use) -> None:
        seats = self.who.find(table, use)
        if not self.at_random:
            table.push(*(Discarding(seat, self.card, self.count, use.card) for seat in seats))
            return
        for seat in seats:
            for _ in range(self.count):
                if card := _random_card(table, seat, self.card):
                    piles.discard(table, table.players[seat], card)

    def english(self, voice: Voice) -> Clause:
        cards = some(self.count, f"random {self.card}" if self.at_random else self.card)
        return _discarding(cards, self.card, subject_of(self.who))

    def worth(self) -> float:
        return favour(self.who, -self.count * _card_worth(self.card) * (0.7 + self.at_random / 3))


class DiscardAsCost(CardVerb):
    """Discard from your hand. The cards are chosen on declaring, like targets."""

    example = "discard: 2 rooms"

    card: HandSort
    count: Count = 1

    def bound(self, choices: Choices) -> Self:
        for _ in range(self.count):
            choices.bind(phrases.in_hand(self.card))
        return self

    def apply(self, table: GameState, use: Use) -> None:
        player = table.players[use.seat]
        for card in use.paid:
            if isinstance(card, Card) and card in player.hand:
                piles.discard(table, player, card)

    def english(self, voice: Voice) -> Clause:
        return _discarding(some(self.count, self.card), self.card)

    def worth(self) -> float:
        return -0.6 * self.count * _card_worth(self.card)


class DiscardHand(CardVerb):
    """Discard a whole hand."""

    example = "discard_hand: each rival"

    who: Players

    def apply(self, table: GameState, use: Use) -> None:
        for seat in self.who.find(table, use):
            for card in table.players[seat].hand:
                piles.discard(table, table.players[seat], card)

    def english(self, voice: Voice) -> Clause:
        subject = subject_of(self.who)
        return Clause("discard", "their hand" if subject else "your hand", subject)

    def worth(self) -> float:
        return favour(self.who, -3)


class Steal(CardVerb):
    """Take a card from a rival's hand."""

    example = "steal: {from: a rival, at_random: true}"

    victim: Players = Field(alias="from")
    card: HandSort = "card"
    at_random: YesNo = False

    def check(self) -> None:
        if self.victim.side != THEIRS and not self.victim.refers_to:
            raise ValueError('Cards are stolen from rivals. Write "a rival" or "each rival".')

    def apply(self, table: GameState, use: Use) -> None:
        victims = [seat for seat in self.victim.find(table, use) if seat != use.seat]
        if not self.at_random:
            table.push(*(Search(use, (hand_of(seat),), self.card) for seat in victims))
            return
        for seat in victims:
            if card := _random_card(table, seat, self.card):
                piles.steal(table, table.players[use.seat], table.players[seat], card)

    def english(self, voice: Voice) -> Clause:
        hand = whose(self.victim, "hand")
        if self.at_random:
            return Clause("take", f"a random {self.card} from {hand}")
        return Clause("look", f"at {hand} and take {some(1, self.card)} from it")

    def worth(self) -> float:
        return 1.5 if self.at_random else 2.2


class Source(StrEnum):
    TOWN = "town"
    DECK = "deck"
    DISCARDS = "discards"


_PILES = dict.fromkeys(("discard", "discard pile"), Source.DISCARDS)


class Take(CardVerb):
    """Search the discards, a deck or the town. A hero goes to your entrance."""

    example = "take: {card: room, from: [deck, discards]}"

    card: Annotated[str, phrases.sort_among(phrases.HAND_SORTS + phrases.HERO_SORTS)]
    count: Count = 1
    sources: Annotated[
        tuple[
            Annotated[
                Source, phrase({each: each for each in Source}, "a place to take from", _PILES)
            ],
            ...,
        ],
        at_most(len(Source), "places"),
        LOOSE_LIST,
        Field(min_length=1),
    ] = Field((Source.DISCARDS,), alias="from")
    may_build: YesNo = False

    def check(self) -> None:
        if self.takes_heroes and Source.DISCARDS in self.sources:
            raise ValueError('No hero is ever in the discards. Write "from: [town, deck]".')
        if not self.takes_heroes and Source.TOWN in self.sources:
            raise ValueError('Only heroes are in town. Write "from: [deck, discards]".')
        if self.may_build and not self.card.endswith("room"):
            raise ValueError('Only a room can be built. Take a room, or remove "may_build".')

    @property
    def takes_heroes(self) -> bool:
        return self.card.endswith("hero")

    @property
    def places(self) -> tuple[Place, ...]:
        wrong_rank = {"epic hero": Zone.HERO_DECK, "ordinary hero": Zone.EPIC_DECK}.get(self.card)
        families = phrases.families(self.card)
        decks = [Place(z) for z, family in DECKS.items() if family in families and z != wrong_rank]
        named = {Source.TOWN: [TOWN], Source.DECK: decks, Source.DISCARDS: [DISCARD]}
        return tuple(place for source in dict.fromkeys(self.sources) for place in named[source])

    def apply(self, table: GameState, use: Use) -> None:
        table.push(Search(use, self.places, self.card, self.count, self.may_build))

    def english(self, voice: Voice) -> Clause:
        decks = {"hero": "either hero deck", "card": "either deck"}
        deck = decks.get(self.card, f"the {self.card} deck" if self.takes_heroes else "the deck")
        named = {Source.TOWN: "town", Source.DECK: deck, Source.DISCARDS: "the discards"}
        where = listed(dict.fromkeys(map(named.get, self.sources))).replace(
            "deck or the", "deck or"
        )
        cards = some(self.count, self.card)
        if self.takes_heroes:
            return Clause("bring", f"{cards} from {where} to your entrance")
        if DISCARD in self.places and voice.paid & phrases.families(self.card):
            cards = (
                f"any other {self.card}"
                if self.count == 1
                else some(self.count, f"other {self.card}")
            )
        then = f". You may build {'it' if self.count == 1 else 'them'} at once"
        return Clause("take", f"{cards} from {where}{then if self.may_build else ''}")

    def worth(self) -> float:
        each = SOUL / 2 if self.takes_heroes else 1.4 * _card_worth(self.card) + 2 * self.may_build
        return self.count * each


class DrawInstead(LastingVerb):
    """Offer a spell in place of the room drawn at the start of a turn."""

    example = "draw_instead: spell"

    card: Annotated[str, phrases.sort_among(("spell",))]
    aspect = Aspect.DRAWING
    sways: ClassVar[bool] = False

    def subjects(self, table: GameState, use: Use) -> list[int]:
        return [use.seat]

    def phrase(self, table: GameState, use: Use) -> str:
        return "a choice of draw"

    def english(self, voice: Voice) -> Clause:
        return Clause("you may draw", "a spell instead of a room at the start of each turn")

    def worth(self) -> float:
        return 0.4


def _random_card(table: GameState, seat: int, sort: str) -> Card | None:
    cards = [card for card in table.players[seat].hand if sort in card.kind.sorts]
    return table.rng.choice(cards) if cards else None
