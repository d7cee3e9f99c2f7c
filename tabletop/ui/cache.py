"""Pictures that are costly to draw, kept up to a fixed amount of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class PictureCache:
    def __init__(self, most_pixels: int) -> None:
        self.most_pixels = most_pixels
        self.pixels = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._on_show: set[Surface] = set()

    def get(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        if (picture := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
        else:
            picture = self._pictures[key] = draw()
            self.pixels += picture.width * picture.height
        self._on_show.add(picture)
        return picture

    def end_frame(self) -> None:
        """Drop the pictures used longest ago, but none of this frame: the next needs them too."""
        while self.pixels > self.most_pixels:
            key, oldest = next(iter(self._pictures.items()))
            if oldest in self._on_show:
                break
            del self._pictures[key]
            self.pixels -= oldest.width * oldest.height
        self._on_show.clear()
