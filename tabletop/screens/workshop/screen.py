"""The workshop's main screen: every card of a game, redrawn whenever its file is saved."""

from collections.abc import Sequence
from functools import partial

import pygame

from tabletop.cardfiles.packs import PackPaths
from tabletop.core.errors import CardFileError
from tabletop.core.match import Match
from tabletop.games import GAMES, TITLES
from tabletop.screens.card_faults import CardFaults, draw_faults
from tabletop.screens.card_folder import files_in_use, open_card_folder
from tabletop.screens.game_ui import ui_of
from tabletop.screens.match.hosting import start
from tabletop.screens.seating import fresh_seed, named, usual_seats
from tabletop.screens.workshop.close_up import CloseUp
from tabletop.screens.workshop.details import draw_details
from tabletop.screens.workshop.gallery import KEY, SIZES, Gallery, GalleryControls
from tabletop.screens.workshop.help import Help
from tabletop.screens.workshop.lab import Lab
from tabletop.screens.workshop.loaded_cards import LoadedCards
from tabletop.screens.workshop.packs import Packs
from tabletop.screens.workshop.printing import Printing
from tabletop.screens.workshop.search import MINE, Search
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.effects import Effects
from tabletop.ui.layout import CENTRE, Box, columns, cut_bottom, cut_left, cut_right, cut_top
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui
from tabletop.ui.workshop_spec import WorkshopCard

_SEARCH = "search"
_SPARKS = (theme.GOLD, theme.WHITE, theme.GOOD)


def show(app: App) -> None:
    try:
        app.push(Workshop(app, LoadedCards(GAMES[0].name, app.cards)))
    except CardFileError as error:
        app.push(CardFaults(app, GAMES[0].name, error.faults, lambda _: show(app)))


class Workshop(Scene):
    def __init__(self, app: App, loaded: LoadedCards) -> None:
        super().__init__(app)
        self.gallery = Gallery(lambda: app.push(CloseUp(self, self.gallery, self.loaded)))
        self.controls = GalleryControls(self.gallery)
        self.effects = Effects()
        self._sparkle = False
        self._use(loaded)

    @property
    def busy(self) -> bool:
        # An idle app keeps checking this, so saving a card file makes it draw again.
        return self.loaded.watch.stale or self.effects.busy

    def update(self, seconds: float) -> None:
        self.effects.advance(seconds)
        if self.loaded.watch.stale:
            self._reload()

    def resumed(self) -> None:
        self._filter()

    def draw(self, ui: Ui) -> None:
        box = ui.workspace()
        self._draw_top(ui, cut_top(box, 42, 8))
        self._draw_filters(ui, box)
        side, files = cut_right(box, 344, 10), files_in_use(self.loaded.game)
        foot = cut_bottom(box, 56 + min(ui.measure(files, theme.SMALL, box.w - 24)[1], 100), 8)
        count = min(len(self.loaded.faults or self.loaded.warnings), 3)
        faults = cut_bottom(box, 96 + 44 * count, 8) if count else None
        self.gallery.draw(ui, ui.panel(box, theme.GLASS, (6, 4)), self.loaded.spec.card_size)
        if not self.gallery.cards:
            none_yet = MINE in self.search.filters and not self.loaded.own
            words = f"None of your own yet. {self.loaded.spec.first_step}"
            ui.text(words if none_yet else "No card matches.", box, theme.STRONG, CENTRE)
        self._draw_side(ui, side)
        if faults:
            self._draw_faults(ui, faults)
        self._draw_foot(ui, foot, files)
        self.effects.draw(ui)

    def _draw_top(self, ui: Ui, box: Box) -> None:
        ui.text("Workshop", cut_left(box, 244, 4), theme.HEADING)
        games, open_game = cut_left(box, 216 * len(GAMES), 16), partial(self._open, self.app.cards)
        ui.choice(games, "game", TITLES, self.loaded.name, open_game)
        back, manual = cut_right(box, 84, 6), cut_right(box, 84, 16)
        own, packs = columns(box, 2, 4)
        in_pack, open_own = (
            self.loaded.packs != self.app.cards,
            partial(open_game, self.loaded.name),
        )
        ui.button(own, "Your cards", open_own, chosen=not in_pack, style=theme.LABEL)
        label, keys = self._pack_name or "Packs…", (pygame.K_k,)
        ui.button(
            packs, label, self._packs, key="packs", chosen=in_pack, hotkeys=keys, style=theme.LABEL
        )
        ui.button(manual, "Help", lambda: self.app.push(Help(self.app)), hotkeys=(pygame.K_h,))
        ui.button(back, "Back", self.close)

    def _draw_filters(self, ui: Ui, page: Box) -> None:
        """Cuts as many rows as they need off the top of `page`."""
        box = cut_top(page, 34, 8)
        larger, smaller = cut_right(box, 38, 4), cut_right(box, 38, 12)
        total = len(self.loaded.cards)
        counter = cut_right(box, ui.measure(f"{total} of {total}", theme.SMALL)[0] + 2)
        field, slash = cut_left(box, 244, 4), (pygame.K_SLASH, pygame.K_KP_DIVIDE)
        ui.field(
            field, _SEARCH, self.search.query, self._search, hint="Search ( / )", hotkeys=slash
        )
        for group in ((MINE,), *self.loaded.filters):
            widths = [ui.measure(tag, theme.LABEL)[0] + 18 for tag in group]
            if sum(widths) + 3 * len(group) > box.w:
                box = cut_top(page, 34, 8)
            for tag, width in zip(group, widths, strict=True):
                toggle, on = partial(self._toggle, tag, group), tag in self.search.filters
                cell = cut_left(box, width, 3)
                ui.button(cell, tag, toggle, key=("filter", tag), chosen=on, style=theme.LABEL)
            cut_left(box, 9)
        ui.text(f"{len(self.gallery.cards)} of {total}", counter, theme.SMALL, (1, 0.5))
        for cell, label, step, keys in (
            (smaller, "-", -1, (pygame.K_MINUS, pygame.K_KP_MINUS)),
            (larger, "+", 1, (pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS)),
        ):
            possible = 0 <= self.gallery.zoom + step < len(SIZES)
            zoom = partial(self.gallery.zoom_by, step) if possible else None
            ui.button(cell, label, zoom, hotkeys=keys, repeats=True)

    def _draw_side(self, ui: Ui, box: Box) -> None:
        box = ui.panel(box, theme.SLATE, (10, 10))
        if not (card := self.gallery.shown):
            return
        row = cut_bottom(box, 44, 8)
        if self._sparkle and not self.app.settings.reduced_motion:
            self.effects.burst((box.centerx, box.y + 140), _SPARKS, 36, 190)
        self._sparkle = False
        draw_details(ui, box, card, self.loaded.spec.card_size)
        trying = partial(self._try, card) if card.trial else None
        editing = partial(self._edit, card)
        ui.button(cut_left(row, 214, 6), card.edit_label, editing, hotkeys=(pygame.K_e,))
        ui.button(row, "Try it", trying, hotkeys=(pygame.K_t,))

    def _draw_faults(self, ui: Ui, box: Box) -> None:
        faults = self.loaded.faults or self.loaded.warnings
        box = ui.panel(box, theme.ALARM if self.loaded.faults else theme.KEY, (5, 5))
        head = cut_top(box, 28, 2)
        ui.sprite("icons/warning", cut_left(head, 36).center)
        count = f"{len(faults)} things" if len(faults) > 1 else "One thing"
        to_fix = "to fix. Until you save again, these are the last good cards."
        ui.text(f"{count} {to_fix if self.loaded.faults else 'may not be as you meant.'}", head)
        draw_faults(ui, ui.panel(box, theme.DARK, (10, 7)), faults)

    def _draw_foot(self, ui: Ui, box: Box, files: str) -> None:
        box = ui.panel(box, theme.SLATE, (10, 7))
        top = cut_top(box, 36, 2)
        folder, sheet, lab = columns(cut_right(top, 450, 8), 3, 6)
        ui.text(self.loaded.game.describe(), top, theme.Style(15))
        ui.text(files, box, theme.SMALL)
        opener = partial(open_card_folder, self.app, self.loaded.name)
        ui.button(folder, "Open card folder", opener, hotkeys=(pygame.K_o,), style=theme.LABEL)
        ui.button(sheet, "Print my cards", self._print, hotkeys=(pygame.K_p,), style=theme.LABEL)
        ui.button(lab, "Balance lab", self._open_lab, hotkeys=(pygame.K_b,), style=theme.LABEL)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE and self.search.query:
            self._search("")
        else:
            super().handle(event)

    def _use(self, loaded: LoadedCards) -> None:
        self.loaded, self.search = loaded, Search()
        files = loaded.game.files.values() if loaded.packs != self.app.cards else ()
        self._pack_name = next((file.pack for file in files if file.pack), "")
        self.gallery.show(list(loaded.cards.values()), None)

    def _open(self, packs: PackPaths, name: str) -> None:
        with self.app.reporting():
            self._use(LoadedCards(name, packs))

    def _search(self, query: str) -> None:
        self.search.query = query
        self._filter()

    def _toggle(self, tag: str, group: Sequence[str]) -> None:
        self.search.toggle(tag, group)
        self._filter()

    def _filter(self, wanted: str | None = None) -> None:
        """Show the cards that match the search, and choose `wanted` even if that clears it."""
        if wanted and not self.search.matches(self.loaded.cards[wanted]):
            self.search = Search()
        cards = list(filter(self.search.matches, self.loaded.cards.values()))
        chosen = self.gallery.chosen
        self.gallery.show(cards, wanted or (chosen.name if chosen else None))

    def _reload(self) -> None:
        faults = self.loaded.faults
        changed = self.loaded.reload()
        self._filter(changed[0] if changed else None)
        self._sparkle = bool(changed)
        if self.loaded.faults and self.loaded.faults != faults:
            self.app.sound.play("refuse")
        elif changed:
            self.app.sound.play("flip")

    def _edit(self, card: WorkshopCard) -> None:
        with self.app.reporting():
            card.edit(self.app, self._saved)

    def _saved(self, name: str, message: str) -> None:
        if self.loaded.packs != self.app.cards:
            self._open(self.app.cards, self.loaded.name)
        self._reload()
        self._filter(name if name in self.loaded.cards else None)
        self.controls.focus = KEY
        self.app.notify(message, alarm=False)

    def _try(self, card: WorkshopCard) -> None:
        assert card.trial
        seats, seed = named(usual_seats(ui_of(self.loaded.name).usual_players)), fresh_seed()
        with self.app.reporting():
            game, position = card.trial(len(seats), seed)
            match = Match(game, seats, seed, position)
            match.assisted = True
            start(self.app, match)

    def _packs(self) -> None:
        self.app.push(Packs(self.app, self.loaded, partial(self._open, name=self.loaded.name)))

    def _open_lab(self) -> None:
        card = self.gallery.shown
        self.app.push(Lab(self.app, self.loaded, card.name if card else None))

    def _print(self) -> None:
        if self.loaded.own:
            self.app.push(Printing(self.app, self.loaded))
        else:
            words = f"You have no cards of your own to print yet. {self.loaded.spec.first_step}"
            self.app.notify(words, alarm=False)
