"""Garbage collection, at a moment when no animation can stutter."""

import gc


def collect_and_freeze() -> None:
    """Free the tables that were left, each of which holds its pictures in reference cycles.

    What remains is then left out of later collections, which would drop frames to look through it.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()
