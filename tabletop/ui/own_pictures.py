"""Loads the pictures that players put on their cards. Large ones load in another thread."""

from collections import Counter, OrderedDict
from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Surface

from tabletop.cardfiles.images import image_info
from tabletop.core.disk import Stamp, stamp

_LARGEST_KEPT = 1024
_MOST_KEPT = 32
_QUICK_PIXELS = 256 * 256
_TURNS = {3: 180, 4: 180, 5: 270, 6: 270, 7: 90, 8: 90}
_MIRRORED = (2, 4, 5, 7)
"""Exif orientations: the degrees anticlockwise to turn a picture, and whether to flip it then."""

_loader = ThreadPoolExecutor(1)
_LOADED = pygame.event.custom_type()
_loading: dict[tuple[Path, Stamp], Future[Surface | None]] = {}
_kept: OrderedDict[tuple[Path, Stamp], Surface | None] = OrderedDict()
_arrivals: Counter[Path] = Counter()


def get(path: Path) -> Surface | None:
    """The picture, or `None` while it loads and if it cannot be loaded."""
    _collect()
    key = path, stamp(path)
    if key not in _kept and key not in _loading:
        if _is_quick(path):
            _kept[key] = _load(path)
        else:
            _loading[key] = _loader.submit(_load, path)
            _loading[key].add_done_callback(_wake)
    if key in _kept:
        _kept.move_to_end(key)
    while len(_kept) > _MOST_KEPT:
        _kept.popitem(last=False)
    return _kept.get(key)


def version(path: Path) -> Hashable:
    """For a cache's key: it changes when the file does, and when the picture has loaded."""
    _collect()
    return stamp(path), _arrivals[path]


def finish(seconds: float | None = None) -> bool:
    """Wait for the pictures that were asked for. Returns whether all have loaded."""
    return not wait(_loading.values(), seconds).not_done


def _collect() -> None:
    for key in [key for key, future in _loading.items() if future.done()]:
        _kept[key] = _loading.pop(key).result()
        _arrivals[key[0]] += 1


def _wake(_: object) -> None:
    # An idle window draws nothing until there is an event.
    with suppress(pygame.error):
        pygame.event.post(pygame.Event(_LOADED))


def _is_quick(path: Path) -> bool:
    try:
        width, height, _ = image_info(path)
    except (ValueError, OSError):
        return True
    return width * height <= _QUICK_PIXELS


def _load(path: Path) -> Surface | None:
    try:
        orientation = image_info(path).orientation
        picture = pygame.image.load(path)
    except (pygame.error, ValueError, OSError):
        return None
    if picture.get_bitsize() < 24 or picture.get_colorkey():
        picture = _with_alpha(picture)
    if (shrink := _LARGEST_KEPT / max(picture.size)) < 1:
        picture = pygame.transform.smoothscale(picture, [max(1, s * shrink) for s in picture.size])
    turned = pygame.transform.rotate(_with_alpha(picture), _TURNS.get(orientation, 0))
    return pygame.transform.flip(turned, orientation in _MIRRORED, False)


def _with_alpha(picture: Surface) -> Surface:
    copy = Surface(picture.size, pygame.SRCALPHA)
    copy.blit(picture)
    return copy
