"""The network by which `master` judges a table between turns. It reads every hand."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from tabletop.bots.network import Tensor, Weights, hidden, linear

from ..model.cards import Family, Kind, Treasure
from ..model.places import HERO_DECKS
from ..model.state import GameState, Player
from . import features, win_chance
from .card_traits import Where, holdings, traits
from .dungeon_summary import summary_of

_TREASURES = 4


def log_odds(weights: Weights, rows: Tensor, cards: Tensor, held: Tensor) -> Tensor:
    """Of winning, by seat and table. The network corrects `hard`'s, which is the last figure.

    `rows` is by figure, seat and table. `held` counts each column of `cards` by seat and table.
    """
    worths = linear(weights, "worth", hidden(weights, "card", cards)) @ held.reshape(len(held), -1)
    worths = worths.reshape(-1, *rows.shape[1:])
    own = (linear(weights, "seat", rows) + linear(weights, "held", worths)).clip(min=0)
    rivals = (own.sum(1)[:, None] - own) / (rows.shape[1] - 1)
    standing = (linear(weights, "own", own) + linear(weights, "rivals", rivals)).clip(min=0)
    return rows[-1] + (linear(weights, "standing", standing) + linear(weights, "direct", rows))[0]


def with_hards_odds(rows: Tensor) -> Tensor:
    return np.dstack([rows, win_chance.log_odds(rows)]).astype(np.float32)


def chances(weights: Weights, tables: Sequence[GameState], seat: int) -> list[float]:
    """The seat's chance to win at each table."""
    found = [float(bool(table.result and seat in table.result.winners)) for table in tables]
    undecided = [n for n, table in enumerate(tables) if not table.result and seat in table.order]
    undecided.sort(key=lambda n: tables[n].order)
    for order, group in groupby(undecided, key=lambda n: tables[n].order):
        numbers = list(group)
        scores = log_odds(weights, *_inputs([tables[n] for n in numbers]))
        odds = np.exp(scores - scores.max(axis=0))
        for number, chance in zip(numbers, odds[order.index(seat)] / odds.sum(axis=0), strict=True):
            found[number] = float(chance)
    return found


def _inputs(tables: Sequence[GameState]) -> tuple[Tensor, Tensor, Tensor]:
    columns: dict[tuple[Where, Kind], int] = {}
    places = [
        (columns.setdefault((where, card.kind), len(columns)), place, number)
        for number, table in enumerate(tables)
        for place, seat in enumerate(table.order)
        for where, card in holdings(table.players[seat])
    ]
    held = np.zeros((len(columns), len(tables[0].order), len(tables)), np.float32)
    np.add.at(held, tuple(np.array(places).T), 1)
    cards = np.array([traits(*column) for column in columns], np.float32)
    return with_hards_odds(np.array([rows(table) for table in tables])).T, cards.T, held


def rows(table: GameState) -> list[list[float]]:
    """`features.rows`, with the race for each treasure and what the later sets add."""
    players = [table.players[seat] for seat in table.order]
    icons = [summary_of(table, player).treasure for player in players]
    heroes = table.town, *(table.decks[zone] for zone in HERO_DECKS)
    seeking = [Counter([icon for _, kind in pile for icon in kind.treasure]) for pile in heroes]
    shared = [
        *(table.five_or_more, table.in_use.items, table.in_use.hero_abilities),
        *(min(len(table.town), 8) / 4, min(len(table.town_items), 4) / 2),
    ]
    result = features.rows(table)
    for place, (player, row) in enumerate(zip(players, result, strict=True)):
        rivals = icons[:place] + icons[place + 1 :]
        leads = {icon: n - max([each[icon] for each in rivals]) for icon, n in icons[place].items()}
        row += shared + _races(player, leads, seeking) + _own(table, player)
    return result


def _races(
    player: Player, leads: dict[Treasure, int], seeking: list[Counter[Treasure]]
) -> list[float]:
    """For the treasures in which it stands best: its lead, its rooms in hand, and the heroes."""
    rooms = [card.kind for card in player.hand if card.kind.family is Family.ROOM]
    in_hand = Counter([icon for room in rooms for icon in room.treasure])
    races = [
        (min(max(lead, -4), 4), min(in_hand[icon], 4), *[min(pile[icon], 6) for pile in seeking])
        for icon, lead in leads.items()
    ]
    return [figure / 2 for race in sorted(races, reverse=True)[:_TREASURES] for figure in race]


def _own(table: GameState, player: Player) -> list[float]:
    hits = summary_of(table, player).hits
    counters = sum(table.state_of(card).counters for card in (*player.rooms, player.boss))
    return [
        min(max(player.score, -10), 15) / 5,
        min(min(hits, default=0), 4) / 2,
        min(max(hits, default=0), 8) / 3,
        min(sum(len(stack.cards) > 1 for stack in player.dungeon), 5) / 2,
        min(counters, 6) / 2,
        min(len(player.entrance), 4) / 2,
    ]
