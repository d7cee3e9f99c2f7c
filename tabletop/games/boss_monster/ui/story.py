"""How a finished game went: the race, its turning point, and a dungeon's best room."""

from collections import Counter
from functools import partial
from typing import Any

from tabletop.core.match import YOU, Match
from tabletop.ui import theme
from tabletop.ui.board import Board
from tabletop.ui.layout import BOTTOM, Box
from tabletop.ui.line_chart import Line, LineChart
from tabletop.ui.story import Highlight, Story, TurningPoint, turning_point
from tabletop.ui.widgets import Ui

from ..model.cards import Family, Kind
from ..model.events import HeroDamaged, HeroDied, HeroEntered
from ..model.places import Zone
from ..model.state import GameState
from ..state import BossState
from ..text.grammar import counted
from . import card_art

COLOURS = (theme.GOLD, theme.BLUE, theme.RED, theme.GREEN, "#c58bf5", theme.WHITE)
Turns = list[tuple[int, GameState]]
"""The table as each turn ended, after the one from which the first began."""


def story(match: Match, seat: int, board: Board[Any]) -> Story:
    turns, winner = _turns(match), match.winners[0]
    scores = [[player.score for player in table.players] for _, table in turns]
    lines = [
        Line(board.name(n), COLOURS[n], [[(turn, table.players[n].score) for turn, table in turns]])
        for n in range(len(match.seats))
    ]
    highlights, marked = [], []
    if point := turning_point(scores, winner):
        highlights.append(_turning_point(turns, point, winner, board))
        marked.append((turns[point.moment][0], scores[point.moment][winner]))
    if best := _best_room(match, seat, board.name(seat)):
        highlights.append(best)
    up = {float(score): str(score) for score in (0, max(map(max, scores)), min(map(min, scores)))}
    across = {float(turn): str(turn) for turn, _ in turns[1:]}
    return Story(LineChart("Souls minus wounds, by turn", lines, across, up, marked), highlights)


def _turns(match: Match) -> Turns:
    states = [*(chapter.state for chapter in match.chapters), match.state]
    *starts, last = (state.table for state in states if isinstance(state, BossState))
    ended = {max(table.turn - 1, 0): table for table in starts} | {max(last.turn, 1): last}
    return list(ended.items())


def _turning_point(turns: Turns, point: TurningPoint, winner: int, board: Board[Any]) -> Highlight:
    (_, before), (turn, after) = turns[point.moment - 1 : point.moment + 1]
    was, now = before.players[winner], after.players[winner]
    souls = now.soul_total - was.soul_total
    wounded = [
        board.does(player.seat, "take")
        for old, player in zip(before.players, after.players, strict=True)
        if player is not now and player.wound_total > old.wound_total
    ]
    if souls > 0:
        deed = f"{board.does(winner, 'win')} {counted(souls, 'soul')}"
    else:
        deed = f"{wounded[0]} a wound" if wounded else f"{board.does(winner, 'hold')} on"
    if not point.for_good:
        outcome = ". No turn does more for the winner."
    elif souls > 0 or not wounded:
        outcome = ", for a lead that lasts to the end."
    else:
        outcome = f". {board.does(winner, 'lead')} from here to the end."
    slain = [hero.kind for hero in now.souls if hero not in was.souls]
    figure = max(slain, key=lambda hero: hero.health, default=now.boss.kind)
    return Highlight(f"Turning point: turn {turn}", deed + outcome, partial(_draw, figure))


def _best_room(match: Match, seat: int, name: str) -> Highlight | None:
    damage: Counter[Kind] = Counter()
    slain: Counter[Kind] = Counter()
    inside: HeroEntered | None = None
    for event in match.events:
        if isinstance(event, HeroEntered):
            inside = event if event.seat == seat else None
        elif inside and isinstance(event, HeroDamaged) and event.source == inside.room:
            damage[inside.room.kind] += event.amount
        elif inside and isinstance(event, HeroDied) and event.hero == inside.hero:
            slain[inside.room.kind] += event.source.zone is Zone.DUNGEON
    if not damage:
        return None
    [(room, dealt)] = damage.most_common(1)
    heroes = f" and slays {counted(slain[room], 'hero')}" if slain[room] else ""
    title = "Your best room" if name == YOU else f"{name}'s best room"
    return Highlight(title, f"{room.name} deals {dealt} damage{heroes}.", partial(_draw, room))


def _draw(kind: Kind, ui: Ui, box: Box) -> None:
    if kind.family is Family.ROOM:
        card_art.draw_scene(ui, kind, box, int(ui.time * 2))
    else:
        card_art.backdrop(ui, "rooms/throne" if kind.family is Family.BOSS else "town", box)
        if not kind.is_back:
            figure = card_art.figure(ui, kind, 2 if kind.family is Family.BOSS else 3)
            ui.place(figure, (box.centerx, box.bottom - 2), BOTTOM)
