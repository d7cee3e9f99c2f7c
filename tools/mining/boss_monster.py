"""Finds Boss Monster puzzles in the late turns of games between bots.

A turn is cut down to a few cards, and every line of it is played. The scores are then set so that
only its best play will do. The grade counts the cards that this takes, and whether `normal` fails.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from copy import deepcopy
from dataclasses import fields
from functools import cache, partial, reduce
from itertools import islice
from operator import attrgetter

from tabletop.cardfiles.standard import as_printed
from tabletop.core.game import Event
from tabletop.core.rng import Rng
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.model import events
from tabletop.games.boss_monster.model.cards import Family, Phase
from tabletop.games.boss_monster.model.moves import Act
from tabletop.games.boss_monster.model.places import DECKS
from tabletop.games.boss_monster.model.state import GameState, Player, Visit
from tabletop.games.boss_monster.state import BossState
from tabletop.solo.proof import Goal, goal_met
from tools.mining.boss_scores import Position, posed
from tools.mining.boss_trimming import trimmed
from tools.mining.tree import Candidate, Node, Solution, Unfit, explore, folding

SETS = (
    *[["base"]] * 2,
    *[["next-level"]] * 3,
    *[["base", "tools-of-hero-kind"]] * 2,
    ["base", "crash-landing"],
)
FIRST_TURN, FEWEST_ROOMS, MOST_REPEATS = 4, 2, 4
MOST_NODES = 450
MOST_DECISIONS = 18


def _fields_of(kind: type, but: str = "") -> attrgetter:
    names = (each.name for each in fields(kind) if each.compare)
    return attrgetter(*(name for name in names if name not in but.split()))


_TABLE = _fields_of(
    GameState, but="rules players decks visit card_states uses agenda windows moves"
)
_PLAYER, _VISIT = _fields_of(Player, but="known"), _fields_of(Visit)


def candidates(rng: Rng) -> Iterator[Candidate | None]:
    """Yields `None` after each game, so that the caller may stop."""
    needed: Counter[str] = Counter()
    while True:
        sets = rng.choice(SETS)
        rules = {} if sets == ["base"] else {"sets": sets}
        game = as_printed(BossMonster, rules)
        for turn in _turns(game, rng):
            for seat in range(len(turn["seats"])):
                worn = {name for name, times in needed.items() if times >= MOST_REPEATS}
                position = trimmed(game, turn, seat, worn, rng)
                found = (_puzzle(game, rules, seat, *each) for each in _posed(game, position, seat))
                if candidate := next(filter(None, found), None):
                    needed.update(candidate.cards)
                    yield candidate
        yield None


def _posed(game: BossMonster, position: Position, seat: int) -> list[tuple[str, Position]]:
    """The lines with no room built are counted first, as each build has about as many."""
    if any(len(player.get("dungeon", ())) < FEWEST_ROOMS for player in position["seats"]):
        return []
    unbuilt, builds = deepcopy(position), 1
    for player in unbuilt["seats"]:
        player["hand"] = [n for n in player.get("hand", ()) if game.kinds[n].family is Family.SPELL]
    state = game.from_position(position)
    while (
        state.table.phase is Phase.BUILD and state.table.turn == position["turn"] and state.moves()
    ):
        builds *= 1 + sum(move.act is Act.BUILD for move in state.moves())
        state.play(state.moves()[-1])
    try:
        explore(game.from_position(unbuilt), _key, MOST_NODES // builds, _lucky)
        root = explore(game.from_position(position), _key, 2 * MOST_NODES, _lucky)
    except Unfit:
        return []
    return list(islice(posed(game, position, seat, root), 2))


def _turns(game: BossMonster, rng: Rng) -> Iterator[Position]:
    """`easy` is quick, and leaves spells in hand."""
    state, bot = game.new(rng.choice((2, 2, 3)), rng.bits()), game.bot("easy", rng.bits())
    while state.seat is not None and len(state.contenders) == len(state.scores):
        if state.chapter and state.table.turn >= FIRST_TURN:
            yield state.position()
        moves = state.moves()
        state.play(bot.choose(state.view(state.seat)) if moves[1:] else moves[0])


def _key(state: BossState) -> Hashable:
    table = state.table
    tables = frozenset(table.card_states.items()), frozenset(table.uses.items())
    visit = table.visit and _VISIT(table.visit)
    return _TABLE(table), visit, *map(_PLAYER, table.players), *table.agenda, *tables


def _lucky(happened: list[Event]) -> bool:
    """Whether a deck is touched, or a card is picked at random, before the next turn."""
    for event in happened:
        match event:
            case events.TurnBegan():
                break
            case events.CardMoved(source=source) | events.HeroSent(source=source):
                if source.zone in DECKS:
                    return True
            case events.HeroDied(source=source) if source.zone in DECKS:
                return True
            case events.Looked(places=places) if any(each.zone in DECKS for each in places):
                return True
            case events.Shuffled() | events.HeroArrived():
                return True
    return False


def _puzzle(
    game: BossMonster, rules: Position, seat: int, goal: Goal, position: Position
) -> Candidate | None:
    start = game.from_position(position, 0)
    try:
        root = explore(start, _key, 2 * MOST_NODES, _lucky)
    except Unfit:
        return None
    solution = Solution(root, seat, partial(goal_met, goal, seat))
    if not solution.fit or len(ideas := _ideas(solution)) > 2 or not (cards := min(ideas, key=len)):
        return None
    line = solution.line()
    if sum(mover == seat for mover, _ in line) > MOST_DECISIONS or _spoilt(start, root, seat):
        return None
    fails = solution.beats(game.bot("normal"), start)
    moves = ", ".join(f"{'' if s == seat else '~'}{m}" for s, m in line if m.act is not Act.PASS)
    figures = f"{solution.by_chance(root):.1%} by chance; {solution.most_positions(root)} positions"
    ways = " or ".join(sorted(" + ".join(sorted(idea)) for idea in ideas))
    note = f"{figures}; normal fails: {fails}; {ways}; {moves}"
    return Candidate(min(len(cards), 2) + fails, rules, seat, goal, position, note, cards)


def _spoilt(start: BossState, root: Node, seat: int) -> bool:
    """Some line picks a card at random."""

    def spoilt(end: BossState) -> bool:
        return end.table.rng.state != start.table.rng.state

    return folding(seat, spoilt, any, any)(root)


def _ideas(solution: Solution) -> set[frozenset[str]]:
    """The smallest sets of cards with which the goal can be forced."""

    def smallest(sets: set[frozenset[str]]) -> set[frozenset[str]]:
        return {each for each in sets if not any(other < each for other in sets)}

    def both(ones: set[frozenset[str]], others: set[frozenset[str]]) -> set[frozenset[str]]:
        return smallest({one | other for one in ones for other in others})

    @cache
    def ideas(node: Node) -> set[frozenset[str]]:
        if node.state:
            return {frozenset()}
        if node.seat != solution.seat:
            return reduce(both, map(ideas, node.after.values()))
        return smallest(
            {
                idea | ({str(move.card)} if move.act in (Act.BUILD, Act.USE) else set())
                for move, child in node.after.items()
                if solution.forced(child)
                for idea in ideas(child)
            }
        )

    return ideas(solution.root)
