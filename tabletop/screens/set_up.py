"""Choosing the seats and rule options of a new match."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import pygame

from tabletop.bots.rivals import Rival, rival_named
from tabletop.cardfiles.standard import has_custom_cards
from tabletop.core.errors import BadInput, listed
from tabletop.core.game import Game
from tabletop.core.match import Match, Seat, people_in
from tabletop.games import listing
from tabletop.screens.card_faults import with_game
from tabletop.screens.card_folder import open_card_folder, warn_of_oversights
from tabletop.screens.game_ui import ui_of
from tabletop.screens.match import lesson
from tabletop.screens.match.hosting import start
from tabletop.screens.pack_choice import PackChoice
from tabletop.screens.rival_choice import RivalChoice
from tabletop.screens.seating import USUAL_BOT, named, short_seed, usual_seats
from tabletop.solo import rating
from tabletop.storage import progress
from tabletop.storage.files import LONGEST_NAME
from tabletop.storage.settings import SetUp
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.board import SetUpContext
from tabletop.ui.document import Document
from tabletop.ui.layout import (
    TOP_LEFT,
    Box,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from tabletop.ui.portraits import draw_portrait
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui

_LEVELS = (
    "Random plays anything. Easy is careless. Normal has a plan.\n"
    "Hard thinks ahead. Master taught itself. None of them peeks."
)


def show(app: App, name: str) -> None:
    warn_of_oversights(app, name)
    with_game(app, name, lambda game: app.push(SetUpScreen(app, game)))


class SetUpScreen(Scene):
    start_label = "Start"
    added_seat = Seat("", USUAL_BOT)
    remembered_as = "{}"
    """Its key in the settings, given the game's name."""
    new_seed = staticmethod(short_seed)
    suggests = True
    """It offers rivals to match the player's rating."""

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.packs = PackChoice(app, game)
        self.from_files = self.game = self.packs.game
        self.custom = has_custom_cards(self.game)
        self.rating = rating.current(progress.load(app.notify), game.name)
        self.rules: dict[str, object] = {}
        """The options chosen here that differ from the card files."""
        self._knock_on = ""
        """What the last change of seats did to the sets, or the other way about."""
        self.seats = usual_seats(ui_of(game.name).usual_players, self.added_seat)
        if last := app.settings.set_ups.get(self.remembered_as.format(game.name)):
            self._restore_rules(last.rules)
            known = all(seat.bot in (None, *game.bots) for seat in last.seats)
            if known and len(last.seats) in self.game.seat_counts:
                self.seats = list(last.seats)

    def draw(self, ui: Ui) -> None:
        box = ui.page(listing(self.game.name).title, 1160, 650)
        back, rules, learn, begin = columns(cut_bottom(box, 50, 16), 4)
        left = cut_left(box, 610, 28)
        packs = ui.labelled(cut_bottom(left, 42, 10), "Card packs", 202)
        self._draw_seats(ui, left)
        self.packs.draw(ui, packs, self._use_packs)
        self._draw_cards(ui, cut_bottom(box, 104, 10))
        context = SetUpContext(self.app, self.game, named(self.seats), self._change_rules)
        ui_of(self.game.name).draw_options(ui, box, context)
        ui.button(back, "Back", self.close)
        ui.button(rules, "Rules", self._show_rules, hotkeys=(pygame.K_r,))
        teach = partial(lesson.show, self.app, self.game.name, self._start)
        ui.button(learn, "Learn to play", teach)
        ui.button(begin, self.start_label, self._start, primary=True)

    def _draw_seats(self, ui: Ui, box: Box) -> None:
        counts = {count: str(count) for count in (*self.game.seat_counts, *self._more_seats)}
        row = ui.labelled(cut_top(box, 42, 16), "Players", 202)
        ui.choice(row, "players", counts, len(self.seats), self._set_players)
        for number, seat in enumerate(self.seats):
            row = cut_top(box, 40, 6) if self.seats[4:] else cut_top(box, 46, 10)
            icon = cut_left(row, 30, 4).center
            if rival := rival_named(seat.rival):
                draw_portrait(ui, rival, around((icon[0] - 4, icon[1]), 32, 32))
            else:
                ui.sprite("icons/bot" if seat.bot else "icons/person", icon)
            self._draw_seat(ui, row, number)
        style = theme.NOTE.tinted(theme.GOLD) if self._knock_on else theme.NOTE
        ui.text(self._knock_on or self._note, cut_top(box, 26), style)
        if self.suggests and len(people_in(self.seats)) == 1:
            self._draw_suggestion(ui, cut_top(box, 32))
        ui.text(_LEVELS, box, theme.NOTE, (0, 1))

    def _draw_suggestion(self, ui: Ui, row: Box) -> None:
        fair = rating.fair_rivals(self.game.name, self.rating, len(self.seats) - 1, self.game.bots)
        seated_already = Counter(fair) == Counter(seat.bot for seat in self.seats if seat.bot)
        action = None if seated_already else partial(self._set_levels, fair)
        ui.button(cut_right(row, 150, 8), "Match my rating", action, style=theme.LABEL)
        bots = (f"{n} {level} bot{'s' * (n > 1)}" for level, n in Counter(fair).items())
        words = f"Fair at your rating of {self.rating}: {listed(bots, 'and')}."
        ui.text(words, row, theme.NOTE.tinted(theme.WHITE))

    def _set_levels(self, levels: Sequence[str]) -> None:
        bots = [number for number, seat in enumerate(self.seats) if seat.bot]
        for number, level in zip(bots, levels, strict=True):
            self._set_role(number, level)

    def _draw_seat(self, ui: Ui, row: Box, number: int) -> None:
        seat, shown, name = self.seats[number], named(self.seats)[number], cut_left(row, 168, 8)
        if seat.bot:
            pick = partial(self._offer_rivals, number)
            ui.button(name, shown.name, pick, key=("rival", number), style=theme.LABEL)
        else:
            key, rename = ("name", number), partial(self._rename, number)
            ui.field(name, key, seat.name, rename, hint=shown.name, longest=LONGEST_NAME)
        choose = partial(self._set_role, number)
        ui.choice(row, ("seat", number), self._roles("Person"), seat.bot, choose)

    def _roles(self, person: str) -> dict[str | None, str]:
        return {None: person} | {level: level.capitalize() for level in self.game.bots}

    @property
    def _note(self) -> str:
        people = sum(seat.bot is None for seat in self.seats)
        return {
            0: "With no person seated, you watch the bots play.",
            1: "Press a bot's name to pick a rival. Make it a Person to play with a friend here.",
        }.get(people, "A curtain hides each hand until its owner is ready.")

    def _draw_cards(self, ui: Ui, box: Box) -> None:
        box = ui.panel(box, theme.DARK, (12, 10))
        top = cut_top(box, 34, 4)
        opener = partial(open_card_folder, self.app, self.game.name)
        ui.button(cut_right(top, 150, 6), "Open card folder", opener, style=theme.LABEL)
        ui.button(cut_right(top, 90, 6), "Reload", self._reload, style=theme.LABEL)
        ui.text("Your cards" if self.custom else "Standard cards", top, theme.STRONG)
        ui.text(self.game.describe(), box, theme.Style(15), TOP_LEFT)

    @property
    def _more_seats(self) -> Mapping[int, Mapping[str, object]]:
        return ui_of(self.game.name).more_seats(self.game)

    def _set_players(self, count: int) -> None:
        before, self._knock_on = self._sets, ""
        if needed := self._more_seats.get(count):
            self._change_rules(needed)
        if added := listed([title for title in self._sets if title not in before], "and"):
            self._knock_on = f"{count} players need {added}, so it has been added."
        count = min(count, self.game.seat_counts[-1])
        self.seats = (self.seats + [self.added_seat] * count)[:count]

    @property
    def _sets(self) -> list[str]:
        titles = listing(self.game.name).sets
        return [titles[name] for name in self.game.rules.model_dump(mode="json").get("sets", ())]

    def _fit_seats(self) -> None:
        self._knock_on = ""
        if len(self.seats) > (most := self.game.seat_counts[-1]):
            self.seats = self.seats[:most]
            self._knock_on = (
                f"These sets are for up to {most} players, so the last seats have gone."
            )

    def _set_role(self, number: int, level: str | None) -> None:
        seat = self.seats[number]
        self.seats[number] = Seat("") if seat.rival and not level else replace(seat, bot=level)

    def _offer_rivals(self, number: int) -> None:
        choose = partial(self._set_rival, number)
        self.app.push(RivalChoice(self.app, self.game.name, self.seats, choose))

    def _set_rival(self, number: int, rival: Rival | None) -> None:
        """A rival who sat elsewhere moves here."""
        level = self.seats[number].bot or USUAL_BOT
        self.seats = [Seat("", s.bot) if rival and s.rival == rival.id else s for s in self.seats]
        self.seats[number] = rival.seated(level) if rival else Seat("", level)

    def _rename(self, number: int, name: str) -> None:
        self.seats[number] = replace(self.seats[number], name=name)

    def _choose_rules(self, chosen: Mapping[str, object]) -> None:
        self.game = self.game.with_rules(chosen)
        usual, now = (game.rules.model_dump(mode="json") for game in (self.from_files, self.game))
        self.rules = {option: value for option, value in now.items() if value != usual[option]}

    def _change_rules(self, chosen: Mapping[str, object]) -> None:
        """Drops any earlier choice that no longer fits, such as a boss of a set now left out."""
        try:
            self._choose_rules(chosen)
        except BadInput:
            earlier, self.game = self.rules, self.from_files
            self._restore_rules({**earlier, **chosen})
        self._fit_seats()

    def _restore_rules(self, chosen: Mapping[str, object]) -> None:
        """All that still fit the cards: a picked boss may have gone."""
        for option, value in chosen.items():
            with suppress(BadInput):
                self._choose_rules({option: value})

    def _use_packs(self, game: Game) -> None:
        self.from_files = self.game = game
        self.custom = has_custom_cards(game)
        chosen, self.rules = self.rules, {}
        self._restore_rules(chosen)
        self._fit_seats()

    def _show_rules(self) -> None:
        self.app.push(Document(self.app, self.game.name))

    def _remember(self) -> None:
        key = self.remembered_as.format(self.game.name)
        self.app.settings.set_ups[key] = SetUp(tuple(self.seats), self.rules)

    def _reload(self) -> None:
        self._remember()
        self.close()
        show(self.app, self.game.name)

    def _start(self) -> None:
        self._remember()
        self.close()
        if any(
            file.path for file in self.game.files.values() if file.name in self.game.player_files
        ):
            # The files are read again, as they may have been edited while this screen was open.
            with_game(self.app, self.game.name, self.deal)
        else:
            self.deal(self.game)

    def deal(self, game: Game) -> None:
        try:
            game = self.packs.added_to(game)
            match = Match(game.with_rules(self.rules), named(self.seats), self.new_seed())
        except BadInput as error:
            self.app.push(self)
            self.app.notify(str(error))
        else:
            self._begin(match)

    def _begin(self, match: Match) -> None:
        start(self.app, match)
