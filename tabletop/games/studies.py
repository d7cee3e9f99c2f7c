"""Finds each game's part of the balance lab."""

from importlib import import_module
from typing import cast

from tabletop.bots.balance import Study
from tabletop.games import listing


def study_of(name: str) -> type[Study]:
    return cast(type[Study], import_module(f"{listing(name).package}.balance").STUDY)
