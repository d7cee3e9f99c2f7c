"""`tabletop print`."""

from argparse import Namespace

import pygame

from tabletop.cli.progress import with_progress
from tabletop.core.errors import BadInput, CardFileError
from tabletop.screens.workshop.loaded_cards import LoadedCards
from tabletop.screens.workshop.sheet import page_count, write_sheet


def run(options: Namespace) -> int:
    if options.file.suffix.lower() != ".pdf":
        raise BadInput(f"The sheet is a PDF. Name a file that ends in .pdf, not {options.file}.")
    pygame.font.init()
    loaded = LoadedCards(options.game, options.cards, rules := dict(options.rule))
    if loaded.faults:
        raise CardFileError(loaded.faults)
    # With no choice of sets, the changed cards of every set are printed, as in the workshop.
    sets_chosen = not rules.keys().isdisjoint(loaded.game.set_options)
    if not (cards := [card for card in loaded.own if not (sets_chosen and card.game)]):
        raise BadInput(f"There is no new or changed {loaded.name} card to print.")
    drawn = filter(None, write_sheet(cards, loaded.spec.card_size, options.file))
    for _ in with_progress(drawn, len(cards)):
        pass
    print(f"Saved {options.file}. Pages: {page_count(cards)}. Print at actual size.")
    return 0
