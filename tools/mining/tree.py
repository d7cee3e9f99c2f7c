"""Every line of play from a position, and what they say of it as a puzzle."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cache
from statistics import fmean
from typing import Any, NamedTuple

from tabletop.core.game import Bot, Event, Move, State

MOST_BY_CHANCE = 0.13
"""The limit is one time in five. This leaves room for a check that only samples."""
MOST_POSITIONS = 25_000
"""For a proof that tries the moves in the worst order. The limit is twice this."""


class Unfit(Exception):
    """The position has too many lines, or one of them meets a hidden card or luck."""


@dataclass(eq=False)
class Node:
    state: State | None = None
    """Kept only where a line ends."""
    seat: int | None = None
    after: dict[Move, "Node"] = field(default_factory=dict)


class Candidate(NamedTuple):
    grade: int
    rules: dict[str, Any]
    seat: int
    goal: str
    position: dict[str, Any]
    note: str
    cards: frozenset[str] = frozenset()
    """Those that the answer needs."""


def explore(
    start: State,
    key: Callable[[Any], Hashable],
    limit: int,
    lucky: Callable[[list[Event]], bool] = lambda events: False,
) -> Node:
    """To the end of the turn or the match. Lines that reach one `key` share a node."""
    nodes: dict[Hashable, Node] = {}

    def visit(state: State) -> Node:
        if known := nodes.get(name := key(state)):
            return known
        if len(nodes) >= limit:
            raise Unfit
        node = nodes[name] = Node(seat=state.seat)
        # Passing comes last, and is the quickest way to any luck that the table itself holds.
        for move in reversed(moves := state.moves()):
            after = state if move is moves[0] else state.copy()
            if lucky(events := after.play(move)):
                raise Unfit
            ended = after.seat is None or any(event.starts_turn for event in events)
            node.after[move] = Node(after) if ended else visit(after)
        return node

    return visit(start.copy())


def folding(seat: int, at_end: Callable, own: Callable, rivals: Callable) -> Callable[[Node], Any]:
    """A node's value, from the list of its children's. With `max` and `min` it is minimax."""

    @cache
    def value(node: Node) -> Any:
        if node.state:
            return at_end(node.state)
        return (own if node.seat == seat else rivals)([*map(value, node.after.values())])

    return value


class Solution:
    """What can be forced by `seat`, whose goal is a state for which `met` is true."""

    def __init__(self, root: Node, seat: int, met: Callable[[Any], bool]) -> None:
        self.root, self.seat = root, seat
        self.forced = folding(seat, met, any, all)
        self.by_chance = folding(seat, met, fmean, fmean)
        """With every seat at random. Rivals who play better can only lower it."""
        self.most_positions = cache(self._most_positions)

    @property
    def fit(self) -> bool:
        root = self.root
        hard = self.forced(root) and self.by_chance(root) <= MOST_BY_CHANCE
        return hard and self.most_positions(root) <= MOST_POSITIONS

    def _most_positions(self, node: Node) -> int:
        """That a depth-first search visits, if the move that settles a node always comes last."""
        settles = node.seat == self.seat
        sizes: dict[bool, list[int]] = {True: [], False: []}
        for child in node.after.values():
            sizes[self.forced(child)].append(self.most_positions(child))
        return 1 + sum(sizes[not settles]) + max(sizes[settles], default=0)

    def beats(self, bot: Bot, start: State) -> bool:
        """Whether the bot throws the goal away, whatever the rivals do until then."""
        known: dict[Node, bool] = {}

        def fails(node: Node, state: State) -> bool:
            if node.state or not self.forced(node):
                return not self.forced(node)
            if node not in known:
                own = node.seat == self.seat
                moves = [bot.choose(state.view(self.seat))] if own else node.after
                known[node] = all(fails(node.after[m], _after(state, m)) for m in moves)
            return known[node]

        return fails(self.root, start)

    def line(self) -> list[tuple[int | None, Move]]:
        """An answer, against the replies that leave the least to chance."""
        node, line = self.root, []
        while node.after:
            sound = [move for move, child in node.after.items() if self.forced(child)]
            if node.seat != self.seat:
                sound.sort(key=lambda move, at=node: self.by_chance(at.after[move]))
            line.append((node.seat, sound[0]))
            node = node.after[sound[0]]
        return line


def _after(state: State, move: Move) -> State:
    after = state.copy()
    after.play(move)
    return after
