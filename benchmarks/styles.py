"""How each style changes a bot's play: the same deals, with and without it.

python -m benchmarks.styles                # about two minutes
python -m benchmarks.styles --level easy --games 100
"""

import argparse
from collections.abc import Callable
from typing import Any, NamedTuple

from benchmarks.bot_matches import play_out
from tabletop import load_game
from tabletop.bots.estimates import mean_of
from tabletop.bots.rivals import rivals_of
from tabletop.cardfiles.stage_spec import Played
from tabletop.core.game import Game
from tabletop.core.match import Match, Seat
from tabletop.core.rng import Rng
from tabletop.games.boss_monster.bots.styles import harms_rivals
from tabletop.games.boss_monster.model.cards import Kind
from tabletop.games.boss_monster.model.events import CardMoved, Declared, How, Triggered
from tabletop.games.slime.events import Taken
from tabletop.solo.campaign_files import spec_of
from tabletop.solo.goals import played

Figure = Callable[[Played[Any]], float]


class Table(NamedTuple):
    rules: dict[str, object]
    players: int
    games: int
    figures: dict[str, str]
    """For each style, what should show it."""


def _attacks(match: Played[Any]) -> int:
    uses = (each for each in match.events if isinstance(each, Declared | Triggered))
    return sum(each.seat == match.seat and harms_rivals(each.card.kind) for each in uses)


def _fed(match: Played[Any]) -> int:
    """The value of the seat's cards that went to rivals who ended up burst."""
    rounds = (each.round for each in match.events if isinstance(each, Taken))
    return sum(
        each.cards[(match.seat - each.dealer) % len(each.cards)].value
        for each in rounds
        if each.taker != match.seat and match.view.rules.bursts(match.view.sizes[each.taker])
    )


def _a_room_built(figure: Callable[[Kind], int]) -> Figure:
    def mean(match: Played[Any]) -> float:
        moves = (each for each in match.events if isinstance(each, CardMoved))
        built = [m for m in moves if m.how in (How.PLACE, How.BUILD) and m.to.seat == match.seat]
        return sum(figure(each.card.kind) for each in built) / max(len(built), 1)

    return mean


OWN_FIGURES: dict[str, Figure] = {
    "treasure a room built": _a_room_built(lambda room: len(room.treasure)),
    "damage a room built": _a_room_built(lambda room: room.damage),
    "traps a room built": _a_room_built(lambda room: room.trap),
    "cards used on rivals": _attacks,
    "fed to burst rivals": _fed,
}
TABLES = {
    "boss-monster": Table(
        {},
        2,
        150,
        {
            "eager": "rooms built",
            "greedy": "treasure a room built",
            "cautious": "damage a room built",
            "spiteful": "cards used on rivals",
            "bookish": "spells",
            "tinkering": "traps a room built",
        },
    ),
    "slime": Table(
        {"games": 1},
        4,
        600,
        {"greedy": "rounds", "cautious": "bursts", "spiteful": "fed to burst rivals"},
    ),
}


def play(game: Game, players: int, entrant: Seat, number: int) -> tuple[Played[Any], bool]:
    """The entrant against plain bots of its level. It moves round one seat with each game."""
    own = number % players
    seats = [entrant if seat == own else Seat("", entrant.bot) for seat in range(players)]
    match = play_out(Match(game, seats, Rng.of("styles", number).bits()))
    return played(match, own), own in match.winners


def compared(plain: list[float], styled: list[float], form: str) -> str:
    change = mean_of([after - before for before, after in zip(plain, styled, strict=True)])
    before, after = (format(mean_of(each).value, form) for each in (plain, styled))
    return f"{before} to {after}, change [{change.low:+{form}}, {change.high:+{form}}]"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure each style, with 95% intervals.")
    parser.add_argument("--level", default="normal")
    parser.add_argument("--games", type=int, help="for each style, in place of the usual number")
    options = parser.parse_args()
    for name, table in TABLES.items():
        game, numbers = load_game(name, rules=table.rules), range(options.games or table.games)
        figures = {key: each.of for key, each in spec_of(name).measures.items()} | OWN_FIGURES
        plain = [play(game, table.players, Seat("", options.level), n) for n in numbers]
        for style in game.styles:
            rivals = [rival for rival in rivals_of(name) if rival.style == style]
            seat, counted = Seat("", options.level, rivals[0].id), table.figures[style]
            runs = plain, [play(game, table.players, seat, n) for n in numbers]
            shown = compared(*([figures[counted](m) for m, _ in run] for run in runs), ".2f")
            wins = compared(*([won for _, won in run] for run in runs), ".0%")
            print(f"{name}, {style} ({', '.join(rival.name for rival in rivals)})")
            print(f"  {counted}: {shown}; won {wins}; {len(numbers)} games", flush=True)


if __name__ == "__main__":
    main()
