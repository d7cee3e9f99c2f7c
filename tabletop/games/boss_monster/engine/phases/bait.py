"""Treasure lures the heroes out of town."""

from collections.abc import Callable, Sequence

from ...model.cards import Card, Kind, Phase, Treasure, souls_of, without
from ...model.events import HeroBaited
from ...model.state import GameState, Player, Task
from ...model.terms import Seeks
from ...model.triggers import When
from ...model.verbs import Aspect
from .. import figures
from ..actions import triggers

Treasures = dict[int, dict[Treasure, int]]
"""Each seat's icons."""


def treasures(table: GameState) -> Treasures:
    return {seat: figures.total_treasure(table, table.players[seat]) for seat in table.order}


_SCORES: dict[Seeks, Callable[[Player], int]] = {
    Seeks.FEWEST_SOULS: lambda player: -souls_of(player.souls),
    Seeks.MOST_SOULS: lambda player: souls_of(player.souls),
    Seeks.FEWEST_WOUNDS: lambda player: -souls_of(player.wounds),
    Seeks.MOST_WOUNDS: lambda player: souls_of(player.wounds),
    Seeks.LOWEST_SCORE: lambda player: -player.score,
    Seeks.HIGHEST_SCORE: lambda player: player.score,
}


def pulls(table: GameState, hero: Kind, held: Sequence[dict[Treasure, int]]) -> tuple[int, ...]:
    """How strongly each seat of `table.order` draws a hero, given the treasure that each holds."""
    if len(seeks := hero.treasure) == 1:
        return tuple([treasure[seeks[0]] for treasure in held])
    if seeks:
        return tuple(sum(treasure[icon] for icon in seeks) for treasure in held)
    scores = [_SCORES[hero.seeks](table.players[seat]) for seat in table.order]
    return tuple(score - min(scores) for score in scores)


def lured_to(table: GameState, treasure: Treasures, hero: Card) -> int | None:
    if figures.forbidden(table, Aspect.LURING, hero):
        return None
    drawn = pulls(table, hero.kind, list(treasure.values()))
    if figures.bearing_on(table, Aspect.REPELLING, hero):
        drawn = tuple(max(drawn) + 1 - each for each in drawn)
    most = max(drawn, default=0)
    leads = drawn.count(most) == 1 and (most or not hero.kind.treasure)
    return table.order[drawn.index(most)] if leads else None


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
            triggers.notice(table, When.LURED, self.seat, self.hero)
        table.emit(HeroBaited(self.hero, self.seat))
