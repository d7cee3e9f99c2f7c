"""Animates heroes as they arrive, walk, take damage, die and wound a boss."""

from tabletop.core.game import Event
from tabletop.ui import theme
from tabletop.ui.animation import Script
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import BOTTOM, Point
from tabletop.ui.tween import Pose

from ..model import events
from ..model.cards import Card
from ..model.places import HERO_DECKS, Place, Zone
from ..state import BossView
from ..text.grammar import counted
from . import heroes
from .board_state import BoardState
from .card_art import figure
from .special_effects import flash, float_sprite, locate


def animate_hero(board: BoardState, event: Event, after: BossView) -> Script:
    match event:
        case events.HeroArrived(hero, source):
            board.motion.launch(("hero", hero.id), Pose(*board.at(source), 2))
            board.show(after, "hero")
            yield 0.16
        case events.HeroBaited(_, seat) if seat is not None:
            board.show(after, "step")
            yield 0.24
        case events.HeroEntered():
            board.show(after, "step")
            yield heroes.PACE
        case events.HeroSkipped(hero, seat, stack):
            yield from _skip(board, hero, board.at(Place(Zone.DUNGEON, seat, stack)), after)
        case events.HeroDied(hero, seat, source):
            at = board.at(source) if source.zone in HERO_DECKS else locate(board, hero)
            yield from _die(board, hero, at, seat, after)
        case events.HeroWounded(hero, seat):
            yield from _wound(board, hero, seat, after)
        case events.HeroSent(hero, _, Place(Zone.WOUNDS, int(seat))):
            yield from _take_wound(board, hero, seat, after)
        case events.HeroSent(hero, source, _):
            start = board.motion.where(("hero", hero.id)) or Pose(*board.at(source), 2)
            board.motion.launch(("hero", hero.id), start)
            flash(board, "poof", (start.x, start.y - 26), 0.35)
            board.show(after)
            yield 0.45


def animate_health(board: BoardState, event: Event, after: BossView) -> Script:
    match event:
        case events.HeroDamaged(hero, amount):
            yield from _hurt(board, hero, amount, after)
        case events.HeroHealed(hero, amount):
            board.show(after, "ability")
            board.effects.burst(at := locate(board, hero), (theme.GOOD, theme.WHITE), 14, 50)
            board.effects.say(f"+{amount}", (at[0] + 40, at[1] + 10), theme.GOOD, 26)
            yield 0.35


def _hurt(board: BoardState, hero: Card, amount: int, after: BossView) -> Script:
    board.show(after)
    at = locate(board, hero)
    board.sound("hit")
    board.cues.flinching = hero
    flash(board, "slash", at, 0.2)
    board.effects.say(f"-{amount}", (at[0] + 40, at[1] + 10), theme.RED, 26)
    yield 0.2
    board.cues.flinching = None


def _skip(board: BoardState, hero: Card, room: Point, after: BossView) -> Script:
    """It leaps over the room."""
    start = board.motion.where(("hero", hero.id)) or Pose(*room, 2)
    end = start._replace(x=room[0] + 50)

    def leap(canvas: Canvas, t: float) -> None:
        feet = start.toward(end, t).x, start.y - 150 * t * (1 - t)
        canvas.place(figure(canvas, hero.kind, round(start.size), 1), feet, BOTTOM)

    board.sound("step")
    board.cues.in_flight = {hero}
    board.effects.add_moving(leap, 0.4)
    board.effects.say("Skipped", room, theme.WHITE, 18)
    yield 0.4
    board.cues.in_flight = set()
    board.show(after)
    board.motion.launch(("hero", hero.id), end)


def _die(board: BoardState, hero: Card, at: Point, seat: int, after: BossView) -> Script:
    boss = locate(board, seat)
    board.cues.in_flight = {hero}
    board.sound("soul")
    flash(board, "poof", at, 0.35)
    for soul in range(hero.kind.souls):
        float_sprite(board, "soul", (at[0] - 30 * soul, at[1]), boss, 0.5, 3)
    yield 0.5
    board.cues.in_flight = set()
    board.show(after)
    board.motion.launch(("boss", seat), Pose(0, -16))
    board.effects.burst(boss, (theme.ICE, theme.WHITE), 14, 70)
    board.effects.say(f"+{counted(hero.kind.souls, 'soul')}", boss, theme.ICE, 20)


def _wound(board: BoardState, hero: Card, seat: int, after: BossView) -> Script:
    row = board.layout.rows[seat]
    start = board.motion.where(("hero", hero.id)) or Pose(*row.queue(1)[0])
    end = Pose(row.throne.x + 8, row.floor)

    def charge(canvas: Canvas, t: float) -> None:
        sprite = figure(canvas, hero.kind, row.zoom, 1 + int(t * 6) % 3)
        feet = start.toward(end, min(1, 2 * t)).at
        canvas.place(sprite, feet, BOTTOM, alpha=min(1, 4 - 4 * t))

    board.cues.in_flight = {hero}
    board.effects.add_moving(charge, 0.6)
    yield 0.3
    board.cues.in_flight = set()
    yield from _take_wound(board, hero, seat, after)


def _take_wound(board: BoardState, hero: Card, seat: int, after: BossView) -> Script:
    boss = locate(board, seat)
    board.show(after, "wound")
    board.motion.launch(("boss", seat), Pose(22, 0))
    flash(board, "slash", boss, 0.3, 4)
    board.effects.burst(boss, (theme.RED, "#cf3440"), 24, 90)
    board.effects.say(f"+{counted(hero.kind.souls, 'wound')}", boss, theme.BAD, 20)
    yield 0.4
