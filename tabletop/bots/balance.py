"""What the balance lab measures: bots play the changed and the standard cards on equal deals."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from tabletop.bots.estimates import Tally
from tabletop.cardfiles.standard import has_custom_cards, with_printed_cards
from tabletop.core.errors import BadInput
from tabletop.core.game import Game

USUAL_DEALS = 400
SHARE = "%"

Pair = tuple[Tally, Tally]
Trial = list[list[Pair]]
"""What one deal showed: for each topic, and each of its labels, before and after."""


@dataclass(frozen=True)
class Plan:
    players: int
    level: str = "normal"
    deals: int = USUAL_DEALS
    seed: int = 0
    card: str | None = None
    """The card whose effect on winning is to be measured."""


class Topic(NamedTuple):
    title: str
    labels: Sequence[str]
    unit: str = SHARE
    sides: tuple[str, str] = ("Standard", "Yours")
    spread: bool = False
    """The labels are the ranges of a histogram."""


class BalanceSpec(ABC):
    """What a game measures. Each game's `balance` module holds one, as `BALANCE`."""

    usual_players: ClassVar[int]
    weighs_cards: ClassVar[bool] = False
    """Whether a plan may name a card."""

    topics: list[Topic]
    note: str = ""
    """Anything that a reader should know of how the games were set up."""

    def __init__(self, game: Game, plan: Plan) -> None:
        """Raises `BadInput`."""
        game.check_seats(plan.players)
        game.bot(plan.level)
        if plan.card and not self.weighs_cards:
            raise BadInput(f"The lab weighs all of {game.name}'s cards together. Name no card.")
        self.plan, self.levels = plan, [plan.level] * plan.players
        self.game, self.standard = game, with_printed_cards(game)
        self.changed = has_custom_cards(game) or game.rules != self.standard.rules

    @abstractmethod
    def trial(self, seed: int) -> Trial: ...
