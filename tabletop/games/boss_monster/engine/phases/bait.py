"""Treasure lures the heroes out of town."""

from collections.abc import Sequence

from ...model.cards import Card, Phase, Treasure, souls_of, without
from ...model.events import HeroBaited
from ...model.state import GameState, Task
from .. import figures

Treasures = dict[int, dict[Treasure, int]]
"""Each seat's icons."""


def treasures(table: GameState) -> Treasures:
    return {seat: figures.total_treasure(table, table.players[seat]) for seat in table.order}


def pulls(
    seeks: tuple[Treasure, ...], held: Sequence[dict[Treasure, int]], souls: Sequence[int]
) -> tuple[int, ...]:
    """How strongly each dungeon draws a hero, given each one's treasure and its owner's souls."""
    if len(seeks) == 1:
        return tuple([treasure[seeks[0]] for treasure in held])
    if seeks:
        return tuple(sum(treasure[icon] for icon in seeks) for treasure in held)
    return tuple(max(souls) - own for own in souls)


def lured_to(table: GameState, treasure: Treasures, hero: Card) -> int | None:
    seeks = hero.kind.treasure
    souls = () if seeks else [souls_of(table.players[seat].souls) for seat in table.order]
    drawn = pulls(seeks, list(treasure.values()), souls)
    most = max(drawn, default=0)
    return (
        table.order[drawn.index(most)] if drawn.count(most) == 1 and (most or not seeks) else None
    )


class Bait(Task):
    def run(self, table: GameState) -> None:
        treasure = treasures(table)
        table.push(*(Luring(hero, lured_to(table, treasure, hero)) for hero in table.town))
        table.begin(Phase.BAIT)


class Luring(Task):
    hero: Card
    seat: int | None

    def run(self, table: GameState) -> None:
        if self.seat is not None:
            table.town = without(table.town, self.hero)
            table.players[self.seat].entrance += (self.hero,)
        table.emit(HeroBaited(self.hero, self.seat))
