"""Writes a game's tuned figures where `tabletop.bots.weights` reads them."""

import json
import re

from tabletop.core.paths import ASSETS


def write_weights(game: str, weights: object) -> None:
    text = json.dumps(weights, indent=1)
    one_line_a_list = re.sub(r"\[[^][{]*\]", lambda found: json.dumps(json.loads(found[0])), text)
    (ASSETS / game / "weights.json").write_text(one_line_a_list + "\n", "utf-8", newline="\n")
