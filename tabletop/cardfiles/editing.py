"""Saves a change to a player's card file: whole or not at all, and only if it loads."""

import shutil
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

import yaml

from tabletop.cardfiles.folders import editable_folder, files_in_use
from tabletop.cardfiles.packs import PackPaths
from tabletop.core.disk import replacing
from tabletop.core.errors import BadInput, CardFileError
from tabletop.core.game import Game

G = TypeVar("G", bound=Game)
_BYTE_ORDER_MARK = "\ufeff"


def edit_file(
    game_class: type[G],
    packs: PackPaths,
    name: str,
    change: Callable[[G, str], str],
    is_intended: Callable[[G, G], bool],
) -> G:
    """Rewrite file `name` as `change(game, text)` gives it, and return the game as it then loads.

    Raises `BadInput` and writes nothing if it would not load, or unless `is_intended(before,
    after)`: through YAML anchors, an edit of one card can alter another.
    """
    try:
        # The first load is so that no file is copied while the cards have a fault.
        game_class(files_in_use(game_class, packs), {})
        editable_folder(game_class, packs)
        before = game_class(files_in_use(game_class, packs), {})
    except CardFileError as error:
        raise BadInput(f"Nothing was written. Fix {error.faults[0].place} first.") from None
    except OSError as error:
        raise BadInput(f"The card folder cannot be made: {error.strerror}.") from None
    old = before.files[name]
    encoding = str(yaml.reader.Reader(old.data).encoding)
    mark = _BYTE_ORDER_MARK if old.data.startswith(_BYTE_ORDER_MARK.encode(encoding)) else ""
    by_hand = f"Nothing was written, as the anchors in {name} tie cards together. Edit it by hand."
    try:
        new = replace(old, data=(mark + change(before, old.text)).encode(encoding))
        after = game_class({**before.files, name: new}, {})
    except yaml.YAMLError:
        raise BadInput(by_hand) from None
    except CardFileError as error:
        reason = error.faults[0].message
        raise BadInput(f"Nothing was written, as {name} would not load. {reason}") from None
    if not is_intended(before, after):
        raise BadInput(by_hand)
    assert old.path
    path = old.path.resolve()
    try:
        # Opened for writing, so that a read-only file is refused and not replaced.
        with replacing(path, new.data) as draft, path.open("r+b") as file:
            if file.read() != old.data:
                raise BadInput(f"Nothing was written, as {name} has just changed. Try again.")
            shutil.copymode(path, draft)
    except OSError as error:
        raise BadInput(f"{old.label} cannot be written: {error.strerror}.") from None
    return after
