"""A desktop card table. docs/interface.md describes everything that is public."""

from tabletop.core.errors import CardFileError, IllegalMove
from tabletop.games import load_game

__version__ = "0.1.0"
__all__ = ["CardFileError", "IllegalMove", "load_game"]
