"""The Slime table: draws a seat's view, animates events and takes the viewer's input."""

from collections.abc import Sequence
from functools import partial

import pygame

from tabletop.bots.rivals import Mood
from tabletop.core.game import Event
from tabletop.core.match import Match
from tabletop.ui import theme
from tabletop.ui.animation import Script
from tabletop.ui.layout import CENTRE, Box, Point, around, cut_left, cut_top, rows
from tabletop.ui.story import Story
from tabletop.ui.widgets import Ui

from .. import text
from ..cards import Card
from ..events import Counted, Taken
from ..state import SlimeView
from . import animations, count, hand, log, pile_dialog, result
from .avatars import mood_of
from .board_state import BoardState
from .card_grid import draw_grid
from .gauge import draw_gauge
from .recap import draw_recap
from .seats import draw_face_up_hands, draw_seat, portrait_box
from .story import story
from .trick import draw_trick


class SlimeBoard(BoardState):
    warns_of_a_lost_puzzle = True

    def opening(self) -> Script:
        return animations.deal(self, self.view)

    def perform(self, event: Event, after: SlimeView) -> Script:
        return animations.animate(self, event, after)

    def label(self, move: Card, view: SlimeView) -> str:
        return move.name.capitalize()

    def moods(self, event: Event) -> list[tuple[int, Mood]]:
        if isinstance(event, Counted):
            moods = (mood_of(title, self.view.rules) for title in event.count.titles)
            return [(seat, mood) for seat, mood in enumerate(moods) if mood]
        return [(event.round.taker, Mood.ACTING)] if isinstance(event, Taken) else []

    def speaks_from(self, seat: int) -> Point:
        return portrait_box(self, seat).midbottom

    def goal_in_words(self, goal: str) -> str:
        detail = "This is the last game. Once its titles are scored, you need the most points."
        return f"Win the match alone.\n{detail}"

    def nudge(self, move: Card) -> str:
        return f"Your next card should be {move.colour}."

    def hand_box(self, window: Box) -> Box:
        return self.layout.hand.inflate(16, 26)

    def prompt_box(self, window: Box) -> Box:
        prompt = self.layout.prompt
        return prompt if self.counted is None else around(self.layout.hand.center, *prompt.size)

    @property
    def covers_hand(self) -> bool:
        return self.counted is not None

    def draw_result(self, ui: Ui, box: Box, winners: Sequence[int]) -> None:
        result.draw_result(ui, box, self.view, self.context.seats, winners)

    def story(self, match: Match, seat: int) -> Story:
        return story(match, seat, self)

    def draw(self, ui: Ui) -> None:
        if ui.box != self.layout.window:
            self.lay_out(ui.box, self.layout.own_seat)
            self.motion.finish()
        if self.context.asking:
            next(self._preloading, None)
        ui.backdrop("slime/glade")
        self._draw_bar(ui)
        for seat in range(self.view.players):
            draw_seat(ui, self, seat)
        if self.counted is None:
            self._draw_round(ui)
        else:
            count.draw_count(ui, self)
        self.effects.draw(ui)
        self.context.draw_hint(ui, self.layout.goal if self.context.open_play else self.layout.hint)

    def _draw_bar(self, ui: Ui) -> None:
        view, bar = self.view, Box(0, 0, ui.box.w, theme.BAR)
        ui.fill(bar, theme.OUTLINE)
        done = self.rounds_taken
        total = done + max(view.hand_sizes) + (len(view.trick) == view.players)
        words = f"Game {view.game} of {view.rules.games}"
        if total:
            words += f"  ·  Round {min(done + 1, total)} of {total}"
        ui.text(words, cut_left(bar.move(14, 0), 300), theme.STRONG)
        goal = text.goal(view.rules)
        ui.text(goal, around(bar.center, 540, bar.h), theme.BODY.tinted(theme.SOFT), CENTRE)

    def _draw_round(self, ui: Ui) -> None:
        view, layout, own = self.view, self.layout, self.layout.own_seat
        detail, preview = text.round_so_far(view.trick), None
        if (hovered := hand.add_controls(ui, self)) and self.context.asking:
            trick = *view.trick, hovered
            detail, preview = text.consequence(trick, view.sizes_in_play_order, view.rules)
        draw_trick(ui, self)
        self._draw_prompt(ui, detail)
        if self.knows_size(own):
            size = self.motion.number(("size", own), view.sizes[own])
            draw_gauge(ui, layout.gauge, size, view.rules, self.inks[own], preview)
        self._draw_buttons(ui)
        if self.context.open_play:
            draw_face_up_hands(ui, self)
            count.draw_titles(ui, layout.recap, view.rules)
        # A replay that shows every hand needs the corners for them.
        if not view.open_hands:
            if self.context.app.settings.card_grid:
                draw_grid(ui, self)
            draw_recap(ui, self)
        hand.draw_hand(ui, self)

    def _draw_buttons(self, ui: Ui) -> None:
        settings, (pile, history, grid) = self.context.app.settings, rows(self.layout.buttons, 3, 6)
        show = partial(pile_dialog.show_own_pile, self) if self.view.seat is not None else None
        ui.button(pile, "Your pile", show, hotkeys=(pygame.K_w,), style=theme.LABEL)
        show = partial(log.show_log, self)
        ui.button(history, "Log", show, hotkeys=(pygame.K_l,), style=theme.LABEL)
        if self.context.open_play:
            return
        on = settings.card_grid
        toggle = partial(setattr, settings, "card_grid", not on)
        ui.button(grid, "Card grid", toggle, hotkeys=(pygame.K_g,), chosen=on, style=theme.LABEL)

    def _draw_prompt(self, ui: Ui, detail: str) -> None:
        view, box = self.view, self.layout.prompt
        ui.panel(box, theme.GLASS)
        words = self.news or self.context.status
        if self.context.asking and view.prompt:
            ui.frame(box, theme.GOLD)
            words = f"Your turn. {view.prompt.text}"
        elif not words and len(view.trick) < view.players:
            words = f"{self.name(view.play_order[len(view.trick)])} to play…"
        box = box.inflate(-24, -8)
        ui.text(words, cut_top(box, 25), theme.STRONG, CENTRE)
        ui.text(detail, box, theme.Style(16, theme.PAPER), CENTRE)
