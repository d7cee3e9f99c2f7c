"""Finds the picture that a card names."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from tabletop.cardfiles.pictures import find_picture, similar_picture
from tabletop.cardfiles.tree import folded
from tabletop.core import paths
from tabletop.core.errors import quoted, suggestion
from tabletop.core.game import CardFile

ART = "boss-monster"
_FOLDERS = ("rooms", "spells", "bosses", "heroes", "items")


@cache
def built_in() -> dict[str, str]:
    """Each built-in picture's art name, by the name that a card file gives it."""
    files = (
        file for name in _FOLDERS for file in sorted((paths.ASSETS / ART / name).glob("[!.]*.svg"))
    )
    return {file.stem: f"{ART}/{file.parent.name}/{file.stem}" for file in files}


def icon(written: str) -> str | None:
    """The art name of a treasure type's built-in icon."""
    name = _art_name(written.strip())
    return f"{ART}/icons/{name}" if name in _icons() else None


@cache
def _icons() -> set[str]:
    return {file.stem for file in (paths.ASSETS / ART / "icons").glob("*.svg")}


def find(written: str, card_file: CardFile) -> str | Path | None:
    """A built-in picture's art name, or a file. Raises `ValueError`.

    A saved game that lacks one of its pictures gives `None` for it.
    """
    folder = card_file.path and card_file.path.parent
    if not re.search(r"[\\/]|\.\w{3,4}$", written := written.strip()):
        return _built_in_picture(written, folder)
    if written not in card_file.pictures and not card_file.self_contained:
        if folder:
            card_file.pictures[written] = find_picture(written, folder)
        else:
            # Saves of format 1 kept no pictures, but the player's card folder may have them.
            for root in (paths.CARDDATA, paths.user_cards()):
                with suppress(ValueError):
                    card_file.pictures[written] = find_picture(written, root / ART)
    return card_file.pictures.get(written)


def _art_name(written: str) -> str:
    # A hero's name ends in its health, and its picture's does not.
    return re.sub(r"[\s_]+", "-", re.sub(r"['\u2019,!.]| \d+$", "", folded(written)))


def _built_in_picture(written: str, folder: Path | None) -> str:
    name = _art_name(written)
    if name in built_in():
        return built_in()[name]
    own = folder and similar_picture(written, folder)
    fix = suggestion(own, [own]) if own else suggestion(name, built_in())
    ending = "A picture of your own ends in .png or .jpg."
    raise ValueError(f"{quoted(written)} is not a built-in picture. {fix} {ending}")
