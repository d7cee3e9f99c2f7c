"""Finds the picture files that a player's cards name."""

import os
from itertools import chain, count
from pathlib import Path

from tabletop.cardfiles.images import image_info
from tabletop.cardfiles.tree import folded
from tabletop.cardfiles.zips import shown
from tabletop.core.disk import replacing
from tabletop.core.errors import BadInput, nearest, quoted
from tabletop.core.game import CardFile

SUFFIXES = (".png", ".jpg", ".jpeg")


def find_picture(written: str, folder: Path) -> Path:
    """The file that `written` names from a game's `folder`. Raises `ValueError` with the fix."""
    outside = f"{quoted(written)} is outside the card folder. Copy it to {shown(folder)}."
    if "\0" in written:
        raise ValueError(f"{quoted(written)} is not a file's name. Type it again.")
    try:
        path = _ignoring_case(Path(os.path.normpath(folder / written.replace("\\", "/"))))
        if not path.resolve().is_relative_to(folder.resolve().parent):
            raise ValueError(outside)
        if not path.is_file():
            like = similar_picture(path.name, path.parent)
            fix = f'Did you mean "{like}"?' if like else f"Put it in {shown(folder)}."
            raise ValueError(f"There is no picture {quoted(written)}. {fix}")
        try:
            image_info(path)
        except ValueError as error:
            raise ValueError(f"{quoted(written)} {error}") from None
    except (OSError, RuntimeError):
        raise ValueError(f"The picture {quoted(written)} cannot be read.") from None
    return path.resolve()


def copied_picture(picture: Path, card_file: CardFile) -> str:
    """How `card_file` can name `picture`, copied beside it if need be. Raises `BadInput`."""
    assert card_file.path
    folder = card_file.path.parent.resolve()
    if picture.is_relative_to(folder.parent):
        return Path(os.path.relpath(picture, folder)).as_posix()
    try:
        data = picture.read_bytes()
        others = (f"{picture.stem}-{number}{picture.suffix}" for number in count(2))
        copies = (folder / name for name in chain([picture.name], others))
        copy = next(path for path in copies if not path.exists() or path.read_bytes() == data)
        with replacing(copy, data):
            return copy.name
    except OSError as error:
        raise BadInput(f"The card's picture cannot be copied: {error.strerror}.") from None


def similar_picture(name: str, folder: Path) -> str | None:
    """The picture in `folder` whose name is `name` but for its ending or a slip in spelling."""
    names = sorted(path.name for path in folder.glob("[!.]*") if path.suffix.lower() in SUFFIXES)
    stems = {each.partition(".")[0]: each for each in names}
    return stems.get(nearest(name.partition(".")[0], stems) or "")


def _ignoring_case(path: Path) -> Path:
    """`path` as the disk spells it, so that a pack made on Windows or macOS works on Linux."""
    if path.exists() or path == path.parent:
        return path
    parent = _ignoring_case(path.parent)
    entries = sorted(parent.iterdir()) if parent.is_dir() else []
    alike = (entry for entry in entries if folded(entry.name) == folded(path.name))
    return next(alike, parent / path.name)
