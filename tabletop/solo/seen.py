"""Whether the player has had a deal before, which their saved games tell."""

from contextlib import suppress

from tabletop.core import paths
from tabletop.core.errors import BadInput
from tabletop.core.match import Match
from tabletop.storage import files, saves


def times_dealt(match: Match) -> int:
    """The saves, even removed ones, that began with these cards, whatever the rules and bots."""
    count = 0
    for folder in (saves.folder(), paths.user_folder() / "set-aside"):
        for path in folder.glob("[!.]*.json"):
            with suppress(BadInput):
                data = files.read(path, "save", saves.VERSION)
                alike = data.get("game") == match.game.name and data.get("start") == match.start
                if alike and (match.start or data.get("seed") == match.seed):
                    count += len(files.seats_field(data)) == len(match.seats)
    return count
