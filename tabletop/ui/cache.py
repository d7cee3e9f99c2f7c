"""Pictures that are costly to draw, kept up to a fixed amount of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class PictureCache:
    def __init__(self, most_pixels: int) -> None:
        self.most_pixels = most_pixels
        self.pixels = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        if (picture := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
            return picture
        picture = self._pictures[key] = draw()
        self.pixels += picture.width * picture.height
        while self.pixels > self.most_pixels:
            _, oldest = self._pictures.popitem(last=False)
            self.pixels -= oldest.width * oldest.height
        return picture
