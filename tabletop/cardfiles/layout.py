"""Finds the card files in one folder, however a player has spelt their names."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from tabletop.cardfiles.tree import MAX_BYTES, folded, parse
from tabletop.cardfiles.zips import shown
from tabletop.core import paths
from tabletop.core.errors import CardFileError, Fault
from tabletop.core.game import CardFile, Game

EXAMPLES = "examples"
_DEEPEST_WRAPPING = 3


def files_in(game: type[Game], root: Path) -> dict[str, Path]:
    """The game's card files that `root` holds, by their proper names.

    Case does not matter, and .yml serves for .yaml. Of two such files, one that has been written
    in wins over one that has not, and then the one that is named exactly.
    """
    entries = [entry for folder in game_folders(game, root) for entry in visible_entries(folder)]
    found = {}
    for name, built_in in built_in_paths(game).items():
        spellings = (name, name.replace(".yaml", ".yml"))
        alike = [entry for entry in entries if folded(entry.name) in spellings]
        alike.sort(key=lambda entry: entry.name != spellings[0])
        if len(alike) > 1:
            alike.sort(key=lambda entry: not is_written_in(entry, built_in))
        if alike:
            found[name] = alike[0]
    return found


def is_written_in(path: Path, built_in: Path) -> bool:
    """Whether the file holds anything, other than what its built-in namesake holds."""
    faults: list[Fault] = []
    trees = [parse(read_file(each, each.name), faults) for each in (path, built_in)]
    own, shipped = (tree and tree.plain() for tree in trees)
    if isinstance(own, dict):
        return own != shipped and any(value for key, value in own.items() if key != "version")
    return bool(own or faults)


def visible_entries(folder: Path) -> list[Path]:
    """What `folder` holds, but for hidden files such as macOS's "._NAME"."""
    try:
        entries = sorted(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise unreadable(folder, "folder", error) from error
    return [entry for entry in entries if not entry.name.startswith((".", "__MACOSX", "~$"))]


def game_of_folder(folder: Path) -> str | None:
    """The game whose name the folder has, in any case and with any spaces or dashes."""
    return _game_names().get(_letters(folder.name))


def read_file(path: Path, name: str, pack: str = "") -> CardFile:
    try:
        with path.open("rb") as file:
            return CardFile(name, file.read(MAX_BYTES + 1), path, str(shown(path)), pack)
    except OSError as error:
        raise unreadable(path, "file", error) from error


def built_in_paths(game: type[Game]) -> dict[str, Path]:
    return {
        name: paths.CARDDATA / game.name / name for name in game.fixed_files + game.player_files
    }


@cache
def _game_names() -> dict[str, str]:
    names = (file.parent.name for file in paths.CARDDATA.glob("*/rules.schema.json"))
    return {_letters(name): name for name in names}


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", folded(name))


def game_folders(game: type[Game], root: Path) -> list[Path]:
    folders = (entry for entry in visible_entries(root) if game_of_folder(entry) == game.name)
    return sorted(folders, key=lambda folder: folder.name != game.name)


def has_game_folder(root: Path) -> bool:
    return any(map(game_of_folder, visible_entries(root)))


def unwrapped(folder: Path) -> Path:
    """The card folder that `folder` is or, as unzipping leaves it, holds as its only folder."""
    inner = folder
    with suppress(CardFileError, OSError):
        for _ in range(_DEEPEST_WRAPPING + 1):
            folders = [entry for entry in visible_entries(inner) if entry.is_dir()]
            if any(map(game_of_folder, folders)):
                return inner
            if len(folders) != 1:
                break
            inner = folders[0]
    return folder


def misplaced_files(game: type[Game], root: Path) -> list[Fault]:
    """Files so near to a missing card file, in name and place, that playing on would be wrong."""
    faults, found = [], files_in(game, root)
    entries = [e for folder in (root, *game_folders(game, root)) for e in visible_entries(folder)]
    for name in built_in_paths(game).keys() - found.keys():
        stem = name.removesuffix(".yaml")
        near = {name, f"{stem}.yml", f"{name}.txt", f"{name}.yaml", f"{stem}.txt"}
        message = (
            f"This file would not be read. Save it as {game.name}/{name} inside {shown(root)}."
        )
        faults += [
            Fault(str(shown(path)), None, message) for path in entries if path.name.lower() in near
        ]
    return faults


def unreadable(path: Path, what: str, error: OSError) -> CardFileError:
    return CardFileError(
        [Fault(str(shown(path)), None, f"This {what} cannot be read: {error.strerror}.")]
    )
