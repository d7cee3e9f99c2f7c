"""One game's cards, kept in step with their files."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from importlib import import_module
from typing import cast

from tabletop.cardfiles.oversights import warnings_for
from tabletop.cardfiles.packs import PackPaths
from tabletop.cardfiles.standard import with_printed_cards
from tabletop.cardfiles.watching import Watch
from tabletop.core.disk import stamp
from tabletop.core.errors import CardFileError, Fault, quoted
from tabletop.core.game import Game
from tabletop.games import listing, load_game
from tabletop.screens.game_ui import standard_game
from tabletop.ui.fonts import missing_letters
from tabletop.ui.workshop_spec import WorkshopCard, WorkshopSpec


def workshop_spec_of(name: str) -> WorkshopSpec:
    return cast(WorkshopSpec, import_module(f"{listing(name).package}.ui.workshop").WORKSHOP)


def font_warnings(cards: Iterable[WorkshopCard]) -> list[Fault]:
    """One for each card that would be drawn with boxes in place of letters."""
    advice = "Install a font that has them, such as one of the Noto family."
    return [
        Fault(card.place, None, f"In {quoted(card.name)}, no font can draw {letters}. {advice}")
        for card in cards
        if (letters := " ".join(missing_letters(card.name + card.text)))
    ]


class LoadedCards:
    """While the files have faults, it holds the last cards that had none."""

    def __init__(
        self, name: str, packs: PackPaths, rules: Mapping[str, object] | None = None
    ) -> None:
        """Raises `CardFileError` if even the built-in cards have a fault."""
        self.name, self.packs, self.spec = name, packs, workshop_spec_of(name)
        self._rules = rules
        self.watch = Watch(name, packs)
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self.cards: dict[str, WorkshopCard] = {}
        """By name, the player's own first."""
        self._states: dict[str, object] = {}
        """For each card, a value that changes whenever the card does."""
        self._list_cards(self._read() or standard_game(name).with_each_set())

    def reload(self) -> list[str]:
        """Returns the names of the cards that are new or different."""
        before = self._states
        if games := self._read():
            self._list_cards(games)
        return [name for name, state in self._states.items() if state != before.get(name)]

    @property
    def own(self) -> list[WorkshopCard]:
        return [card for card in self.cards.values() if card.mark]

    def _read(self) -> list[Game]:
        self.watch.reading()
        self.warnings = warnings_for(listing(self.name).game_class, self.packs)
        try:
            games = load_game(self.name, self.packs, self._rules).with_each_set()
        except CardFileError as error:
            self.faults = error.faults
            return []
        self.faults = []
        return games

    def game_with(self, name: str | None) -> Game:
        """The player's game, with the set of the card called `name` added if need be."""
        card = self.cards.get(name or "")
        return (card and card.game) or self.game

    def _list_cards(self, games: list[Game]) -> None:
        self.game, found = games[0], dict[str, WorkshopCard]()
        self.filters = self.spec.filters(games[-1])
        for game in games:
            for card in self.spec.cards(game, with_printed_cards(game)):
                if first := found.get(card.name):
                    found[card.name] = replace(first, tags=first.tags | card.tags)
                else:
                    found[card.name] = card if game is self.game else replace(card, game=game)
        cards = list(found.values())
        self.warnings += font_warnings(cards)
        self.cards = {card.name: card for card in sorted(cards, key=lambda card: not card.mark)}
        self.watch.follow(card.picture for card in cards if card.picture)
        self._states = {
            card.name: (card.text, card.entry, card.picture and stamp(card.picture))
            for card in cards
        }
