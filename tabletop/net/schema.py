"""The closed list of classes that may cross the network, found from a game's type annotations."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum, EnumType
from functools import cache
from hashlib import sha256
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from tabletop import __version__
from tabletop.core.game import Event, Game

Check = Callable[[Any], bool]


class Schema:
    def __init__(self, game: Game) -> None:
        self.rules, self.definitions = game.rules, game.definitions()
        self.classes = _classes_of(type(game))
        """By tag."""
        self.tags = {cls: tag for tag, cls in self.classes.items()}
        shapes = [(tag, _shape(cls)) for tag, cls in sorted(self.classes.items())]
        self.fingerprint = sha256(repr((__version__, shapes)).encode()).hexdigest()[:16]


@cache
def fields_of(cls: Any) -> dict[str, Any]:
    """The annotation of each field that holds data, and not a function."""
    names = [each.name for each in fields(cls)] if is_dataclass(cls) else cls._fields
    hints = get_type_hints(cls)
    return {name: hints[name] for name in names if get_origin(hints[name]) is not Callable}


@cache
def check_for(hint: Any) -> Check:
    """Whether a value fits an annotation. It does not look inside an instance of a class."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is None:
        return lambda value: hint is Any or isinstance(value, hint)
    if origin is Literal:
        return lambda value: value in arguments
    checks = [check_for(each) for each in arguments if each is not ...]
    if origin in (Union, UnionType):
        return lambda value: any(check(value) for check in checks)

    def items_fit(value: Any) -> bool:
        if isinstance(value, dict):
            return all(map(checks[0], value)) and all(map(checks[-1], value.values()))
        if origin is tuple and ... not in arguments:
            pairs = zip(checks, value, strict=False)
            return len(value) == len(checks) and all(check(item) for check, item in pairs)
        return all(map(checks[0], value))

    return lambda value: isinstance(value, origin) and items_fit(value)


@cache
def _classes_of(game_class: type[Game]) -> dict[str, Any]:
    package = game_class.__module__.rpartition(".")[0] + "."
    found: dict[str, Any] = {}
    hints: list[Any] = [game_class.view_class, Event]
    while hints:
        hints += get_args(hint := hints.pop())
        if not _is_plain_data(hint):
            continue
        if (tag := f"{hint.__module__.removeprefix(package)}.{hint.__name__}") not in found:
            found[tag] = hint
            hints += [each for each in hint.__subclasses__() if each.__module__.startswith(package)]
            hints += () if isinstance(hint, EnumType) else fields_of(hint).values()
    return found


def _is_plain_data(hint: Any) -> bool:
    """A dataclass with an equality of its own is one of the game's definitions."""
    if get_origin(hint) or not isinstance(hint, type):
        return False
    if is_dataclass(hint):
        return bool(hint.__dataclass_params__.eq)  # type: ignore[attr-defined]
    return issubclass(hint, Enum) or hasattr(hint, "_fields")


def _shape(cls: Any) -> list[str]:
    return list(cls.__members__ if isinstance(cls, EnumType) else fields_of(cls))
