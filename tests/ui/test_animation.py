import math

from tabletop.ui.animation import HOLD, AnimationQueue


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
