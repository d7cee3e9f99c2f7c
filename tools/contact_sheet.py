"""Draw art side by side: python -m tools.contact_sheet OUT.png ZOOM 'slime/*' ..."""

import sys

import pygame

from tabletop.core.paths import ASSETS
from tabletop.ui import art

WIDTH, GAP, CAPTION = 1600, 10, 18


def main(out: str, zoom: str, *patterns: str) -> None:
    pygame.font.init()
    font = pygame.Font(None, CAPTION)
    sheet = pygame.Surface((WIDTH, 8000))
    sheet.fill("#4d3d6b")
    x = y = bottom = GAP
    for path in (path for pattern in patterns for path in sorted(ASSETS.glob(f"{pattern}.svg"))):
        name = path.relative_to(ASSETS).with_suffix("").as_posix()
        for frame in range(art.frame_count(name)):
            picture = art.enlarged(art.pixels(name, frame), int(zoom))
            caption = font.render(f"{frame}" if frame else path.stem, True, "white")
            if x + picture.width > WIDTH:
                x, y = GAP, bottom
            sheet.blit(picture, (x, y))
            sheet.blit(caption, (x, y + picture.height + 2))
            x += max(picture.width, caption.width) + GAP
            bottom = max(bottom, y + picture.height + CAPTION + GAP)
    pygame.image.save(sheet.subsurface(0, 0, WIDTH, bottom), out)


if __name__ == "__main__":
    main(*sys.argv[1:])
