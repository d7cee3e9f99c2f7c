"""All that it takes to start the same match anywhere, with the built-in cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, Self

from tabletop.bots.rivals import rival_named
from tabletop.cardfiles.folders import standard_files
from tabletop.core.errors import BadInput, quoted
from tabletop.core.game import Game
from tabletop.core.match import Match, Seat
from tabletop.core.rng import Rng
from tabletop.games import game_named
from tabletop.solo.twists import twist_on

Role = tuple[str | None, str | None]
"""A seat's level, or `None` for a person, and its rival's id, if it has one."""


@dataclass(frozen=True)
class Deal:
    game_name: str
    roles: tuple[Role, ...]
    rules: Mapping[str, Any]
    """The options that differ from the printed rules."""
    seed: int
    start: Mapping[str, Any] | None = None

    @classmethod
    def of(cls, match: Match) -> Self:
        roles = tuple((seat.bot, seat.rival) for seat in match.seats)
        rules = match.game.rules.model_dump(mode="json", exclude_defaults=True)
        return cls(match.game.name, roles, rules, match.seed, match.start)

    @classmethod
    def daily(cls, game_name: str, day: date) -> Self:
        twist, rng = twist_on(game_name, day), Rng.of("daily", game_name, day.isoformat())
        seed = rng.below(2**39)
        rng.shuffle(rivals := list(twist.rivals))
        roles = (None, None), *zip(twist.levels, rivals, strict=False)
        return cls(game_name, roles, twist.rules, seed)

    @cached_property
    def game(self) -> Game:
        game_class = game_named(self.game_name)
        return game_class(standard_files(game_class), self.rules)

    @property
    def seats(self) -> list[Seat]:
        """Only the rivals have names."""
        return [self._seat(*role) for role in self.roles]

    def match(self) -> Match:
        """Raises `BadInput`."""
        match = Match(self.game, self.seats, self.seed, self.start)
        if len(match.state.scores) != len(self.roles):
            raise BadInput("Its seats do not match its position.")
        return match

    def _seat(self, level: str | None, rival_id: str | None) -> Seat:
        if level is not None and level not in self.game.bots:
            raise BadInput(f"There is no {quoted(level)} bot.")
        if rival_id is None:
            return Seat("", level)
        if not (level and (rival := rival_named(rival_id)) and rival.game == self.game_name):
            raise BadInput(f"There is no rival {quoted(rival_id)}.")
        return rival.seated(level)
