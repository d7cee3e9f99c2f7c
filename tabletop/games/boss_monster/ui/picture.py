"""Draws the Boss Monster table as it stands, and takes the viewer's input."""

from abc import ABC
from collections.abc import Hashable, Iterator, Sequence
from functools import partial

import pygame

from tabletop.ui import art, theme
from tabletop.ui.board import Board, BoardContext
from tabletop.ui.canvas import DESIGN_SIZE, Canvas
from tabletop.ui.layout import CENTRE, Box, Point, cut_left
from tabletop.ui.widgets import Ui

from ..analysis.forecast import Forecast
from ..model.cards import Phase
from ..model.moves import Move, Shown
from ..state import BossView
from . import dungeons, hand, heroes, prompt, result, scenery, status, wording
from .auto_pass import AutoPass
from .buttons import draw_volunteers
from .choosing import Choosing
from .frame import Cues, Frame, has_wide_hand
from .hover_preview import outlook, pointed_at
from .layout import Layout
from .log import Log
from .tray import PileDialog, draw_tray, laid_out
from .wording import Names
from .zoom import draw_zoom

_PHASES = (Phase.BEGINNING, Phase.BUILD, Phase.BAIT, Phase.ADVENTURE, Phase.END)


class BossPicture(Board[BossView], ABC):
    def __init__(self, context: BoardContext, view: BossView) -> None:
        super().__init__(context, view)
        self.choosing, self.auto_pass = Choosing(context, lambda: self.view), AutoPass(context)
        self.log, self.cues = Log(), Cues()
        self.standings: dict[int, status.Standing] = {}
        """What each status panel last showed."""
        self._outlooks: dict[Move | None, Forecast] = {}
        self._worked_out: dict[Hashable, object] = {}
        self._preparing = art.preparing(scenery.needed_for(view.table))
        self._step: Hashable = None
        self._resting_at: Point | None = None
        """Where the last click left the pointer, which does not count as pointing."""
        self.layout = self._lay_out(Box((0, 0), DESIGN_SIZE))

    def reset(self) -> None:
        self.cues = Cues()
        self.choosing.forget()
        self.auto_pass.reset()

    def show(self, view: BossView) -> None:
        if view is not self.view:
            self.view, self._outlooks, self._worked_out = view, {}, {}

    def cancel(self) -> bool:
        return self.choosing.back_out()

    def weigh(self, view: BossView) -> Iterator[None]:
        return self.auto_pass.weigh(view)

    def unasked(self, view: BossView) -> Move | None:
        return self.auto_pass.unasked(view)

    def worth_returning_to(self, view: BossView) -> bool:
        return self.auto_pass.worth_returning_to(view)

    def label(self, move: Move, view: BossView) -> str:
        return wording.label(move, view.table, self.names)

    def hand_box(self, window: Box) -> Box:
        return self.layout.hand

    def prompt_box(self, window: Box) -> Box:
        return self.layout.prompt

    def hint_corner(self, window: Box, size: Point) -> Point:
        if has_wide_hand(self.view):
            return self.layout.dungeons.left, self.layout.dungeons.bottom - size[1]
        return self.layout.log.right - size[0], self.layout.log.bottom - size[1]

    @property
    def covers_hand(self) -> bool:
        return bool(self.auto_pass.offered)

    @property
    def names(self) -> Names:
        players, people = self.view.table.players, self.auto_pass.people
        bosses = tuple(self.name(p.seat) if p.boss.hidden else str(p.boss) for p in players)
        return Names(bosses, min(people) if len(people) == 1 else None)

    def name(self, seat: int) -> str:
        boss, sitter = self.view.table.players[seat].boss, self.context.seats[seat]
        return str(boss) if sitter.bot and not boss.hidden else sitter.name

    def draw_result(self, ui: Ui, box: Box, winners: Sequence[int]) -> None:
        result.draw_result(ui, box, self.view.table, self.context.seats)

    def draw(self, ui: Ui) -> None:
        if ui.box != self.layout.window:
            self.layout = self._lay_out(ui.box)
            self.motion.finish()
        tray = laid_out(self.view) if self.choosing.moves else ()
        frame = self._frame(ui, live=not tray or self.choosing.peeking)
        key, paint = (self.layout.key, frame.wide_hand), partial(self._paint_ground, frame)
        ui.place(ui.cached(key, ui.box.size, paint, opaque=True), ui.box.center)
        if self.cues.introduced is not None or self.choosing.moves:
            next(self._preparing, None)
        for player in frame.table.players:
            dungeons.draw_dungeon(frame, player)
            self.standings[player.seat] = status.draw_status(
                frame, player, self.context.seats[player.seat]
            )
        heroes.draw_town(frame)
        heroes.draw_heroes(frame)
        hand.draw_decks(frame)
        self.log.follow(self.context.past(), frame.names)
        if not frame.wide_hand:
            self.log.draw(ui, self.layout.log)
        self._draw_bar(ui)
        _draw_marks(frame)
        if not frame.live:
            self._draw_tray(frame, tray)
        if self.auto_pass.offered:
            draw_volunteers(frame, self.auto_pass)
        hand.draw_hand(frame)
        prompt.draw_prompt(frame, self.auto_pass, tray=bool(tray))
        _draw_marks(frame)
        hand.draw_pending(frame)
        if self.cues.introduced is not None:
            result.draw_introductions(frame, self.context.seats)
        if frame.live:
            self.effects.draw(ui)
        pointing = ui.controls.by_keyboard or ui.controls.pointer != self._resting_at
        if frame.looked_at and pointing and ui.controls.dragged is None:
            draw_zoom(frame, frame.looked_at)

    def _paint_ground(self, frame: Frame, canvas: Canvas) -> None:
        layout, tile = self.layout, canvas.art(scenery.named("cavern"))
        for x in range(0, canvas.surface.width, tile.width):
            for y in range(0, canvas.surface.height, tile.height):
                canvas.surface.blit(tile, (x, y))
        canvas.fill(layout.bar, theme.OUTLINE)
        for box in (layout.town, layout.decks):
            canvas.panel(box, theme.DARK)
        if not frame.wide_hand:
            canvas.panel(layout.log, theme.DARK)
        for row in layout.rows.values():
            dungeons.paint_level(canvas, row)

    def _lay_out(self, window: Box) -> Layout:
        table = self.view.table
        slots = max(table.rules.max_rooms, *(len(player.dungeon) for player in table.players))
        return Layout(window, len(table.players), min(self.auto_pass.people, default=0), slots)

    def _frame(self, ui: Ui, *, live: bool) -> Frame:
        # Each step of a choice sends the keyboard's focus to what can now be picked.
        step = self.choosing.selected, tuple(self.choosing.moves), live
        if step != self._step and ui.controls.by_keyboard and self.choosing.moves:
            ui.controls.focus = None
        if step != self._step:
            self._step, self._resting_at = step, ui.controls.pointer
        supposed = pointed_at(self.view, self.choosing, ui.controls.focus)
        if supposed not in self._outlooks:
            self._outlooks[supposed] = outlook(self.view, supposed)
        return Frame(
            ui=ui,
            view=self.view,
            layout=self.layout,
            motion=self.motion,
            choosing=self.choosing,
            cues=self.cues,
            names=self.names,
            outlook=self._outlooks[supposed],
            look_through=self._look_through,
            worked_out=self._worked_out,
            live=live,
            supposed=supposed,
        )

    def _draw_tray(self, frame: Frame, tray: Sequence[Shown]) -> None:
        ui, box, choosing = frame.ui, self.layout.upper, self.choosing
        ui.panel(box, theme.DARK)
        inside = box.inflate(-16, -16)
        suggested = str(self.context.suggested or "")
        frame.looked_at = draw_tray(
            ui, inside, tray, frame.names, choosing.moves, choosing.play, suggested
        )

    def _look_through(self, title: str, shown: Sequence[Shown]) -> None:
        self.context.app.push(PileDialog(self.context.app, title, shown, self.names))

    def _draw_bar(self, ui: Ui) -> None:
        table, bar, settings = self.view.table, self.layout.bar.copy(), self.context.app.settings
        bar = bar.inflate(-24, -10)
        ui.text(f"Turn {table.turn}" if table.turn else "Set-up", cut_left(bar, 164), theme.STRONG)
        cells = {phase: cut_left(bar, 104, 2) for phase in _PHASES}
        if current := cells.get(table.phase):
            x = self.motion.number("phase", current.x, 0.25)
            ui.panel(Box(x, current.y, current.w, current.h), theme.CHOSEN)
        for phase, cell in cells.items():
            ink = theme.WHITE if phase is table.phase else theme.FAINT
            ui.text(phase.capitalize(), cell, theme.LABEL.tinted(ink), CENTRE)
        if self.context.live:
            on = settings.always_stop
            ui.button(
                Box(self.layout.bar.right - 520, 4, 150, theme.BAR - 8),
                f"Always stop: {'on' if on else 'off'}",
                partial(setattr, settings, "always_stop", not on),
                key="Always stop",
                hotkeys=(pygame.K_a,),
                chosen=on,
                style=theme.LABEL,
            )


def _draw_marks(frame: Frame) -> None:
    for mark in frame.marks:
        mark()
    frame.marks.clear()
