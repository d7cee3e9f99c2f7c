"""Slime's part of the set-up screen."""

from functools import partial

from tabletop.ui import theme
from tabletop.ui.board import SetUpContext
from tabletop.ui.layout import CENTRE, Box, columns, cut_bottom, cut_top
from tabletop.ui.widgets import Ui

from ..cards import Colour
from ..game import Slime


def draw_options(ui: Ui, box: Box, set_up: SetUpContext[Slime]) -> None:
    game, players, choose = set_up.game, len(set_up.seats), set_up.choose
    order = list(dict.fromkeys((*game.rules.colours, *Colour)))
    if len(game.rules.colours) < players:
        choose({"colours": order})

    def toggle(colour: Colour) -> None:
        # One colour a player: so one comes in as another goes out.
        others = [other for other in order if other != colour]
        choose({"colours": [*others, colour] if colour in order[:players] else [colour, *others]})

    note = "Colours: one for each player. Click one to swap it in or out."
    ui.text(note, cut_top(box, 42, 4), theme.BODY.tinted(theme.SOFT))
    for colour, cell in zip(Colour, columns(cut_top(box, 116, 18), len(Colour), 6), strict=True):
        used = colour in order[:players]
        ui.button(cell, "", partial(toggle, colour), key=("colour", colour), chosen=used)
        ui.text(colour.capitalize(), cut_bottom(cell, 32), theme.LABEL, CENTRE)
        picture = ui.art(f"slime/cards/{colour}-3", frame=int(not used))
        ui.place(picture, cell.center, alpha=1 if used else 0.35)
    games = {count: str(count) for count in sorted({1, 2, 3, 5, game.rules.games})}
    row = ui.labelled(cut_top(box, 42), "Games in the match")
    ui.choice(row, "games", games, game.rules.games, lambda count: choose({"games": count}))
