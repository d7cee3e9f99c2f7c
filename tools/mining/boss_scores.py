"""Sets the souls and wounds of a Boss Monster turn so that only its best play will do."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from tabletop.core.rng import Rng
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.model.cards import Family
from tabletop.games.boss_monster.state import BossState
from tools.mining.tree import Node, Solution, folding

Position = dict[str, Any]


class Tally(NamedTuple):
    """The seat's, and the most that any rival has."""

    souls: int
    wounds: int
    rival_souls: int
    rival_wounds: int

    @property
    def lead(self) -> int:
        return self.souls - self.wounds - self.rival_souls + self.rival_wounds


class Posing(NamedTuple):
    goal: str
    start: Tally
    met: Callable[[Tally], bool]
    """Of what the turn adds. It only sifts: the posed position is then proved by the rules."""
    last_turn: bool = False


def posed(
    game: BossMonster, position: Position, seat: int, root: Node
) -> Iterator[tuple[str, Position]]:
    """Each goal that can be forced and is hard to guess, with its position."""
    start = _totals(game.from_position(position), seat)
    before = _scores(game.from_position(position))

    @cache
    def gain(end: BossState) -> Tally:
        added = [(s - s0, w - w0) for (s, w), (s0, w0) in zip(_scores(end), before, strict=True)]
        return _tally(added, seat)

    gains = folding(seat, lambda end: {gain(end)}, _union, _union)(root)
    tried = {frozenset(), frozenset(gains)}
    for posing in _posings(game, position, start, gains):
        if (good := frozenset(filter(posing.met, gains))) not in tried and min(posing.start) >= 0:
            tried.add(good)
            if Solution(root, seat, lambda end, good=good: gain(end) in good).fit:
                yield posing.goal, _with_scores(game, position, seat, posing)


def _union(sets: list[set[Tally]]) -> set[Tally]:
    return set().union(*sets)


def _scores(state: BossState) -> list[tuple[int, int]]:
    return [(player.soul_total, player.wound_total) for player in state.table.players]


def _totals(state: BossState, seat: int) -> Tally:
    return _tally(_scores(state), seat)


def _tally(scores: list[tuple[int, int]], seat: int) -> Tally:
    rivals = scores[:seat] + scores[seat + 1 :]
    return Tally(*scores[seat], *map(max, zip(*rivals, strict=True)))


def _posings(
    game: BossMonster, position: Position, start: Tally, gains: set[Tally]
) -> Iterator[Posing]:
    win, out = game.rules.souls_to_win, game.rules.wounds_to_lose
    most = Tally(*map(max, zip(*gains, strict=True)))
    limits = zip(start, most, (win, out) * 2, strict=True)
    calm = Tally(*(max(0, min(now, limit - 1 - more)) for now, more, limit in limits))
    # A turn that must heal would start with enough wounds to be out already.
    wounds, duel = sorted({max(gain.wounds, 0) for gain in gains}), len(position["seats"]) == 2
    for w in wounds:
        yield Posing("survive", calm._replace(wounds=out - 1 - w), lambda g, w=w: g.wounds <= w)
    for w, n in product(wounds[::-1], range(4, 0, -1)):
        close = calm._replace(wounds=out - 1 - w) if w < most.wounds else calm
        if duel:
            knock_out = close._replace(rival_wounds=out - n)
            yield Posing(
                "win", knock_out, lambda g, n=n, w=w: g.rival_wounds >= n and g.wounds <= w
            )
        rich = close._replace(souls=win - n)
        yield Posing("win", rich, lambda g, n=n, w=w: g.souls >= n and g.wounds <= w)
    if duel and "heroes" not in position["decks"]:
        for lead in sorted({gain.lead for gain in gains}):
            level = calm._replace(souls=calm.souls - calm.lead + 1 - lead)
            yield Posing("win", level, lambda g, lead=lead: g.lead >= lead, last_turn=True)


def _with_scores(game: BossMonster, position: Position, seat: int, posing: Posing) -> Position:
    """A pile whose worth changes is made afresh."""
    position, start = deepcopy(position), posing.start
    heroes = [k.name for k in game.printed(4) if k.family is Family.HERO and not k.epic]
    rng, duel = Rng.of(*start), len(position["seats"]) == 2
    for number, player in enumerate(position["seats"]):
        own = number == seat
        for pile, wanted in zip(("souls", "wounds"), start[:2] if own else start[2:], strict=True):
            now = sum(game.kinds[name].souls for name in player.get(pile, ()))
            if now > wanted or (now < wanted and (own or duel)):
                rng.shuffle(heroes)
                player[pile] = heroes[:wanted]
    if posing.last_turn:
        position["decks"].pop("epic_heroes", None)
    return position
