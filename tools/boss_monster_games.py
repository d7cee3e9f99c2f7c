"""Self-play for Boss Monster's judge: batches of games, with the table noted between turns."""

import io
import math
from functools import cache
from pathlib import Path

import numpy as np

from tabletop import load_game
from tabletop.bots.search import SearchBot
from tabletop.core.disk import replacing
from tabletop.core.rng import Rng
from tabletop.games.boss_monster.bots import judge, normal
from tabletop.games.boss_monster.bots.card_traits import holdings
from tabletop.games.boss_monster.bots.hard import Effort
from tabletop.games.boss_monster.bots.master import MoveAnalyst
from tabletop.games.boss_monster.bots.rollout import finish_turn
from tabletop.games.boss_monster.engine.phases.windows import Window
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.model.cards import Phase
from tabletop.games.boss_monster.model.moves import Move
from tabletop.games.boss_monster.model.rules import MORE_SEATS, CardSet
from tabletop.games.boss_monster.model.state import GameState

BASE, NEXT, TOOLS, CRASH = CardSet
ALL = tuple(CardSet)
MIXES = (
    *[((BASE,), 2, 120)] * 3,
    *[(ALL, 2, 60)] * 4,
    *[((BASE,), 4, 60)] * 2,
    ((BASE,), 3, 50),
    ((NEXT,), 2, 40),
    ((NEXT, CRASH), 3, 15),
    ((BASE, TOOLS), 3, 15),
    (ALL, 4, 10),
    ((BASE, CRASH), 5, 8),
    ((BASE, TOOLS, CRASH), 6, 4),
)
"""The sets, seats and games of each batch in turn. Small tables teach the most for their time."""
STRAY = {Phase.SETUP: 0.1, Phase.BUILD: 0.03}
MOST_HELD = 32
SEARCHED_SHARE = 0.25
"""A batch has only this share of its games when the bots search, which is far slower."""
Record = tuple[list[GameState], tuple[int, ...]]
"""The table after set-up and after each turn but the last, and the winners."""


class BriefAnalyst(MoveAnalyst):
    """`master`, on one deal a decision."""

    effort = Effort(work=1, rounds=1, moves=5, trust=0.04, trust_on_cards=0.075)


@cache
def loaded(sets: tuple[CardSet, ...]) -> BossMonster:
    game = load_game("boss-monster", rules={"sets": sets})
    assert isinstance(game, BossMonster)
    return game


def play(game: BossMonster, players: int, rng: Rng, searching: bool) -> Record:
    state, bot = game.new(players, rng.bits()), SearchBot(BriefAnalyst, 0, math.inf)
    table, turns = state.table, []

    def policy(table: GameState) -> Move:
        window = table.question if isinstance(table.question, Window) else None
        if searching and (window is None or window.is_build_step_of(table, table.asked)):
            return bot.choose(state.view(table.asked))
        strays = rng.random() < STRAY.get(table.phase, 0)
        return rng.choice(table.moves) if strays else normal.choose(table)

    finish_turn(table, policy)
    while table.result is None:
        turns.append(table.copy())
        table.agenda.pop().run(table)
        finish_turn(table, policy)
    return turns, table.result.winners


def noted(games: list[Record]) -> dict[str, np.ndarray]:
    """Arrays by table and seat. `held` numbers the `cards` from 1, and is padded with 0."""
    tables = [table for turns, _ in games for table in turns]
    shape, cards = (len(tables), MORE_SEATS[-1]), {}
    rows = np.zeros((*shape, len(judge.rows(tables[0])[0])), np.float16)
    held, playing = np.zeros((*shape, MOST_HELD), np.int16), np.zeros(shape, bool)
    for number, table in enumerate(tables):
        rows[number, list(table.order)] = judge.rows(table)
        playing[number, list(table.order)] = True
        for seat in table.order:
            names = [f"{w.value} {card}" for w, card in holdings(table.players[seat])[:MOST_HELD]]
            held[number, seat, : len(names)] = [cards.setdefault(n, len(cards) + 1) for n in names]
    won = [[seat in winners for seat in range(shape[1])] for turns, winners in games for _ in turns]
    last = [table is turns[-1] for turns, _ in games for table in turns]
    arrays = {"rows": rows, "held": held, "playing": playing}
    return arrays | {"cards": np.array([*cards]), "won": np.array(won), "last": np.array(last)}


def batch_file(folder: Path, searching: bool, number: int) -> Path:
    return folder / f"{'master' if searching else 'normal'} {number}.npz"


def record_batch(folder: Path, searching: bool, number: int) -> None:
    """Plays the batch, unless its file is there."""
    if not (path := batch_file(folder, searching, number)).exists():
        sets, players, count = MIXES[number % len(MIXES)]
        rng = Rng.of("searched" if searching else "judge", number)
        games = range(int(count * SEARCHED_SHARE) if searching else count)
        arrays = noted([play(loaded(sets), players, rng, searching) for _ in games])
        np.savez_compressed(data := io.BytesIO(), **arrays)
        with replacing(path, data.getvalue()):
            pass
