"""Slime's cards in the workshop."""

from functools import partial
from typing import Any

from tabletop.ui.app import App
from tabletop.ui.workshop_spec import CHANGED, NEW, Saved, WorkshopCard, WorkshopSpec

from ..blanks import blanks_of
from ..cards import Blank, Card, Colour
from ..dealing import holding, with_colours
from ..game import Slime
from .blank_dialog import BlankDialog, blank_name
from .card_faces import HEIGHT, WIDTH, blank_front, front

_BLANKS = "Blanks"


def _cards(game: Slime, standard: Slime) -> list[WorkshopCard]:
    printed = [card for suit in game.suits.values() for card in suit if not card.written]
    return [
        *(_blank(game, blank) for blank in blanks_of(game).values()),
        *(_printed(game, card, card in standard.suits[card.colour]) for card in printed),
    ]


def _blank(game: Slime, blank: Blank) -> WorkshopCard:
    colour = blank.colour
    card = None if blank.value is None else Card(colour, blank.value, written=True)
    if not card:
        mark, text = "", "Write a number on it, and it is shuffled in with its colour."
    elif blank.replaces is None:
        mark, text = NEW, f"Your {card.name}, added to the deck. {_growth(card)}"
    else:
        mark = CHANGED
        text = f"Your {card.name}, in place of the {colour} {blank.replaces}. {_growth(card)}"
    return WorkshopCard(
        name=blank_name(colour),
        front=front(card) if card else blank_front(colour),
        sort="Hand-written" if card else "Not yet written",
        text=text,
        tags=frozenset({colour.capitalize(), _BLANKS}),
        edit_label="Write on it",
        edit=partial(_write, colour, None),
        trial=partial(_trial, game, card) if card else None,
        mark=mark,
        place="blanks.yaml",
    )


def _printed(game: Slime, card: Card, standard: bool) -> WorkshopCard:
    return WorkshopCard(
        name=card.name.capitalize(),
        front=front(card),
        sort="Printed card",
        text=_growth(card),
        tags=frozenset({card.colour.capitalize()}),
        edit_label="Replace it",
        edit=partial(_write, card.colour, card.value),
        trial=partial(_trial, game, card),
        mark="" if standard else NEW,
        place="cards.yaml",
    )


def _growth(card: Card) -> str:
    return f"Whoever takes it {'shrinks' if card.value < 0 else 'grows'} by {abs(card.value)}."


def _write(colour: Colour, replaces: int | None, app: App, saved: Saved) -> None:
    app.push(BlankDialog(app, colour, replaces, saved))


def _trial(game: Slime, card: Card, players: int, seed: int) -> tuple[Slime, dict[str, Any]]:
    game = with_colours(game, [card.colour])
    return game, holding(game, card, players, seed)


WORKSHOP = WorkshopSpec(
    (WIDTH, HEIGHT),
    lambda game: (tuple(colour.capitalize() for colour in Colour), (_BLANKS,)),
    _cards,
    first_step='Pick a blank and press "Write on it".',
)
