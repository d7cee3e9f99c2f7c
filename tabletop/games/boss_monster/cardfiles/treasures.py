"""Lets a phrase name the treasure types that card files add to the usual four."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace

from ..model.selectors import Selector
from ..model.terms import BASE_TREASURES, Sort, Treasure

Names = Callable[[], Iterable[Treasure]]

# pydantic passes no context on to the models that a validator reads by itself.
_added: ContextVar[Names] = ContextVar("added", default=tuple)
_STAND_IN = BASE_TREASURES[0]


@contextmanager
def with_treasures(names: Names) -> Iterator[None]:
    """`names` is called only for a phrase that is not otherwise understood."""
    token = _added.set(names)
    try:
        yield
    finally:
        _added.reset(token)


def added_treasures() -> Iterable[Treasure]:
    return _added.get()()


def with_added_treasure(phrase: str, look_up: Callable[[str], object]) -> object:
    """What a phrase such as "each explorer room" means, going by that for a usual treasure."""
    words = phrase.split()
    for name in added_treasures():
        if name in words:
            meant = look_up(" ".join(_STAND_IN if word == name else word for word in words))
            return meant and _retyped(meant, name)
    return None


def _retyped(meant: object, name: Treasure) -> object:
    match meant:
        case Sort():
            return meant._replace(treasure=name)
        case Selector(sort=Sort() as sort):
            return replace(meant, sort=sort._replace(treasure=name))
        case tuple():
            return meant._replace(sort=_retyped(meant.sort, name))  # type: ignore[attr-defined]
    return name
