"""The Boss Monster table: draws a seat's view, animates events and takes the viewer's input."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import nullcontext

import pygame

from tabletop.bots.rivals import Mood
from tabletop.core.game import Event
from tabletop.core.match import Match
from tabletop.ui import art, theme
from tabletop.ui.animation import HOLD, Script
from tabletop.ui.board import BoardContext
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import Box, Point
from tabletop.ui.story import Story
from tabletop.ui.widgets import Ui

from ..model.events import Declared, HeroDied, HeroWounded, TurnBegan
from ..model.moves import Act, Move
from ..state import BossView
from ..text import puzzles
from ..text.log import describe
from ..text.prompts import move_label, occasion
from . import animations, card_art, decks, dungeons, hand, heroes, prompt, result
from .board_state import BoardState, Cues
from .buttons import draw_responders
from .card_grid import Labels, draw_piles, piles_to_pick_from
from .frame import Frame
from .history import History
from .introductions import draw_introductions, draw_shown
from .options import draw_options, options_of
from .recap_panel import draw_recap, light_up
from .status_panel import Status, draw_status, statuses_of
from .story import story
from .tempo import tempo
from .top_bar import draw_top_bar
from .town import draw_town
from .zoom import draw_zoom


class BossBoard(BoardState):
    def __init__(self, context: BoardContext, view: BossView) -> None:
        super().__init__(context, view)
        self.history = History(self)
        self.shrink = 3 / 4 if len(view.table.players) > 2 else 5 / 6
        self._preloading = art.preparing(card_art.needed_for(view.table))
        self.statuses: list[Status] = []
        self._turn_seconds = 0.0
        """How long this turn's animations have taken so far."""
        self._choice_step: Hashable = None
        self._resting_at: Hashable = None
        """Where the pointer or the focus was left as that step began."""
        self._pointing = False
        """It has moved since. Until then no card is zoomed, as that would cover the recap."""

    def reset(self) -> None:
        self.cues = Cues()
        self.choosing.forget()
        self.choosing.queued.clear()
        self.auto_pass.reset()
        self._resting_at, self._pointing = None, False

    def cancel(self) -> bool:
        return self.choosing.back_out()

    def prepare_auto_pass(self, view: BossView) -> Iterator[None]:
        return self.auto_pass.prepare(view)

    def auto_move(self, view: BossView) -> Move | None:
        return self.choosing.queued_move(view) or self.auto_pass.move(view)

    def label(self, move: Move, view: BossView) -> str:
        return move_label(view.table, move, self.names)

    def moods(self, event: Event) -> list[tuple[int, Mood]]:
        match event:
            case Declared(seat=seat):
                return [(seat, Mood.ACTING)]
            case HeroDied(seat=seat):
                return [(seat, Mood.PLEASED)]
            case HeroWounded(seat=seat):
                return [(seat, Mood.HURT)]
        return []

    def speaks_from(self, seat: int) -> Point:
        """Over the foot of the status panel, where the bubble hides no card."""
        return self.layout.rows[seat].status.move(-22, -56).bottomright

    def occasion(self, view: BossView) -> str:
        return occasion(view.table, view.seat or 0)

    def declines(self, move: Move) -> bool:
        return move.act is Act.PASS

    def goal_in_words(self, goal: str) -> str:
        return puzzles.goal_in_words(self.view.table, goal)

    def nudge(self, move: Move) -> str:
        return puzzles.nudge(move)

    def hand_box(self, window: Box) -> Box:
        return self.layout.hand

    def prompt_box(self, window: Box) -> Box:
        return self.layout.prompt

    @property
    def catching_up(self) -> bool:
        return bool(self.forecast.late or self.history.lines.late)

    @property
    def covers_hand(self) -> bool:
        return bool(self.auto_pass.offered)

    def draw_result(self, ui: Ui, box: Box, winners: Sequence[int]) -> None:
        result.draw_result(ui, box, self.view.table, self.context.seats, winners)

    def story(self, match: Match, seat: int) -> Story:
        return story(match, seat, self)

    def opening(self) -> Script:
        return animations.opening(self)

    def perform(self, event: Event, after: BossView) -> Script:
        if isinstance(event, TurnBegan):
            self._turn_seconds = 0
        self.tempo = tempo(after.table, self._turn_seconds)
        if said := describe(event, self.names):
            self.cues.news = said[0]
        for wait in animations.animate(self, event, after):
            self._turn_seconds += 0 if wait == HOLD else wait / self.tempo
            yield wait

    def draw(self, ui: Ui) -> None:
        if ui.box != self.layout.window:
            self.lay_out(ui.box)
            self.motion.finish()
        piles = piles_to_pick_from(self.view) if self.choosing.moves else ()
        interactive = not piles or self.choosing.peeking
        self._follow_choice(ui)
        if self.cues.introduced is not None or self.choosing.moves:
            next(self._preloading, None)
        frame = Frame(ui, self, interactive=interactive)
        self._draw_table(frame)
        no_room = frame.wide_hand or self.context.open_play
        line = None if no_room else draw_recap(frame, self.history)
        if not interactive:
            ui.panel(self.layout.upper, theme.DARK)
            box = self.layout.upper.inflate(-16, -16)
            captions = self.cached("captions", frame.fate_captions)
            labels = Labels(frame.table, frame.names, captions)
            frame.hovered = draw_piles(ui, box, piles, labels, self.choosing)
        _draw_hand_or_options(frame)
        prompt.draw_prompt(frame, can_peek=bool(piles))
        frame.draw_overlays()
        decks.draw_pending(frame)
        if self.cues.introduced is not None:
            draw_introductions(frame)
        if self.cues.shown:
            draw_shown(frame)
        if interactive:
            self.effects.draw(ui)
        # While the opening hand takes the hint's usual place, the dungeons are still empty.
        dungeons_corner = self.layout.log.move_to(bottomleft=self.layout.dungeons.bottomleft)
        self.context.draw_hint(ui, dungeons_corner if self.wide_hand else self.layout.log)
        if self._pointing and ui.controls.dragged is None:
            if line:
                light_up(frame, line)
            elif frame.hovered:
                draw_zoom(frame, frame.hovered)

    def _follow_choice(self, ui: Ui) -> None:
        """At each step of a choice, sends the keyboard's focus to what can now be picked."""
        choosing, controls = self.choosing, ui.controls
        step = choosing.selected, choosing.awaits_button, tuple(choosing.moves), choosing.peeking
        if step != self._choice_step:
            self._choice_step, self._resting_at, self._pointing = step, None, False
            if controls.by_keyboard and choosing.moves:
                controls.focus = None
        at = controls.focus if controls.by_keyboard else controls.pointer
        self._resting_at = self._resting_at or at
        self._pointing |= at != self._resting_at

    def _draw_table(self, frame: Frame) -> None:
        ui, seating = frame.ui, self.layout.seating
        key = "table", seating.players, seating.slots, frame.wide_hand
        ui.place(ui.cached(key, ui.box.size, self._paint_background, opaque=True), ui.box.center)
        if not self.forecast.late:
            self.statuses = statuses_of(frame)
        for player, status in zip(frame.table.players, self.statuses, strict=True):
            with (
                ui.clipped(frame.layout.space_of(player.seat))
                if frame.layout.sliding
                else nullcontext()
            ):
                dungeons.draw_dungeon(frame, player)
                draw_status(frame, player, status)
        draw_town(frame)
        heroes.draw_heroes(frame)
        decks.draw_decks(frame)
        draw_top_bar(ui, self)
        if self.context.open_play:
            box = Box(self.layout.bar.right - 284, 4, 66, theme.BAR - 8)
            ui.button(box, "Log", self.history.open_log, hotkeys=(pygame.K_l,), style=theme.LABEL)
        frame.draw_overlays()

    def _paint_background(self, canvas: Canvas) -> None:
        layout, tile = self.layout, canvas.art(card_art.asset("cavern"))
        for x in range(0, canvas.surface.width, tile.width):
            for y in range(0, canvas.surface.height, tile.height):
                canvas.surface.blit(tile, (x, y))
        canvas.fill(layout.bar, theme.OUTLINE)
        for box in [layout.town, layout.decks] + [layout.log] * (not self.wide_hand):
            canvas.panel(box, theme.DARK)
        # Rows that change size cannot be part of the background.
        for row in () if layout.crowded else layout.rows.values():
            dungeons.paint_level(canvas, row)


def _draw_hand_or_options(frame: Frame) -> None:
    if frame.board.auto_pass.offered:
        draw_responders(frame)
    options = options_of(frame)
    if options and not frame.choosing.peeking and frame.ui.controls.dragged is None:
        draw_options(frame, options)
    else:
        hand.draw_hand(frame)
