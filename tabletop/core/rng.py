"""Seeded randomness that is the same on every Python version and costs nothing to copy."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from math import prod
from typing import Protocol, TypeVar

from tabletop.core.checks import check_whole, wrong_type

T = TypeVar("T")
_MASK = (1 << 64) - 1


class Chance(Protocol):
    """An `Rng` or a `random.Random`."""

    def random(self) -> float: ...


class Rng:
    """The SplitMix64 generator. Its whole state is one number, which a position can hold."""

    __slots__ = ("state",)

    def __init__(self, state: int) -> None:
        self.state = state & _MASK

    @classmethod
    def of(cls, *parts: int | str) -> "Rng":
        """A generator unrelated to that of any other list of parts."""
        return cls(int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest()))

    @classmethod
    def seeded(cls, seed: int) -> "Rng":
        """The generator of a match. Raises `BadInput` unless `seed` is a whole number."""
        check_whole(seed, "A seed")
        return cls.of(seed)

    @classmethod
    def drawn_from(cls, chance: Chance) -> "Rng":
        if isinstance(chance, type) or not hasattr(chance, "random"):
            raise wrong_type(chance, "rng", "a random.Random")
        return cls(int(chance.random() * 2**53))

    def copy(self) -> "Rng":
        return Rng(self.state)

    def bits(self) -> int:
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def random(self) -> float:
        return (self.bits() >> 11) / 2**53

    def below(self, limit: int) -> int:
        return self.bits() % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.bits() % len(items)]

    def shuffle(self, items: list[T]) -> None:
        for ways, sizes in _draws(len(items)):
            pool = self.bits() % ways  # The picks are the same, and small numbers divide quicker.
            for size in sizes:
                pick, last = pool % size, size - 1
                pool //= size
                items[last], items[pick] = items[pick], items[last]


@lru_cache(maxsize=512)
def _draws(length: int) -> list[tuple[int, list[int]]]:
    """The sizes that each draw of a shuffle picks from, after their product.

    32 spare bits keep each pick even.
    """
    draws: list[list[int]] = []
    room = 0
    for size in range(length, 1, -1):
        if room < size << 32:
            draws.append([])
            room = _MASK
        draws[-1].append(size)
        room //= size
    return [(prod(sizes), sizes) for sizes in draws]
