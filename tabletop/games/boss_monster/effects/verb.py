"""What every verb provides: its schema, its behaviour, its English and its worth to a bot."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import model_validator

from tabletop.core.cardfiles.schema import Model, whole
from tabletop.games.boss_monster.actions.figures import Aspect
from tabletop.games.boss_monster.cards import Kind
from tabletop.games.boss_monster.effects.selector import MINE, THEIRS, Choices, Pick, Selector
from tabletop.games.boss_monster.events import Modified, Target
from tabletop.games.boss_monster.rules import Rules
from tabletop.games.boss_monster.tableau import Lasting, Table, Use

Count = Annotated[int, whole(1, 20)]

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
    paid: bool = False

    @property
    def duration(self) -> str:
        return "" if self.standing else " this turn"


class Verb(Model):
    """A step of an effect. A lone value, as in `draw: spell`, stands for its first key."""

    sways: ClassVar[bool] = True
    """It can change what becomes of a hero, other than by bringing cards."""

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, written: Any) -> Any:
        return {cls.keys()[0]: written} if isinstance(written, str) else written

    @model_validator(mode="after")
    def _checked(self) -> Self:
        self.check()
        return self

    def check(self) -> None:
        """Raises `ValueError` if this step could never do anything."""

    def apply(self, table: Table, use: Use) -> None:
        raise NotImplementedError

    def english(self, voice: Voice) -> Clause:
        raise NotImplementedError

    def worth(self) -> float:
        """Roughly what this step gains its owner, without a look at the table."""
        raise NotImplementedError

    def obstacle(self, table: Table, use: Use) -> str | None:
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

    def subjects(self, table: Table, use: Use) -> Sequence[Target]:
        raise NotImplementedError

    def phrase(self, table: Table, use: Use) -> str:
        """A few words for the table, such as "+2 damage"."""
        raise NotImplementedError

    def size(self, table: Table, use: Use) -> int:
        return 1

    def applies_to(self, kind: Kind) -> bool:
        return True

    def apply(self, table: Table, use: Use) -> None:
        table.this_turn += (Lasting(self, use),)
        table.emit(Modified(use.card, tuple(self.subjects(table, use)), self.phrase(table, use)))


def subject_of(who: Selector[int]) -> str:
    return "" if who.side == MINE else who.words


def whose(who: Selector[int]) -> str:
    return "your" if who.side == MINE else f"{who}'s"


def favour(selector: Selector[Any], gain: float) -> float:
    """The worth of doing to `selector` something that is worth `gain` to its owner."""
    reach = 2.5 if selector.pick is Pick.EACH and selector.noun != "player" else 1
    if selector.side == MINE:
        return gain * reach
    if selector.side == THEIRS:
        return -0.7 * gain * reach
    return abs(gain) if selector.pick is Pick.CHOSEN else 0.2 * abs(gain)
