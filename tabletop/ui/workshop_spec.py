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
"""Called with the name of the card that was saved, and a message for the player."""


@dataclass(frozen=True)
class WorkshopCard:
    """One kind of card, as the workshop shows it."""

    name: str
    """Unique within its game."""
    front: Side
    sort: str
    """Such as "Advanced trap room"."""
    text: str
    tags: frozenset[str]
    """The filters that it matches."""
    edit_label: str
    edit: Callable[[App, Saved], None]
    """Starts the edit that `edit_label` names. Raises `BadInput`."""
    trial: Callable[[int, int], tuple[Game, Mapping[str, Any]]] | None
    """Given the players and a seed, a game and a position in which seat 0 has this card."""
    mark: str = ""
    """`NEW` or `CHANGED`, for a card of the player's own."""
    copies: int = 1
    place: str = ""
    """The file and line in which it is written."""
    entry: tuple[str, ...] = ()
    """Its lines of YAML."""
    picture: Path | None = None
    game: Game | None = None
    """The player's game with this card's set added, if it is otherwise not in play."""


@dataclass(frozen=True)
class WorkshopSpec:
    """Each game's `ui.workshop` module holds one of these, as `WORKSHOP`."""

    card_size: Point
    filters: Callable[[Any], tuple[tuple[str, ...], ...]]
    """Groups of tags, given the game with all its sets. One of each group may be on."""
    cards: Callable[[Any, Any], list[WorkshopCard]]
    """Lists the cards, given a game and the same game with only its printed cards."""
    first_step: str
    """Advice to a player who has no cards of their own yet."""
