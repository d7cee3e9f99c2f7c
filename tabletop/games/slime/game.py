"""Slime's cards and rule options, from which matches start."""

from collections.abc import Mapping, Sequence
from typing import Any

from tabletop.cardfiles.reading import Reading, read_position
from tabletop.core.errors import BadInput, listed
from tabletop.core.game import CardFile, Event, Facts, Game
from tabletop.core.rng import Rng

from .bots import BOTS
from .bots.styles import STYLES
from .cards import Cards, read_suits
from .facts import facts_of
from .position import Position, state_from
from .rules import Rules
from .state import SlimeState, SlimeView


class Slime(Game):
    name = "slime"
    seat_counts = range(3, 6)
    fixed_files = ("cards.yaml",)
    player_files = ("blanks.yaml", "rules.yaml")
    bots = BOTS
    styles = STYLES
    view_class = SlimeView

    rules: Rules

    def __init__(self, files: Mapping[str, CardFile], rules: Mapping[str, object]) -> None:
        super().__init__(files, rules)
        reading = Reading(files)
        self.suits = read_suits(reading)
        self.rules = reading.model(reading.options(rules), Rules) or Rules()
        reading.finish()
        self._decks: dict[int, Cards] = {}

    def describe(self) -> str:
        cards = [card for suit in self.suits.values() for card in suit]
        written = listed((card.name for card in cards if card.written), "and")
        return f"{len(cards)} cards" + (f"; you wrote {written}" if written else ", as printed")

    def card_figures(self) -> object:
        return self.suits

    def facts(self, view: SlimeView, past: Sequence[Event] = ()) -> Facts:
        return facts_of(view.counts, view.seat or 0, past)

    def deck(self, players: int) -> Cards:
        self.check_seats(players)
        if players not in self._decks:
            self._decks[players] = self._deck_for(players)
        return self._decks[players]

    def _deck_for(self, players: int) -> Cards:
        colours = self.rules.colours[:players]
        if len(colours) < players:
            raise BadInput(
                f"{players} players need {players} colours, "
                f'but the rule option "colours" lists only {listed(colours, "and")}.'
            )
        return sum((suit for colour, suit in self.suits.items() if colour in colours), ())

    def new(self, players: int, seed: int = 0) -> SlimeState:
        deck, rng = self.deck(players), Rng.seeded(seed)
        state = SlimeState(rng, [], [], rules=self.rules, deck=deck, points=(0,) * players)
        state.deal(rng.below(int(players)))
        return state

    def from_position(self, position: Mapping[str, Any], seed: int | None = None) -> SlimeState:
        read = read_position(position, Position)
        deck = self.deck(read.players)
        rng = Rng.seeded(0 if seed is None else seed)
        return state_from(SlimeState, read, rng, self.rules, self.suits, deck)


GAME = Slime
