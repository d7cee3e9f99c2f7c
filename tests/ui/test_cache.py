import pygame
import pytest

from tabletop.ui.cache import PictureCache


@pytest.mark.parametrize(
    ("frames", "expected"), [("a b a c a b", "abcb"), ("abc abc abc", "abc"), ("abc c a", "abca")]
)
def test_the_cache_drops_what_was_used_longest_ago_unless_it_is_on_show(frames, expected):
    cache, drawn = PictureCache(most_pixels=200), []
    for frame in frames.split():
        for key in frame:
            cache.get(key, lambda key=key: drawn.append(key) or pygame.Surface((10, 10)))
        cache.end_frame()
    assert drawn == list(expected)
