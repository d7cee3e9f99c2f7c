"""Treasure lures the heroes out of town."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import starmap
from operator import itemgetter

from ...model.cards import Card, Kind, Phase, Treasure, without
from ...model.events import HeroBaited, Voted
from ...model.moves import PASS, Act, BossPrompt, Decision, Move
from ...model.places import Place, Zone
from ...model.state import GameState, Player, Question, Task
from ...model.terms import Seeks
from ...model.triggers import When
from ...model.verbs import Aspect
from .. import figures
from ..actions import triggers

_LURING, _REPELLING, _TIES = Aspect.LURING, Aspect.REPELLING, Aspect.TIES
_LURED = When.LURED
Treasures = dict[int, dict[Treasure, int]]
"""Each seat's icons."""


def treasures(table: GameState) -> Treasures:
    return {seat: figures.total_treasure(table, table.players[seat]) for seat in table.order}


_SCORES: dict[Seeks, Callable[[Player], int]] = {
    Seeks.FEWEST_SOULS: lambda player: -player.soul_total,
    Seeks.MOST_SOULS: lambda player: player.soul_total,
    Seeks.FEWEST_WOUNDS: lambda player: -player.wound_total,
    Seeks.MOST_WOUNDS: lambda player: player.wound_total,
    Seeks.LOWEST_SCORE: lambda player: -player.score,
    Seeks.HIGHEST_SCORE: lambda player: player.score,
    Seeks.MOST_VOTES: lambda player: 0,
}


def pulls(table: GameState, hero: Kind, held: Sequence[dict[Treasure, int]]) -> tuple[int, ...]:
    """How strongly each seat of `table.order` draws a hero, given the treasure that each holds."""
    if len(seeks := hero.treasure) == 1:
        return tuple(map(itemgetter(seeks[0]), held))
    if seeks:
        return tuple(sum(treasure[icon] for icon in seeks) for treasure in held)
    scores = [_SCORES[hero.seeks](table.players[seat]) for seat in table.order]
    return tuple(score - min(scores) for score in scores)


def leaders(table: GameState, treasure: Treasures, hero: Card) -> tuple[int, ...]:
    """The seats that draw the hero most, in order of play."""
    aspects = table.in_use.aspects
    if _LURING in aspects and figures.forbidden(table, _LURING, hero):
        return ()
    drawn = pulls(table, hero.kind, list(treasure.values()))
    if _is_voted_on(hero) and (votes := table.state_of(hero).votes):
        drawn = tuple(map(votes.count, table.order))
    if _REPELLING in aspects and figures.bearing_on(table, _REPELLING, hero):
        drawn = tuple(max(drawn) + 1 - each for each in drawn)
    if not (most := max(drawn) if drawn else 0) and hero.kind.treasure:
        return ()
    if drawn.count(most) == 1:
        return (table.order[drawn.index(most)],)
    tied = [seat for seat, pull in zip(table.order, drawn, strict=True) if pull == most]
    if _TIES in aspects:
        tied = [seat for seat in tied if figures.bearing_on(table, _TIES, seat)] or tied
    return tuple(tied)


def contenders(table: GameState, treasure: Treasures, hero: Card) -> tuple[int, ...]:
    """The seats that the hero could go to. A tie lures nobody, except with five or six."""
    seats = leaders(table, treasure, hero)
    return seats if table.five_or_more or len(seats) == 1 else ()


def lures(table: GameState, treasure: Treasures) -> dict[Card, int | None]:
    """Where each hero in town goes."""
    led = [(hero, leaders(table, treasure, hero)) for hero in table.town]
    found = {hero: seats[0] if len(seats) == 1 else None for hero, seats in led}
    if not table.five_or_more:
        return found
    tied: dict[tuple[Treasure, tuple[int, ...]], list[Card]] = defaultdict(list)
    for hero, seats in led:
        if len(hero.kind.treasure) == 1 and len(seats) > 1:
            tied[hero.kind.treasure[0], seats].append(hero)
    for (_, seats), heroes in tied.items():
        found.update(zip(heroes, seats * (len(heroes) // len(seats)), strict=False))
    return found


def _is_voted_on(hero: Card) -> bool:
    return not hero.kind.treasure and hero.kind.seeks is Seeks.MOST_VOTES


class Bait(Task):
    voted: bool = False

    def run(self, table: GameState) -> None:
        candidates = [] if self.voted else list(filter(_is_voted_on, table.town))
        if candidates:
            votes = (Voting(hero, seat) for hero in candidates for seat in table.order)
            table.push(*votes, Bait(voted=True))
        else:
            table.push(*starmap(Luring, lures(table, treasures(table)).items()))
        if not self.voted:
            table.begin(Phase.BAIT)


class Voting(Question):
    hero: Card
    seat: int

    def run(self, table: GameState) -> None:
        if not figures.forbidden(table, Aspect.LURING, self.hero):
            votes = (
                Move(f"vote for seat {each}", Act.PICK, place=Place(Zone.BOSS, each), seat=each)
                for each in table.order
            )
            table.ask(self, self.seat, (*votes, PASS))

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        return BossPrompt(Decision.VOTE, self.hero)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        if move.seat is not None:
            state = table.state_of(self.hero)
            table.set_state(self.hero, state._replace(votes=(*state.votes, move.seat)))
            table.emit(Voted(seat, self.hero, move.seat))


class Luring(Task):
    hero: Card
    seat: int | None

    def run(self, table: GameState) -> None:
        if self.seat is not None:
            table.town = without(table.town, self.hero)
            table.players[self.seat].entrance += (self.hero,)
            triggers.notice(table, _LURED, self.seat, self.hero)
        table.emit(HeroBaited(self.hero, self.seat))
