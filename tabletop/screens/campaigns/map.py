"""A campaign's map, with a marker for each stage."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pygame

from tabletop.bots.rivals import rival_named
from tabletop.core.errors import CardFileError
from tabletop.core.match import Match
from tabletop.games import game_named
from tabletop.screens.campaigns.choice import CampaignChoice, show_faults
from tabletop.screens.campaigns.stage_panel import draw_stage, draw_star
from tabletop.screens.seating import short_seed
from tabletop.solo.campaign_files import STARS, spec_of
from tabletop.solo.campaigns import CHALLENGE, Campaign, Stage
from tabletop.solo.stars import furthest, stars_of
from tabletop.storage import progress, saves
from tabletop.ui import art, theme
from tabletop.ui.app import App
from tabletop.ui.canvas import DESIGN_SIZE
from tabletop.ui.controls import Control
from tabletop.ui.layout import CENTRE, Box, Point, around, columns, cut_bottom, cut_left, cut_right
from tabletop.ui.portraits import draw_portrait
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui

_RECENT_SAVES = 12
"""How many are looked through for an unfinished stage."""


class Opener(NamedTuple):
    """How to open a match. It is passed in, since a match leads back to the map."""

    start: Callable[[App, Match], object]
    carry_on: Callable[[App, saves.Save], object]


class CampaignMap(Scene):
    def __init__(
        self, app: App, campaign: Campaign, opener: Opener, chosen: Stage | None = None
    ) -> None:
        super().__init__(app)
        self.campaign, self.opener, self.music = campaign, opener, campaign.game
        self.places = along(spec_of(campaign.game).road, len(campaign.stages))
        self.resumed()
        self.chosen = chosen or self.furthest
        self._focus_was: object = None

    def resumed(self) -> None:
        self.progress = progress.load(self.app.notify)
        self.furthest = furthest(self.campaign, self.progress)
        recent = [*islice(saves.summaries(self.app.notify), _RECENT_SAVES)]
        self.last_tries = {save.challenge: save for save in reversed(recent)}

    def draw(self, ui: Ui) -> None:
        if self.controls.by_keyboard and self.controls.focus != self._focus_was:
            self._follow_focus()
        sheet, name = around(ui.box.center, *DESIGN_SIZE), f"{self.campaign.game}/map"
        ui.fill(ui.box, theme.OUTLINE)
        # It is never cropped to fill the window, since the road runs close to its edges.
        picture = ui.viewport.cache.get(
            name, lambda: art.enlarged(art.backdrop(name), 2 * ui.scale)
        )
        ui.place(picture, sheet.center)
        for stage, (x, y) in zip(self.campaign.stages, self.places, strict=True):
            self._draw_marker(ui, stage, (sheet.x + x, sheet.y + y))
        sheet = sheet.inflate(-20, -20)
        self._draw_panel(ui, ui.panel(cut_right(sheet, 364, 10), theme.SLATE, (18, 14)))
        self._draw_bar(ui, sheet.move_to(h=46))

    def _follow_focus(self) -> None:
        self._focus_was = focus = self.controls.focus
        if isinstance(focus, int):
            self.chosen = self.campaign.stages[focus]

    def _draw_marker(self, ui: Ui, stage: Stage, at: Point) -> None:
        is_open, box = stage.number <= self.furthest.number, around(at, 48, 48)
        action, chosen = partial(self._play_or_choose, stage), stage is self.chosen
        hot = ui.add(Control(stage.number, box.inflate(12, 12), action, preferred=chosen))
        edge = theme.GOLD if chosen else theme.WHITE if hot else theme.OUTLINE
        if is_open and (rival := rival_named(stage.rivals[0].rival)):
            draw_portrait(ui, rival, box, edge)
            stars = stars_of(stage, self.progress)
            plate = ui.panel(around((at[0], box.bottom + 13), 76, 28), theme.DARK, (4, 0))
            for number, cell in enumerate(columns(plate, STARS, 0)):
                draw_star(ui, cell.center, 2, earned=number in stars)
        else:
            box = box.inflate(-10, -14)
            ui.panel(box, theme.DARK)
            ui.frame(box, edge, 3)
            ui.text(str(stage.number + 1), box, theme.STRONG.tinted(theme.SOFT), CENTRE)
        if chosen:
            ui.arrow((box.centerx, box.top - 10))
        ui.focus_ring(stage.number, box.inflate(6, 6))

    def _draw_bar(self, ui: Ui, bar: Box) -> None:
        ui.button(cut_left(bar, 90, 8), "Back", self.close)
        others = partial(CampaignChoice, self.app, self.campaign.game, self._switch)
        ui.button(cut_left(bar, 130, 8), "Campaigns", lambda: self.app.push(others()))
        stages = self.campaign.stages
        stars = sum(len(stars_of(stage, self.progress)) for stage in stages)
        width = ui.measure(self.campaign.name, theme.STRONG)[0] + 130
        bar = ui.panel(cut_left(bar, min(width, bar.w)), theme.GLASS, (12, 4))
        ui.text(f"{stars}/{STARS * len(stages)}", cut_right(bar, 58), theme.STRONG)
        draw_star(ui, cut_right(bar, 32).center, 2, earned=True)
        ui.text(self.campaign.name, bar, theme.STRONG)

    def _draw_panel(self, ui: Ui, box: Box) -> None:
        stage, button = self.chosen, cut_bottom(box, 50, 4)
        note = "If you take a hint, only the win earns a star."
        if stage.number > self.furthest.number:
            note = f"A star at stage {stage.number} opens this one."
            ui.button(button, "Not reached yet", None)
        elif unfinished := self._unfinished(stage):
            again, button = columns(button, 2)
            ui.button(again, "New deal", self.deal)
            ui.button(button, "Continue", partial(self._carry_on, unfinished), primary=True)
        else:
            ui.button(button, "Play", self.deal, primary=True)
        ui.text(note, cut_bottom(box, 22, 4), theme.SMALL, CENTRE)
        draw_stage(ui, box, stage, stars_of(stage, self.progress))

    def _unfinished(self, stage: Stage) -> Path | None:
        last = self.last_tries.get(CHALLENGE + stage.key)
        return last.path if last and not last.winners else None

    def _play_or_choose(self, stage: Stage) -> None:
        """With the keyboard the focus has already chosen, so Enter plays."""
        self.chosen = stage
        if not self.controls.by_keyboard or stage.number > self.furthest.number:
            return
        if unfinished := self._unfinished(stage):
            self._carry_on(unfinished)
        else:
            self.deal()

    def deal(self) -> None:
        try:
            match = self.chosen.deal(short_seed())
        except CardFileError as error:
            show_faults(self.app, error)
        else:
            self.opener.start(self.app, match)

    def _carry_on(self, path: Path) -> None:
        with self.app.reporting():
            self.opener.carry_on(self.app, saves.Save.open(path, game_named))

    def _switch(self, campaign: Campaign) -> None:
        self.close()
        self.app.push(CampaignMap(self.app, campaign, self.opener))


def along(road: Sequence[Point], count: int) -> list[Point]:
    """Places for `count` stages, from one end of the road to the other."""
    last, places = len(road) - 1, []
    for number in range(count):
        way = last * number / (count - 1) if count > 1 else last
        before = min(int(way), last - 1)
        share = way - before if count > len(road) else round(way - before)
        x, y = pygame.Vector2(road[before]).lerp(road[before + 1], share)
        places.append((x, y))
    return places
