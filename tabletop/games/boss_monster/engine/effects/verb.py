"""What every verb provides: its schema, its behaviour, its English and its worth to a bot."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import ModelWrapValidatorHandler, ValidationError, model_validator

from tabletop.cardfiles.schema import Model, refusal, whole
from tabletop.core.errors import quoted

from ...model.cards import Kind
from ...model.events import Modified, Target
from ...model.rules import Rules
from ...model.state import GameState, Modifier, Use
from ..actions.figures import Aspect
from .selector import MINE, THEIRS, Choices, Pick, Selector

Count = Annotated[int, whole(1, 20)]

_NUMBER_WORDS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_COUNTED = re.compile(rf"\s*(\d+|{'|'.join(_NUMBER_WORDS)})\s+(.+)", re.IGNORECASE)

SOUL = 4.0
"""The unit of worth is a card in hand."""


class Clause(NamedTuple):
    """Part of a card's text. With no subject it is an instruction to the card's owner."""

    verb: str
    rest: str
    subject: str = ""


class Voice(NamedTuple):
    """What a verb's English must know of the ability around it."""

    standing: bool = False
    paid: frozenset[str] = frozenset()
    """The families of card that its cost may put in the discards."""

    @property
    def duration(self) -> str:
        return "" if self.standing else " this turn"


class Verb(Model):
    """A step of an effect. A lone value, as in `draw: spell`, stands for its first key."""

    example: ClassVar[str]
    """A step with this verb, for suggestions and for editors."""
    sways: ClassVar[bool] = True
    """It can change what becomes of a hero, other than by bringing cards."""

    @model_validator(mode="wrap")
    @classmethod
    def _with_example(cls, written: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        in_full = cls._in_full(written)
        try:
            return validate(in_full)
        except ValidationError as error:
            faults = [(each["loc"], each["msg"]) for each in error.errors()]
            # A list of what is allowed does not show where it goes.
            if ". Use " in faults[-1][1]:
                faults[-1] = faults[-1][0], f'{faults[-1][1]} For example: "{cls.example}".'
            raise refusal(faults) from None

    @classmethod
    def _in_full(cls, written: Any) -> dict[str, Any]:
        keys = cls.keys()
        if isinstance(written, str):
            bare_number = written.strip(" +-").isdigit() and keys[0] != "count"
            if bare_number or not cls.has_short_form():
                raise ValueError(f'{quoted(written)} does not say enough. Write "{cls.example}".')
            written = {keys[0]: written}
        if not isinstance(written, dict):
            raise ValueError(f'A list is not allowed here. Write "{cls.example}".')
        several = _COUNTED.match(str(written.get("card")))
        if several and "count" in keys and "count" not in written:
            count = _NUMBER_WORDS.get(several[1].lower(), several[1])
            return written | {"card": several[2], "count": count}
        return written

    @classmethod
    def has_short_form(cls) -> bool:
        return sum(field.is_required() for field in cls.model_fields.values()) == 1

    @model_validator(mode="after")
    def _checked(self) -> Self:
        self.check()
        return self

    def check(self) -> None:
        """Raises `ValueError` if this step could never do anything."""

    def apply(self, table: GameState, use: Use) -> None:
        raise NotImplementedError

    def english(self, voice: Voice) -> Clause:
        raise NotImplementedError

    def worth(self) -> float:
        """Roughly what this step gains its owner, without a look at the table."""
        raise NotImplementedError

    def obstacle(self, table: GameState, use: Use) -> str | None:
        """Why a card with this step may not be declared now, targets apart."""
        return None

    def idle_under(self, rules: Rules) -> bool:
        """These rule options leave it nothing to do."""
        return False

    def selectors(self) -> dict[str, Selector[Any]]:
        return {key: value for key, value in self if isinstance(value, Selector)}

    def bound(self, choices: Choices) -> Self:
        bound = {key: choices.bind(selector) for key, selector in self.selectors().items()}
        verb = self.model_copy(update=bound)
        verb.check()
        return verb


class LastingVerb(Verb):
    """In force while its room is active under `when: always`, and otherwise for the turn."""

    aspect: ClassVar[Aspect]

    def subjects(self, table: GameState, use: Use) -> Sequence[Target]:
        raise NotImplementedError

    def phrase(self, table: GameState, use: Use) -> str:
        """A few words for the table, such as "+2 damage"."""
        raise NotImplementedError

    def size(self, table: GameState, use: Use) -> int:
        return 1

    def applies_to(self, kind: Kind) -> bool:
        return True

    def apply(self, table: GameState, use: Use) -> None:
        table.this_turn += (Modifier(self, use),)
        table.emit(Modified(use.card, tuple(self.subjects(table, use)), self.phrase(table, use)))


def subject_of(who: Selector[int]) -> str:
    return "" if who.side == MINE else who.text


def whose(who: Selector[int], thing: str) -> str:
    if who.side == MINE:
        return f"your {thing}"
    return f"the {thing} of {who.text}" if who.printed else f"{who}'s {thing}"


def favour(selector: Selector[Any], gain: float) -> float:
    """The worth of doing to `selector` something that is worth `gain` to its owner."""
    reach = 2.5 if selector.pick is Pick.EACH and selector.noun != "player" else 1
    if selector.side == MINE:
        return gain * reach
    if selector.side == THEIRS:
        return -0.7 * gain * reach
    return abs(gain) if selector.pick is Pick.CHOSEN else 0.2 * abs(gain)
