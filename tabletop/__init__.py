"""A desktop card table. docs/interface.md describes everything that is public."""

from tabletop.core.errors import CardFileError, IllegalMove
from tabletop.games import load_game

__all__ = ["CardFileError", "IllegalMove", "load_game"]
