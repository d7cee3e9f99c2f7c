"""How a finished match went: the race, its turning point, and a player's best round."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from tabletop.core.match import YOU, Match
from tabletop.ui.layout import Box, spread
from tabletop.ui.line_chart import Line, LineChart
from tabletop.ui.sprites import draw_card
from tabletop.ui.story import Highlight, Story, turning_point
from tabletop.ui.tween import Pose
from tabletop.ui.widgets import Ui

from ..events import Counted, Dealt, Round, Taken
from ..rules import Count, Rules, Title, size_of, strongest
from ..state import SlimeState
from ..text import counted
from . import card_faces
from .avatars import Avatar, mood_of
from .board_state import BoardState

_CARD_SIZE = 0.7


class _Game(NamedTuple):
    number: int
    start: int
    """Its place along the chart, on which each round is one step."""
    sizes: list[tuple[int, ...]]
    """Before its first round, and after each."""
    rounds: list[Round]
    scored: Count | None = None


def story(match: Match, seat: int, board: BoardState) -> Story:
    first = match.chapters[0].state
    assert isinstance(first, SlimeState)
    games, winner = _games(first, match), match.winners[0]
    lines = [
        Line(
            board.name(n),
            board.inks[n],
            [[*enumerate(_sizes(game, n), game.start)] for game in games],
        )
        for n in range(len(match.seats))
    ]
    highlights, marked = [], []
    gains = [game.scored.points for game in games if game.scored]
    points = accumulate(gains, _added, initial=first.points)
    if point := turning_point(list(points), winner):
        game = games[point.moment - 1]
        step, moment = len(game.rounds), f"game {game.number}"
        took = [number for number, each in enumerate(game.rounds, 1) if each.taker == winner]
        if len(games) == 1 and took:
            step, moment = took[-1], f"round {took[-1]}"
        highlights.append(_turning_point(moment, game, winner, board, for_good=point.for_good))
        marked.append((game.start + step, game.sizes[-1][winner]))
    if best := _best_round(games, seat, board.name(seat), first.rules):
        highlights.append(best)
    across = {game.start + len(game.rounds) / 2: f"Game {game.number}" for game in games}
    perfect = first.rules.perfect_size
    up = {float(size): str(size) for size in (perfect, 0, perfect // 2)}
    return Story(LineChart("Sizes, round by round", lines, across, up, marked), highlights)


def _added(points: Sequence[int], gains: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(sum, zip(points, gains, strict=True)))


def _sizes(game: _Game, seat: int) -> list[int]:
    return [row[seat] for row in game.sizes]


def _games(first: SlimeState, match: Match) -> list[_Game]:
    games = [_Game(first.game, 0, [tuple(map(size_of, first.won))], [])]
    for event in match.events:
        game = games[-1]
        match event:
            case Taken(taken):
                gains = [size_of(taken.cards) * (n == taken.taker) for n in range(first.players)]
                game.sizes.append(_added(game.sizes[-1], gains))
                game.rounds.append(taken)
            case Counted(count=count):
                games[-1] = game._replace(scored=count)
            case Dealt(number):
                games.append(
                    _Game(number, game.start + len(game.sizes), [(0,) * first.players], [])
                )
    return games


def _turning_point(
    moment: str, game: _Game, winner: int, board: BoardState, *, for_good: bool
) -> Highlight:
    count = game.scored
    assert count
    size, title, points = count.sizes[winner], count.titles[winner], count.points[winner]
    as_what = (
        "" if title is Title.NONE else ", burst" if title is Title.BURST else f" as the {title}"
    )
    outcome = "the lead for good" if for_good else "the most ground gained"
    gain = counted(points, "point")
    words = f"{board.does(winner, 'end')} at {size}{as_what}: {gain}, and {outcome}."
    mood = mood_of(title, board.view.rules)
    avatar = Avatar(winner, board.colours[winner], 0, "happy", title=title, mood=mood)
    return Highlight(
        f"Turning point: {moment}",
        words,
        lambda ui, box: avatar.draw(ui, (box.centerx, box.bottom - 20), ui.time),
    )


def _best_round(games: Sequence[_Game], seat: int, name: str, rules: Rules) -> Highlight | None:
    """The last that the seat took, in the game in which it scored most without bursting."""
    taken = {
        (game.scored.points[seat], game.number, number): (each, game.sizes[number][seat])
        for game in games
        for number, each in enumerate(game.rounds, 1)
        if game.scored and each.taker == seat and not rules.bursts(game.scored.sizes[seat])
    }
    if not taken:
        return None
    (_, game, number), (best, size) = max(taken.items())
    card, pot = best.cards[strongest(best.cards)], size_of(best.cards)
    words = f"Game {game}, round {number}: {card.name} takes {pot}, for a size of {size}."
    title = "Your best round" if name == YOU else f"{name}'s best round"
    return Highlight(title, words, partial(_draw_round, best))


def _draw_round(taken: Round, ui: Ui, box: Box) -> None:
    """The card that took it is on top."""
    cards = list(taken.cards)
    cards.append(cards.pop(strongest(cards)))
    places = spread(box, len(cards), card_faces.WIDTH * _CARD_SIZE)
    for card, place in zip(cards, places, strict=True):
        draw_card(ui, Pose(*place.center, _CARD_SIZE), card_faces.front(card))
