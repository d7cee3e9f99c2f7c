"""Where the shipped files and the player's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel and the executable carry the data inside the package; a checkout keeps it alongside.
IN_CHECKOUT = not (_PACKAGE / "carddata").is_dir()
_DATA = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE

ASSETS = _DATA / "assets"
CARDDATA = _DATA / "carddata"
PUZZLES = CARDDATA / "puzzles"
DOCS = _DATA / "docs"


def user_folder() -> Path:
    """The folder of the player's cards, saves and settings. It may not exist yet."""
    home = os.environ.get("TABLETOP_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("Tabletop", False)


def user_cards() -> Path:
    return user_folder() / "cards"


def user_packs() -> Path:
    return user_folder() / "packs"


def user_campaigns() -> Path:
    return user_folder() / "campaigns"
