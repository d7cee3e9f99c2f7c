"""The player's settings."""

from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from tabletop.core import paths
from tabletop.core.errors import BadInput
from tabletop.core.match import Seat
from tabletop.storage import files

VERSION = 1
SPEEDS = ("normal", "fast", "instant")
LOUDEST = 5
_WINDOW = {"width": range(320, 16385), "height": range(200, 16385)}
_ALLOWED = {
    "speed": SPEEDS,
    **_WINDOW,
    "effects_volume": range(LOUDEST + 1),
    "music_volume": range(LOUDEST + 1),
}


@dataclass(frozen=True)
class SetUp:
    """What was last chosen on a game's set-up screen."""

    seats: tuple[Seat, ...]
    rules: dict[str, Any]
    """Only the options that differ from the card files, so that editing those still works."""


@dataclass
class Settings:
    width: int = 1280
    height: int = 720
    maximised: bool = False
    full_screen: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    larger_text: bool = False
    count_for_me: bool = False
    card_grid: bool = False
    always_stop: bool = False
    remarks: bool = True
    effects_volume: int = 4
    music_volume: int = 2
    muted: bool = False
    lessons_offered: bool = False
    name: str = ""
    """What friends on a network see the player as."""
    this_computer_only: bool = False
    """A hosted game listens at 127.0.0.1, and not on every network."""
    set_ups: dict[str, SetUp] = field(default_factory=dict)
    packs: dict[str, list[str]] = field(default_factory=dict)
    """By game, the packs that were last ticked."""


class SettingsFile:
    def __init__(self) -> None:
        self.path: Path = paths.user_folder() / "settings.json"
        self.problem: str | None = None
        """A message about the file, until it has been shown to the player."""
        try:
            self.settings = self._read()
        except BadInput as error:
            self.settings, self.problem = Settings(), files.recover(self.path, error)
        self._saved = self._tried = asdict(self.settings)

    def save(self) -> None:
        """Write what has changed, keeping another running copy's changes.

        A change that could not be written is tried again at each call, but raises `OSError` once.
        """
        now = asdict(self.settings)
        is_news, self._tried = now != self._tried, now
        try:
            if now != self._saved:
                self._write(now)
        except OSError:
            if is_news:
                raise

    def _write(self, now: dict[str, Any]) -> None:
        try:
            stored = asdict(self._read())
        except files.Unreadable:
            return
        except files.Damaged as error:
            stored, self.problem = now, files.recover(self.path, error)
            if self.path.exists():
                return
        set_ups = stored["set_ups"] | _changes(self._saved["set_ups"], now["set_ups"])
        merged = stored | _changes(self._saved, now) | {"set_ups": set_ups}
        for side, allowed in _WINDOW.items():
            # A window manager can force a size on the window that could not be read back.
            merged[side] = min(max(merged[side], allowed[0]), allowed[-1])
        files.write(self.path, "settings", VERSION, merged)
        self._saved = now

    def _read(self) -> Settings:
        settings = Settings()
        if not self.path.exists():
            return settings
        data = files.read(self.path, "settings", VERSION)
        files.check_limits(data)
        for name in (each.name for each in fields(Settings) if each.name in data):
            value = files.field(data, name, type(getattr(settings, name)))
            if name in _ALLOWED and value not in _ALLOWED[name]:
                raise files.Damaged(f'"{name}" is out of range')
            setattr(settings, name, value)
        settings.set_ups = {
            game: SetUp(files.seats_field(set_up), files.field(set_up, "rules", dict))
            for game, set_up in data.get("set_ups", {}).items()
        }
        settings.packs = {
            game: files.list_field(settings.packs, game, str) for game in settings.packs
        }
        return settings


def _changes(before: dict[str, Any], now: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in now.items() if value != before.get(key)}
