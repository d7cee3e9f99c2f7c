"""The base of events, tasks, verbs and other plain values."""

from dataclasses import dataclass, field
from typing import dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    """Every subclass is a dataclass that is never changed.

    mypy holds that. `frozen=True` would too, but makes each instance three times as slow to build.
    """

    def __init_subclass__(cls) -> None:
        dataclass(unsafe_hash=True)(cls)


quickly = tuple.__new__
"""`quickly(Class, every_field)` makes a named tuple in half the time of `Class(...)`."""
