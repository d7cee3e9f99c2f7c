"""Treasure lures the heroes out of town."""

from dataclasses import dataclass

from ...model.cards import Card, Phase, Treasure, souls_of, without
from ...model.events import HeroBaited
from ...model.state import GameState, Task
from ..actions import figures

Hoards = dict[int, dict[Treasure, int]]


def hoards(table: GameState) -> Hoards:
    return {seat: figures.total_treasure(table, table.players[seat]) for seat in table.order}


def lured_to(table: GameState, treasure: Hoards, hero: Card) -> int | None:
    if seeks := hero.kind.treasure:
        pulls = {seat: sum(held[icon] for icon in seeks) for seat, held in treasure.items()}
    else:
        pulls = {seat: -souls_of(table.players[seat].souls) for seat in table.order}
    most = max(pulls.values(), default=0)
    leaders = [seat for seat, pull in pulls.items() if pull == most]
    return leaders[0] if len(leaders) == 1 and (most or not seeks) else None


@dataclass(frozen=True, slots=True)
class Bait(Task):
    def run(self, table: GameState) -> None:
        treasure = hoards(table)
        table.push(*(Luring(hero, lured_to(table, treasure, hero)) for hero in table.town))
        table.begin(Phase.BAIT)


@dataclass(frozen=True, slots=True)
class Luring(Task):
    hero: Card
    seat: int | None

    def run(self, table: GameState) -> None:
        if self.seat is not None:
            table.town = without(table.town, self.hero)
            table.players[self.seat].entrance += (self.hero,)
        table.emit(HeroBaited(self.hero, self.seat))
