"""The characters who can take a bot's seat, from assets/rivals/rivals.yaml."""

from enum import StrEnum
from functools import cache

from tabletop.cardfiles.layout import read_file
from tabletop.cardfiles.reading import Reading
from tabletop.cardfiles.schema import Model
from tabletop.core.match import Seat
from tabletop.core.paths import ASSETS

_FILE = "rivals.yaml"


class Mood(StrEnum):
    """What a remark answers."""

    GREETING = "greeting"
    ACTING = "acting"
    PLEASED = "pleased"
    HURT = "hurt"


class Rival(Model):
    id: str
    name: str
    game: str
    style: str
    """One of its game's `styles`."""
    colour: str | None = None
    """That of its piece at the table, in a game that has one."""
    about: str
    remarks: dict[Mood, tuple[str, ...]]

    @property
    def portrait(self) -> str:
        return f"rivals/{self.id}"

    def seated(self, level: str) -> Seat:
        return Seat(self.name, level, self.id)


@cache
def _by_id() -> dict[str, Rival]:
    reading = Reading({_FILE: read_file(ASSETS / "rivals" / _FILE, _FILE)})
    entries = reading.entries(reading.lists(_FILE, "rivals")["rivals"], Rival)
    reading.finish()
    return {rival.id: rival for _, rival in entries}


def rivals_of(game: str) -> list[Rival]:
    return [rival for rival in _by_id().values() if rival.game == game]


def rival_named(name: str | None) -> Rival | None:
    """By its id. A seat whose rival is from a later release is played as a plain bot."""
    return _by_id().get(name) if name else None
