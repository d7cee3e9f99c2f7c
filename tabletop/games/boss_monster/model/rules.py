"""The rule options."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from tabletop.cardfiles.schema import LOOSE_LIST, Model, YesNo, at_most, one_of, whole
from tabletop.core.errors import listed, quoted

from .terms import Family

SEATS = range(2, 5)
MORE_SEATS = range(2, 7)
"""With Crash Landing."""
ITEMS_A_TURN = {2: 1, 3: 1, 4: 2, 5: 3, 6: 3}
"""By the number of players."""
MOST_TREASURES = 8
OPENING_HAND = {Family.ROOM: 5, Family.SPELL: 2}
OPENING_DISCARDS = 2
SEEDED_DISCARDS = {Family.ROOM: 4, Family.SPELL: 2}
MOST_ROOMS = 9
MOST_TOKENS = 999
MOST_COUNTERS = 99
MOST_CARDS = 20
"""That one step can draw or discard."""
MOST_DAMAGE = 99_999
"""For a room, and for anything that is read. It stops cards that double each other for ever."""
ANY_BOSS = "any"
"""In the option `bosses`, a seat whose boss is left to the deal."""
USES_A_TURN = 100
"""How often one player's cards of one name may act in a turn. It ends every endless loop."""


HARD_MODE_HEALTH = 4
MULLIGAN_ROOMS = 4
NO_LIMIT = 999


class CardSet(StrEnum):
    BASE = "base"
    NEXT_LEVEL = "next-level"
    TOOLS_OF_HERO_KIND = "tools-of-hero-kind"
    CRASH_LANDING = "crash-landing"


BIG_SETS = (CardSet.BASE, CardSet.NEXT_LEVEL)
"""A game needs one, and uses the heroes of only one."""


_BASE_ALONE = (CardSet.BASE,)


class BuildOver(StrEnum):
    MATCHING = "matching"
    ANY = "any"


class Opening(StrEnum):
    DISCARD_TWO = "discard-two"
    KEEP_SEVEN = "keep-seven"


class RoomsPerTurn(StrEnum):
    ONE = "1"
    UNLIMITED = "unlimited"


def _one_or_unlimited(written: object) -> object:
    if str(written).strip().lower() == RoomsPerTurn.UNLIMITED:
        return RoomsPerTurn.UNLIMITED
    try:
        return RoomsPerTurn(str(whole(1, 1).func(written)))
    except ValueError:
        raise ValueError(f"{quoted(written)} is not allowed here. Write 1 or unlimited.") from None


_ONE_OR_UNLIMITED = BeforeValidator(
    _one_or_unlimited, json_schema_input_type=Literal[1, "1", "unlimited"]
)


def _in_order(sets: tuple[CardSet, ...]) -> tuple[CardSet, ...]:
    if set(sets).isdisjoint(BIG_SETS):
        raise ValueError(f"A small set needs a big one. Add {listed(BIG_SETS)}.")
    return tuple(each for each in CardSet if each in sets)


def _big(card_set: CardSet) -> CardSet:
    if card_set not in BIG_SETS:
        raise ValueError(f"The heroes come from a big set. Write {listed(BIG_SETS)}.")
    return card_set


_Set = Annotated[CardSet, one_of(CardSet, "a set")]


class Rules(Model):
    sets: Annotated[
        tuple[_Set, ...], LOOSE_LIST, Field(min_length=1), AfterValidator(_in_order)
    ] = (CardSet.BASE,)
    heroes: Annotated[_Set, AfterValidator(_big)] = CardSet.NEXT_LEVEL
    build_over: Annotated[BuildOver, one_of(BuildOver, "a way to build")] = BuildOver.MATCHING
    opening: Annotated[Opening, one_of(Opening, "an opening")] = Opening.DISCARD_TWO
    rooms_per_turn: Annotated[RoomsPerTurn, _ONE_OR_UNLIMITED] = RoomsPerTurn.ONE
    choose_boss: YesNo = False
    bosses: Annotated[tuple[str, ...], at_most(MORE_SEATS[-1], "bosses"), LOOSE_LIST] = ()
    souls_to_win: Annotated[int, whole(1, 99)] = 10
    wounds_to_lose: Annotated[int, whole(1, 99)] = 5
    max_rooms: Annotated[int, whole(1, MOST_ROOMS)] = 5
    mulligan: YesNo = False
    hard_mode: YesNo = False
    machinations: YesNo = False
    unlimited_lives: YesNo = False

    @property
    def hero_set(self) -> CardSet:
        return self.heroes if self.heroes in self.sets else self.sets[0]

    @property
    def seats(self) -> range:
        return MORE_SEATS if CardSet.CRASH_LANDING in self.sets else SEATS

    @property
    def later_rulings(self) -> bool:
        """The rulings that came with the later sets hold. Without them, saves play as they did."""
        return self.sets != _BASE_ALONE

    @property
    def winning_souls(self) -> int:
        return NO_LIMIT if self.unlimited_lives else self.souls_to_win


PUBLISHERS_RULES = {"build_over": "any", "opening": "keep-seven"}
