"""Saves a change to a player's card file: whole or not at all, and only if it loads."""

import os
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import yaml

from tabletop.cardfiles.folders import editable_folder, files_in_use
from tabletop.core.errors import BadInput, CardFileError
from tabletop.core.game import CardFile, Game

G = TypeVar("G", bound=Game)
_MARK = "\ufeff"


def edit_file(
    kind: type[G],
    folder: Path | None,
    name: str,
    change: Callable[[G, str], str],
    as_meant: Callable[[G, G], bool],
) -> G:
    """Put the text of file `name` through `change`. Raises `BadInput`, leaving the file be.

    `as_meant` is given the game before and after, and has the last word.
    """
    try:
        kind(files_in_use(kind, folder), {})
        editable_folder(kind, folder)
        before = kind(files_in_use(kind, folder), {})
    except CardFileError as error:
        raise BadInput(f"Nothing was written. Fix {error.faults[0].place} first.") from None
    except OSError as error:
        raise BadInput(f"The card folder cannot be made: {error.strerror}.") from None
    old = before.files[name]
    encoding = str(yaml.reader.Reader(old.data).encoding)
    mark = _MARK if old.data.startswith(_MARK.encode(encoding)) else ""
    by_hand = f"Nothing was written, as the anchors in {name} tie cards together. Edit it by hand."
    try:
        new = replace(old, data=(mark + change(before, old.text)).encode(encoding))
        after = kind({**before.files, name: new}, {})
    except yaml.YAMLError:
        raise BadInput(by_hand) from None
    except CardFileError as error:
        reason = error.faults[0].message
        raise BadInput(f"Nothing was written, as {name} would not load. {reason}") from None
    if not as_meant(before, after):
        raise BadInput(by_hand)
    try:
        _swap(old, new)
    except OSError as error:
        raise BadInput(f"{old.label} cannot be written: {error.strerror}.") from None
    return after


def _swap(old: CardFile, new: CardFile) -> None:
    assert old.path
    path = old.path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(new.data)
            file.flush()
            os.fsync(file.fileno())
        # Opened for writing, so that a read-only file is refused and not replaced.
        with path.open("r+b") as file:
            if file.read() != old.data:
                raise BadInput(f"Nothing was written, as {old.name} has just changed. Try again.")
        shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
