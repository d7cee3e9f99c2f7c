"""The figures that self-play has tuned, which are kept beside each game's art."""

import json
from functools import cache
from typing import Any

from tabletop.core import paths


@cache
def tuned(game: str) -> Any:
    """What the game's tuning script in tools/ last wrote."""
    return json.loads((paths.ASSETS / game / "weights.json").read_bytes())
