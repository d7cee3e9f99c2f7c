"""What a game gives to the workshop."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tabletop.core.game import Game
from tabletop.ui.app import App
from tabletop.ui.layout import Point
from tabletop.ui.sprites import Side

NEW, CHANGED = "New", "Changed"

Saved = Callable[[str, str], None]
"""Told the name of the card that was written, and what to say to the player."""


@dataclass(frozen=True)
class WorkshopCard:
    """One kind of card, as the workshop shows it."""

    name: str
    """No other card of the game has it."""
    front: Side
    sort: str
    """Such as "Advanced trap room"."""
    text: str
    tags: frozenset[str]
    """The filters that let it through."""
    edit_label: str
    edit: Callable[[App, Saved], None]
    """Raises `BadInput`."""
    trial: Callable[[int, int], tuple[Game, Mapping[str, Any]]] | None
    """Given the players and a seed, a game and a position in which seat 0 has this card."""
    mark: str = ""
    """`NEW` or `CHANGED`, for a card of the player's own."""
    copies: int = 1
    place: str = ""
    """The file and line in which it is written."""
    entry: tuple[str, ...] = ()
    """How it is written there."""
    picture: Path | None = None


@dataclass(frozen=True)
class WorkshopSpec:
    """Each game's `table.spec` module holds one of these, as `WORKSHOP`."""

    card_size: Point
    filters: tuple[tuple[str, ...], ...]
    """Groups of tags. One of each group may be on."""
    cards: Callable[[Any, Any], list[WorkshopCard]]
    """Given the game and the standard game."""
    first_step: str
    """How to make a first card."""
