"""`tabletop print`."""

from argparse import Namespace

import pygame

from tabletop.cli.progress import with_progress
from tabletop.core.errors import BadInput, CardFileError
from tabletop.screens.workshop.sheet import page_count, write_sheet
from tabletop.screens.workshop.shelf import Shelf


def run(options: Namespace) -> int:
    if options.file.suffix.lower() != ".pdf":
        raise BadInput(f"The sheet is a PDF. Name a file that ends in .pdf, not {options.file}.")
    pygame.font.init()
    shelf = Shelf(options.game, options.cards)
    if shelf.faults:
        raise CardFileError(shelf.faults)
    if not (cards := shelf.own):
        raise BadInput(f"There is no new or changed {shelf.name} card to print.")
    for _ in with_progress(write_sheet(cards, shelf.spec.card_size, options.file), len(cards)):
        pass
    print(f"Saved {options.file}. Pages: {page_count(cards)}. Print at actual size.")
    return 0
