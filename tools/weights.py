"""Writes a game's tuned figures where `tabletop.bots.weights` reads them."""

from tabletop.core.paths import ASSETS
from tools.json_text import json_text


def write_weights(game: str, weights: object) -> None:
    (ASSETS / game / "weights.json").write_text(json_text(weights), "utf-8", newline="\n")
