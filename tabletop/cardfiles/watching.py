"""Notices when a game's card files, or the pictures that they name, are saved."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from time import monotonic

from tabletop.cardfiles.layout import game_of_folder, unwrapped, visible_entries
from tabletop.cardfiles.packs import PackPaths, as_list
from tabletop.core import paths
from tabletop.core.disk import Stamp, stamp
from tabletop.core.errors import CardFileError

PAUSE = 0.1
"""Seconds between checks. A change counts once two checks agree, so half a save is not read."""


class Watch:
    def __init__(self, game: str, packs: PackPaths) -> None:
        self._game, self._packs = game, as_list(packs)
        self._pictures: set[Path] = set()
        self._read = self._latest = self._stamps()
        self._due, self._stale = monotonic() + PAUSE, False

    @property
    def stale(self) -> bool:
        """Whether a file has changed since `reading`. Cheap enough to ask on every frame."""
        if not self._stale and monotonic() >= self._due:
            before, self._latest = self._latest, self._stamps()
            self._due, self._stale = monotonic() + PAUSE, before == self._latest != self._read
        return self._stale

    def reading(self) -> None:
        """Call before the files are read, so that a save during the reading is not missed."""
        self._read, self._stale = self._stamps(), False

    def follow(self, pictures: Iterable[Path]) -> None:
        self._pictures = set(pictures)
        self._read = self._stamps() | self._read

    def _stamps(self) -> dict[Path, Stamp]:
        # Files are found by name each time, as many editors save by renaming a new file.
        files = {*self._pictures, *self._packs}
        for root in (*map(unwrapped, self._packs), paths.user_cards(), paths.CARDDATA):
            with suppress(CardFileError):
                files.update(entries := visible_entries(root))
                for folder in entries:
                    if game_of_folder(folder) == self._game:
                        files.update(visible_entries(folder))
        return {path: found for path in files if (found := stamp(path))}
