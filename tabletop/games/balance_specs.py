"""Finds each game's part of the balance lab."""

from importlib import import_module
from typing import cast

from tabletop.bots.balance import BalanceSpec
from tabletop.games import listing


def balance_spec_of(name: str) -> type[BalanceSpec]:
    return cast(type[BalanceSpec], import_module(f"{listing(name).package}.balance").BALANCE)
