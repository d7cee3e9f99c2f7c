"""Notices when a game's card files, or the pictures that they name, are saved."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from time import monotonic

from tabletop.core import paths

PAUSE = 0.1
"""The seconds between looks. A change counts once two looks agree, so a save is never half seen."""

Marks = dict[Path, tuple[int, int, int]]


class Watch:
    def __init__(self, game: str, folder: Path | None) -> None:
        roots = [root for root in (folder, paths.user_cards(), paths.CARDDATA) if root]
        self._folders = [*roots, *(root / game for root in roots)]
        self._pictures: set[Path] = set()
        self._read = self._latest = self._marks()
        self._due, self._stale = monotonic() + PAUSE, False

    @property
    def stale(self) -> bool:
        """Cheap enough to ask on every frame."""
        if not self._stale and monotonic() >= self._due:
            before, self._latest = self._latest, self._marks()
            self._due, self._stale = monotonic() + PAUSE, before == self._latest != self._read
        return self._stale

    def reading(self) -> None:
        """Call before the files are read, so that a save during the reading is not missed."""
        self._read, self._stale = self._marks(), False

    def follow(self, pictures: Iterable[Path]) -> None:
        self._pictures = set(pictures)
        self._read = self._marks() | self._read

    def mark_of(self, picture: Path | None) -> object:
        return picture and self._read.get(picture)

    def _marks(self) -> Marks:
        """Goes by name and not by open file, as many editors save by renaming a new file."""
        files, marks = set(self._pictures), {}
        for folder in self._folders:
            with suppress(OSError):
                files.update(folder.iterdir())
        for path in files:
            with suppress(OSError):
                status = path.stat()
                marks[path] = status.st_mtime_ns, status.st_size, status.st_ino
        return marks
