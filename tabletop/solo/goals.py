"""A stage's goals: how they are written, worded and met."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, model_validator

from tabletop.cardfiles.schema import Model, whole
from tabletop.cardfiles.stage_spec import Measure, Played
from tabletop.cardfiles.tree import clean_key, folded
from tabletop.core.errors import quoted
from tabletop.core.match import Match

PLAYER = 0
"""The player's seat in every stage."""
WIN = "win"
Measures = Mapping[str, Measure]
Bound = Annotated[int, whole(0, 9999)]


class Goal(Model):
    """To win, with the thing counted inside the bounds. With nothing to count, just to win."""

    count: str = ""
    at_least: Bound | None = None
    at_most: Bound | None = None

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        bounds = [each for each in (self.at_least, self.at_most) if each is not None]
        if bool(self.count) != bool(bounds):
            raise ValueError('A goal needs "count", with "at_least", "at_most" or both.')
        if bounds != sorted(bounds):
            raise ValueError('"at_least" is more than "at_most", so nobody could do it. Swap them.')
        return self

    def measure(self, measures: Measures) -> Measure | None:
        return next((m for n, m in measures.items() if clean_key(n) == clean_key(self.count)), None)

    def words(self, measures: Measures) -> str:
        if not (measure := self.measure(measures)):
            return "Win"
        last = self.at_least if self.at_most is None else self.at_most
        return "Win" + measure.phrase.format(self._amount, s="" if last == 1 else "s")

    @property
    def _amount(self) -> str:
        least, most = self.at_least, self.at_most
        if most is None:
            return f"at least {least}"
        if not least:
            return f"at most {most}" if most else "no"
        return f"exactly {most}" if least == most else f"{least} to {most}"

    def figure(self, match: Match, measures: Measures) -> int | None:
        """The thing counted, as it stands."""
        measure = self.measure(measures)
        return measure.of(played(match)) if measure else None

    def is_met(self, match: Match, measures: Measures) -> bool:
        if PLAYER not in match.winners:
            return False
        if (figure := self.figure(match, measures)) is None:
            return True
        too_few = self.at_least is not None and figure < self.at_least
        return not too_few and (self.at_most is None or figure <= self.at_most)


def played(match: Match, seat: int = PLAYER) -> Played[object]:
    return Played(seat, match.state.view(seat), match.events)


def _plain_win(written: object) -> object:
    if not isinstance(written, str):
        return written
    if folded(written) != WIN:
        example = "{count: lead, at_least: 2}"
        raise ValueError(f'{quoted(written)} is not a goal. Write "{WIN}", or such as {example}.')
    return {}


WrittenGoal = Annotated[
    Goal, BeforeValidator(_plain_win, json_schema_input_type=Goal | Literal["win"])
]
