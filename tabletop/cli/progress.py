"""A progress bar on standard error."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
_WIDTH = 30


def with_progress(items: Iterable[T], total: int) -> Iterator[T]:
    live = sys.stderr.isatty()
    steps, shown = (200 if live else 10), 0
    for done, item in enumerate(items, 1):
        if (step := steps * done // total) > shown:
            shown = step
            bar = ("#" * (_WIDTH * done // total)).ljust(_WIDTH, "-")
            end = "\r" if live and done < total else "\n"
            print(f"[{bar}] {done}/{total}", end=end, file=sys.stderr, flush=True)
        yield item
