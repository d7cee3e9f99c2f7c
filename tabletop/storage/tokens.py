"""The seat tokens that this machine has been given, so that a guest can return after a crash."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from tabletop.core import paths
from tabletop.core.errors import BadInput
from tabletop.storage import files

VERSION = 1
_MOST_KEPT = 100


def folder() -> Path:
    return paths.user_folder() / "tokens"


def remember(key: str, token: str) -> None:
    """Each has its own file, as several guests may share a user folder."""
    with suppress(OSError):
        path = folder() / f"{_digest(key)}-{_digest(token)}.json"
        files.write(path, "token", VERSION, {"token": token})
        for old in sorted(folder().glob("*.json"), key=lambda p: p.stat().st_mtime)[:-_MOST_KEPT]:
            old.unlink()


def recall(key: str) -> list[str]:
    """Those for the table with this invite key."""
    found = []
    for path in folder().glob(f"{_digest(key)}-*.json"):
        with suppress(BadInput):
            found.append(files.name_field(files.read(path, "token", VERSION), "token", 64))
    return found


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]
