"""Views and events as JSON, and back.

A scalar stands for itself. Anything else is a list: a tag, and then its items or its fields.
"""

from collections.abc import Hashable, Set
from enum import Enum, EnumType
from itertools import chain, count
from typing import Any, TypeVar

from tabletop.core.game import CardId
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
        self._written: dict[Hashable, tuple[object, Any]] = {}
        """By the identity of a value, or of a tuple's items: a view shares most with the last."""

    def keep_ids(self, in_sight: Set[Hashable]) -> None:
        """A card that has gone from sight comes back with a new id, as its copies would."""
        gone = self._ids.keys() - in_sight
        for card in gone:
            del self._ids[card]
        if gone or len(self._written) > _MOST_REMEMBERED:
            self._written.clear()

    def encode(self, value: Any) -> Any:
        if (kind := type(value)) in _SCALARS:
            return value
        key = tuple(map(id, value)) if kind is tuple else id(value)
        if key not in self._written:
            self._written[key] = value, self._write(value)
        return self._written[key][1]

    def _write(self, value: Any) -> Any:
        kind: Any = type(value)
        encode = self.encode
        if kind is tuple or kind is list:
            return [kind.__name__, *map(encode, value)]
        if kind is CardId:
            if value not in self._ids:
                self._ids[value] = next(self._numbers)
            return self._ids[value]
        if tag := self._schema.tags.get(kind):
            if isinstance(value, Enum):
                return [tag, value.name]
            return [tag, *[encode(getattr(value, name)) for name in fields_of(kind)]]
        if kind is dict:
            return ["dict", *map(encode, chain.from_iterable(value.items()))]
        if kind is frozenset:
            return ["frozenset", *sorted(map(encode, value), key=str)]
        if kind is Rng or value is self._schema.rules:
            return ["rng" if kind is Rng else "rules"]
        assert self._schema.definitions, kind
        return ["definition", *map(encode, self._schema.definitions.name_of(value))]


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
