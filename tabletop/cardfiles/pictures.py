"""Finds the picture files that a player's cards name."""

import os
from pathlib import Path

from tabletop.cardfiles.images import image_info
from tabletop.cardfiles.tree import folded
from tabletop.core.errors import nearest, quoted

SUFFIXES = (".png", ".jpg", ".jpeg")


def find_picture(written: str, folder: Path) -> Path:
    """The file that `written` names from a game's `folder`. Raises `ValueError` with the fix."""
    outside = f"{quoted(written)} is outside the card folder. Copy it to {folder}."
    if "\0" in written:
        raise ValueError(f"{quoted(written)} is not a file's name. Type it again.")
    try:
        path = _ignoring_case(Path(os.path.normpath(folder / written.replace("\\", "/"))))
        if not path.resolve().is_relative_to(folder.resolve().parent):
            raise ValueError(outside)
        if not path.is_file():
            like = similar_picture(path.name, path.parent)
            fix = f'Did you mean "{like}"?' if like else f"Put it in {folder}."
            raise ValueError(f"There is no picture {quoted(written)}. {fix}")
        try:
            image_info(path)
        except ValueError as error:
            raise ValueError(f"{quoted(written)} {error}") from None
    except (OSError, RuntimeError):
        raise ValueError(f"The picture {quoted(written)} cannot be read.") from None
    return path.resolve()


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
