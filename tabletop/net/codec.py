"""Views and events as JSON, and back.

A scalar stands for itself. Anything else is a list: a tag, and then its items or its fields.
"""

from collections.abc import Hashable, Sequence, Set
from enum import Enum, EnumType
from itertools import chain, count
from operator import is_
from typing import Any, TypeVar

from tabletop.core.game import CardId, View
from tabletop.core.rng import Rng
from tabletop.net.schema import Schema, check_for, fields_of

T = TypeVar("T")
_SCALARS = {int, str, bool, float, type(None)}
_COLLECTIONS = {"tuple": tuple, "list": list, "frozenset": frozenset}
_MOST_REMEMBERED = 10_000


class Encoder:
    """Writes for one seat. It numbers cards as that seat sees them, so an id tells it nothing."""

    def __init__(self, schema: Schema) -> None:
        self._schema, self._numbers = schema, count()
        self._ids: dict[Hashable, int] = {}
        self._last: tuple[View | None, Any] = None, None

    def keep_ids(self, in_sight: Set[Hashable]) -> None:
        """A card that has gone from sight comes back with a new id, as its copies would."""
        for card in self._ids.keys() - in_sight:
            del self._ids[card]
            self._last = None, None

    def encode_view(self, view: View) -> Any:
        self._last = view, self.encode(view, *self._last)
        return self._last[1]

    def encode(self, value: Any, old: Any = None, written: Any = None) -> Any:
        """`written` is how `old` was encoded. What the two values share is not encoded again."""
        if (kind := type(value)) in _SCALARS:
            return value
        if kind is CardId:
            if value not in self._ids:
                self._ids[value] = next(self._numbers)
            return self._ids[value]
        tag, items = self._parts(value)
        if type(old) is not kind:
            return [tag, *map(self.encode, items)]
        olds = self._parts(old)[1]
        if len(items) == len(olds) and all(map(is_, items, olds)):
            return written
        pairs = zip(items, olds, written[1:], strict=False)
        shared = [done if new is was else self.encode(new, was, done) for new, was, done in pairs]
        return [tag, *shared, *map(self.encode, items[len(olds) :])]

    def _parts(self, value: Any) -> tuple[str, Sequence[Any]]:
        kind: Any = type(value)
        if kind is tuple or kind is list:
            return kind.__name__, value
        if tag := self._schema.tags.get(kind):
            if isinstance(value, Enum):
                return tag, [value.name]
            is_tuple = isinstance(value, tuple)
            return tag, value if is_tuple else [getattr(value, name) for name in fields_of(kind)]
        if kind is dict:
            return "dict", [*chain.from_iterable(value.items())]
        if kind is frozenset:
            return "frozenset", sorted(value)
        if kind is Rng or value is self._schema.rules:
            return "rng" if kind is Rng else "rules", ()
        assert self._schema.definitions, kind
        return "definition", self._schema.definitions.name_of(value)


class Decoder:
    """Makes only the schema's classes, and only with fields of the annotated types."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._read: dict[int, tuple[object, Any]] = {}

    def decode(self, data: Any, wanted: type[T]) -> T:
        """Raises `ValueError`."""
        if len(self._read) > _MOST_REMEMBERED:
            self._read.clear()
        try:
            value = self._value(data)
        except (LookupError, TypeError) as error:
            raise ValueError(f"a value cannot be read: {error!r:.80}") from None
        if not isinstance(value, wanted):
            raise ValueError(f"a value is not a {wanted.__name__}")
        return value

    def _value(self, data: Any) -> Any:
        if type(data) in _SCALARS:
            return data
        if id(data) not in self._read:
            self._read[id(data)] = data, self._make(data[0], list(map(self._value, data[1:])))
        return self._read[id(data)][1]

    def _make(self, tag: str, items: list[Any]) -> Any:
        if tag in _COLLECTIONS:
            return _COLLECTIONS[tag](items)
        if tag == "dict":
            return dict(zip(items[::2], items[1::2], strict=True))
        if tag in ("rng", "rules"):
            return Rng(0) if tag == "rng" else self._schema.rules
        if tag == "definition" and self._schema.definitions:
            return self._schema.definitions.named(items)
        if isinstance(cls := self._schema.classes[tag], EnumType):
            return cls[items[0]]
        hints = fields_of(cls)
        values = dict(zip(hints, items, strict=True))
        for name, hint in hints.items():
            if not check_for(hint)(values[name]):
                raise ValueError(f"{tag}.{name} is of the wrong type")
        return cls(**values)
