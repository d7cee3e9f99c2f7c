import re

import pygame

from tabletop.core.paths import ASSETS
from tabletop.ui import art


def test_every_drawing_keeps_to_the_palette():
    palette = set(re.findall(r"#[0-9a-f]{6}", (ASSETS / "palette.gpl").read_text()))
    drawings = list(ASSETS.rglob("*.svg"))
    strays = {p.name: set(re.findall(r'"(#\w+)"', p.read_text())) - palette for p in drawings}
    assert drawings
    assert {name: colours for name, colours in strays.items() if colours} == {}


def test_a_sprite_has_hard_edges_and_an_outline():
    picture = art.pixels("slime/pets/pink", size=(50, 40))
    row = [picture.get_at((x, 25)) for x in range(50)]
    assert {pixel.a for pixel in row} <= {0, 255}
    assert next(pixel for pixel in row if pixel.a) == pygame.Color(art.OUTLINE)
