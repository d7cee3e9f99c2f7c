import math

import pygame
import pytest

from tabletop.ui import text, theme
from tabletop.ui.animation import HOLD, AnimationQueue
from tabletop.ui.cache import PictureCache
from tabletop.ui.tween import Motion, Pose


def glide(frames):
    motion = Motion()
    motion.launch("card", Pose(0, 0))
    for _ in range(frames):
        motion.pose("card", Pose(100, 0), seconds=1)
        motion.advance(0.5 / frames)
    return motion.where("card").x


def test_motion_runs_on_time_and_not_on_frames():
    assert glide(5) == pytest.approx(glide(50)) == 87.5


def test_the_queue_plays_in_order_and_skipping_stops_at_a_hold():
    queue, log = AnimationQueue(), []

    def script(name, wait):
        log.append(name)
        yield wait

    for name, wait in (("a", 1), ("b", 1), ("c", HOLD), ("d", 1)):
        queue.add(script(name, wait))
    queue.advance(1.5)
    assert log == ["a", "b"]
    queue.advance(math.inf)
    assert (log, queue.held) == (["a", "b", "c"], True)
    queue.release()
    queue.advance(math.inf)
    assert (log, len(queue)) == (["a", "b", "c", "d"], 0)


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


@pytest.mark.parametrize(
    "words",
    ["", " ", "Café 火 🐉", "{x} <b>%s", "a\0b\ud800", "\u200b", "W" * 500, "two words " * 40],
)
def test_any_text_stays_in_its_box(words):
    pygame.font.init()
    block = text.block(words, theme.BODY, (120, 44), 1, 0)
    assert block.picture.width <= 120
    assert block.picture.height <= 46
    assert block.cut == (len(words) > 100)
