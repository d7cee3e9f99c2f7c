"""The card files and pictures that a save keeps, so that a game resumes with the same cards."""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from tabletop.cardfiles.folders import CUSTOM_FILE
from tabletop.cardfiles.images import image_info
from tabletop.cardfiles.tidying import with_comments_apart
from tabletop.cardfiles.tree import MAX_BYTES
from tabletop.core import paths
from tabletop.core.disk import Stamp, replacing, scratch_folder, stamp
from tabletop.core.game import CardFile, Game
from tabletop.storage.files import field, optional

MOST_PICTURE_BYTES = 5_000_000
"""A save is written after every move, so pictures that add up to more are kept beside it."""


def folder() -> Path:
    return paths.user_folder() / "pictures"


def keep(files: Mapping[str, CardFile]) -> dict[str, Any]:
    """The keys of a save that hold these files. Large pictures are copied to `folder()`."""
    stamps = {path: stamp(path) for file in files.values() for path in file.pictures.values()}
    all_fit = sum(found.size for found in stamps.values() if found) <= MOST_PICTURE_BYTES
    digests, inside = {}, {}
    for path, found in stamps.items():
        # A picture that has gone, or has no room on the disk, must not stop the game being saved.
        with suppress(OSError):
            digest = _digest(path, found)
            if all_fit:
                inside[digest] = b64encode(path.read_bytes()).decode()
            elif not (folder() / digest).exists():
                folder().mkdir(parents=True, exist_ok=True)
                with replacing(folder() / digest, path.read_bytes()):
                    pass
            digests[path] = digest
    return {
        "cards": {key: file.text for key, file in files.items()},
        "pictures": {
            key: {name: digests[path] for name, path in file.pictures.items() if path in digests}
            for key, file in files.items()
            if file.pictures
        },
        "picture_data": inside,
    }


def restore(
    data: dict[str, Any], game_class: type[Game], *, sent: bool = False
) -> dict[str, CardFile]:
    """The card files of a save, or those that a host `sent`. Raises `Damaged`."""
    texts, pictures = field(data, "cards", dict), optional(data, "pictures", dict) or {}
    inside, files = _unpacked(optional(data, "picture_data", dict) or {}), {}
    of_earlier_packs = [key for key in texts if re.fullmatch(rf"\d+/{CUSTOM_FILE}", key)]
    for key in (*of_earlier_packs, *game_class.fixed_files, *game_class.player_files):
        # A later release may add a card file, which an earlier save then has empty.
        text = optional(texts, key, str) or ""
        if data["version"] == 1:
            # Its moves know a card written as "Cell #9" by the name "Cell".
            text = with_comments_apart(text)
        named = optional(pictures, key, dict) or {}
        digests = {written: field(named, written, str) for written in named}
        found = {w: _picture(d, inside) for w, d in digests.items() if d in inside or not sent}
        usable = {written: path for written, path in found.items() if path}
        name, whole = key.rpartition("/")[2], data["version"] > 1
        files[key] = CardFile(
            name, _encoded(text), shown=key, pictures=usable, self_contained=whole
        )
    return files


@lru_cache(maxsize=8192)
def _digest(path: Path, _: Stamp) -> str:
    return sha256(path.read_bytes()).hexdigest()


def _encoded(text: str) -> bytes:
    """A file that was within the limit as UTF-16 can be over it as UTF-8."""
    return data if len(data := text.encode()) <= MAX_BYTES else text.encode("utf-16")


def _unpacked(inside: dict[str, Any]) -> dict[str, Path]:
    """The pictures that a save holds, as temporary files, by their digests."""
    unpacked = {}
    for key in inside:
        # A picture that is damaged costs the card its picture, and not the player their game.
        with suppress(ValueError, OSError):
            picture = b64decode(field(inside, key, str))
            path = scratch_folder() / sha256(picture).hexdigest()
            if not path.exists():
                path.write_bytes(picture)
            unpacked[path.name] = path
    return unpacked


def _picture(digest: str, inside: Mapping[str, Path]) -> Path | None:
    if re.fullmatch("[0-9a-f]{64}", digest):
        with suppress(ValueError, OSError):
            image_info(path := inside.get(digest, folder() / digest))
            return path
    return None
