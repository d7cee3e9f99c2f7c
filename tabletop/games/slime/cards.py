"""Slime cards, and the files that they come from."""

from enum import StrEnum
from operator import itemgetter
from typing import Annotated, NamedTuple

from tabletop.cardfiles.reading import MAX_CARDS, Reading
from tabletop.cardfiles.schema import LOOSE_LIST, Model, one_of, whole
from tabletop.cardfiles.tree import Node, folded
from tabletop.core.errors import listed

HAND_SIZE = 11
MOST_VALUE = 999


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"
    GREEN = "green"
    PURPLE = "purple"


class Card(NamedTuple):
    colour: Colour
    value: int
    written: bool = False

    def __str__(self) -> str:
        return f"{self.colour[0].upper()}{self.value}"

    @property
    def name(self) -> str:
        return f"{self.colour} {self.value}"


value_of = itemgetter(Card._fields.index("value"))
Cards = tuple[Card, ...]
Suits = dict[Colour, Cards]
ColourName = Annotated[Colour, one_of(Colour, "a colour")]
Value = Annotated[int, whole(-MOST_VALUE, MOST_VALUE)]


class Printed(Model):
    colour: ColourName
    values: Annotated[tuple[Value, ...], LOOSE_LIST]


class Blank(Model):
    colour: ColourName
    value: Value | None = None
    replaces: Value | None = None


def read_suits(reading: Reading) -> Suits:
    """Each colour's cards in rising order, with the written blanks worked in."""
    faults = len(reading.faults)
    suits: dict[Colour, list[Card]] = {}
    for node, printed in reading.entries(_entries(reading, "cards"), Printed):
        suits[printed.colour] = [Card(printed.colour, value) for value in printed.values]
        reading.no_repeats(
            (node.at("values", place), card, f"The {card.name}")
            for place, card in enumerate(suits[printed.colour])
        )
    all_printed_read = len(reading.faults) == faults and reading.root("cards.yaml").line
    for node, blank in reading.entries(_entries(reading, "blanks"), Blank):
        if blank.colour in suits:
            _write_blank(reading, node, blank, suits[blank.colour])
    if all_printed_read:
        _check_counts(reading, suits)
    return {colour: tuple(sorted(suits.get(colour, ()))) for colour in Colour}


def _entries(reading: Reading, key: str) -> list[Node]:
    nodes = reading.lists(f"{key}.yaml", key)[key]
    # A repeated colour is worth reporting even where the rest of its entry is faulty.
    colours = ((node.at("colour"), folded(str(node.at("colour").value))) for node in nodes)
    reading.no_repeats((at, c, f"The colour {c}") for at, c in colours if c in tuple(Colour))
    return nodes


def _write_blank(reading: Reading, node: Node, blank: Blank, suit: list[Card]) -> None:
    if blank.replaces is not None:
        printed = [card.value for card in suit if not card.written]
        if blank.value is None:
            message = '"replaces" is filled in but "value" is not. Write a value, or clear both.'
            reading.fault(node.at("replaces"), message)
        elif blank.replaces not in printed:
            message = f"There is no {blank.colour} {blank.replaces} to replace."
            fix = f'Choose {listed(printed[:20])}, or leave "replaces" empty to add your card.'
            reading.fault(node.at("replaces"), f"{message} {fix}")
        else:
            suit.remove(Card(blank.colour, blank.replaces))
    if blank.value is not None:
        suit.append(Card(blank.colour, blank.value, written=True))


def _check_counts(reading: Reading, suits: dict[Colour, list[Card]]) -> None:
    root = reading.root("cards.yaml")
    for colour in Colour:
        if (count := len(suits.get(colour, ()))) < HAND_SIZE:
            message = f"Too few cards to deal: {colour} has {count} and needs {HAND_SIZE}."
            reading.fault(root, f"{message} Add {HAND_SIZE - count} to its values.")
    if sum(map(len, suits.values())) > MAX_CARDS:
        reading.fault(root, f"This file is over the limit of {MAX_CARDS:,} cards.")
