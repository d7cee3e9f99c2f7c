"""Finds the picture that a card names."""

import re
import struct
from functools import cache
from pathlib import Path

from tabletop.cardfiles.tree import folded
from tabletop.core import paths
from tabletop.core.errors import quoted, suggestion

ART = "boss-monster"
LARGEST_SIDE = 4096
_FOLDERS = ("rooms", "spells", "bosses", "heroes")
_PNG_HEAD = struct.Struct(">16sII")
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


@cache
def built_in() -> dict[str, str]:
    """Each built-in picture's art name, by the name that a card file gives it."""
    files = (
        file for name in _FOLDERS for file in sorted((paths.ASSETS / ART / name).glob("*.svg"))
    )
    return {file.stem: f"{ART}/{file.parent.name}/{file.stem}" for file in files}


def find(written: str, card_file: Path | None) -> str | Path | None:
    """Raises `ValueError`. A saved game's cards have no file, and may find no picture."""
    if not re.search(r"[\\/]|\.\w{3,4}$", written := written.strip()):
        # A hero's name ends in its health, and its picture's does not.
        name = re.sub(r"[\s_]+", "-", re.sub(r"['\u2019]| \d+$", "", folded(written)))
        if name not in built_in():
            fix = f"{suggestion(name, built_in())} A picture of your own ends in .png."
            raise ValueError(f"{quoted(written)} is not a built-in picture. {fix}")
        return built_in()[name]
    if card_file:
        return _png(written, card_file.parent)
    for root in (paths.user_cards(), paths.CARDDATA):
        try:
            return _png(written, root / ART)
        except ValueError:
            continue
    return None


def _png(written: str, folder: Path) -> Path:
    if not written.lower().endswith(".png") or "\0" in written:
        raise ValueError(f"{quoted(written)} is not a PNG picture. Save it as PNG, ending in .png.")
    try:
        path = (folder / written.replace("\\", "/")).resolve()
        if not path.is_relative_to(folder.resolve().parent):
            raise ValueError(f"{quoted(written)} is outside the card folder. Copy it to {folder}.")
        if not path.is_file():
            raise ValueError(f"There is no picture {quoted(written)}. Put it in {folder}.")
        with path.open("rb") as file:
            head = file.read(_PNG_HEAD.size).ljust(_PNG_HEAD.size)
    except (OSError, RuntimeError):
        raise ValueError(f"The picture {quoted(written)} cannot be read.") from None
    start, width, height = _PNG_HEAD.unpack(head)
    if start != _PNG_START:
        raise ValueError(f"{quoted(written)} is not a PNG picture. Save it as PNG.")
    if max(width, height) > LARGEST_SIDE:
        size = f"{width} by {height} pixels, over the limit of {LARGEST_SIDE}"
        raise ValueError(f"{quoted(written)} is {size}. Make it smaller.")
    return path
