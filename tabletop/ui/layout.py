"""Boxes in design units: pixels of a 1280x720 window."""

from collections.abc import Sequence

from pygame import FRect

Box = FRect
Point = tuple[float, float]

LEFT, CENTRE, RIGHT = (0, 0.5), (0.5, 0.5), (1, 0.5)
TOP_LEFT, TOP, BOTTOM = (0, 0), (0.5, 0), (0.5, 1)


def around(centre: Point, width: float, height: float) -> Box:
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(box: Box, count: int, gap: float = 8) -> list[Box]:
    width = (box.w - gap * (count - 1)) / max(count, 1)
    return [Box(box.x + place * (width + gap), box.y, width, box.h) for place in range(count)]


def rows(box: Box, count: int, gap: float = 8) -> list[Box]:
    height = (box.h - gap * (count - 1)) / max(count, 1)
    return [Box(box.x, box.y + place * (height + gap), box.w, height) for place in range(count)]


def spread(box: Box, count: int, width: float, gap: float = 4, across: float = 0.5) -> list[Box]:
    """A row of cards, which overlap when the box is too narrow for them."""
    step = min(width + gap, (box.w - width) / max(count - 1, 1))
    left = box.x + (box.w - width - step * (count - 1)) * across
    return [Box(left + place * step, box.y, width, box.h) for place in range(count)]


def cut_top(box: Box, height: float, gap: float = 0) -> Box:
    """Return a strip off `box`, and shrink `box` to the rest. The other `cut_`s do likewise."""
    strip = Box(box.x, box.y, box.w, height)
    box.y, box.h = box.y + height + gap, box.h - height - gap
    return strip


def cut_bottom(box: Box, height: float, gap: float = 0) -> Box:
    box.h -= height + gap
    return Box(box.x, box.bottom + gap, box.w, height)


def cut_left(box: Box, width: float, gap: float = 0) -> Box:
    strip = Box(box.x, box.y, width, box.h)
    box.x, box.w = box.x + width + gap, box.w - width - gap
    return strip


def cut_right(box: Box, width: float, gap: float = 0) -> Box:
    box.w -= width + gap
    return Box(box.right + gap, box.y, width, box.h)


def kept_apart(places: Sequence[float], gap: float, box: Box) -> list[float]:
    """The x `places`, each moved sideways within `box` until no two are closer than `gap`."""
    moved, least = list(places), box.left
    order = sorted(range(len(places)), key=moved.__getitem__)
    for count, number in enumerate(order, 1):
        moved[number] = min(max(places[number], least), box.right - gap * (len(order) - count))
        least = moved[number] + gap
    return moved
