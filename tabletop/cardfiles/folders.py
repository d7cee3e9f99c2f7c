"""Finds a game's card files: in a folder that was named, in the user folder, or built in."""

import re
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path

from tabletop.cardfiles.tree import MAX_BYTES, folded, parse
from tabletop.core import paths
from tabletop.core.errors import CardFileError, Fault
from tabletop.core.game import CardFile, Game

EXAMPLES = "examples"
_DEEPEST_WRAPPING = 3


def files_in_use(game: type[Game], folder: Path | None) -> dict[str, CardFile]:
    """Each card file, from the first folder that has it. Raises `CardFileError`."""
    if folder:
        _check_is_folder(folder)
    roots = search_path(folder)
    if faults := [fault for root in roots[:-1] for fault in _misplaced_files(game, root)]:
        raise CardFileError(faults)
    found = [files_in(game, root) for root in roots]
    return {
        name: read_file(
            next((each[name] for each in found if name in each), None) or built_in, name
        )
        for name, built_in in _built_in(game).items()
    }


def standard_files(game: type[Game]) -> dict[str, CardFile]:
    """The files of the printed game: the built-in cards, and nothing that a player wrote."""
    printed = {name: read_file(_built_in(game)[name], name) for name in game.fixed_files}
    return printed | {name: CardFile(name, b"") for name in game.player_files}


def editable_folder(game: type[Game], folder: Path | None) -> Path:
    """The folder in which the player edits this game, given copies of any files it lacks.

    The schemas that editors read are renewed each time, since they belong to this release.
    """
    root, *others = search_path(folder)
    own = next(iter(_game_folders(game, root)), root / game.name)
    if not folder and paths.IN_CHECKOUT and not own.is_dir():
        return paths.CARDDATA / game.name
    own.mkdir(parents=True, exist_ok=True)
    present, found = files_in(game, root), [files_in(game, other) for other in others]
    for name in game.player_files:
        if name not in present:
            shutil.copyfile(next(each[name] for each in found if name in each), own / name)
    if not own.resolve().is_relative_to(paths.CARDDATA):
        for schema in (paths.CARDDATA / game.name).glob("[!.]*.schema.json"):
            shutil.copyfile(schema, own / schema.name)
    return own


def search_path(folder: Path | None) -> list[Path]:
    """The folders in which card files are looked for, in order."""
    return [*([_unwrapped(folder)] if folder else []), paths.user_cards(), paths.CARDDATA]


def files_in(game: type[Game], root: Path) -> dict[str, Path]:
    """The game's card files that `root` holds, by their proper names.

    Case does not matter, and .yml serves for .yaml. Of two such files, one that has been written
    in wins over one that has not, and then the one that is named exactly.
    """
    entries = [entry for folder in _game_folders(game, root) for entry in visible_entries(folder)]
    found = {}
    for name, built_in in _built_in(game).items():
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
        raise _unreadable(folder, "folder", error) from error
    return [entry for entry in entries if not entry.name.startswith((".", "__MACOSX", "~$"))]


def game_of_folder(folder: Path) -> str | None:
    """The game whose name the folder has, in any case and with any spaces or dashes."""
    return _game_names().get(_letters(folder.name))


def read_file(path: Path, name: str) -> CardFile:
    try:
        with path.open("rb") as file:
            return CardFile(name, file.read(MAX_BYTES + 1), path)
    except OSError as error:
        raise _unreadable(path, "file", error) from error


def _built_in(game: type[Game]) -> dict[str, Path]:
    return {
        name: paths.CARDDATA / game.name / name for name in game.fixed_files + game.player_files
    }


@cache
def _game_names() -> dict[str, str]:
    names = (file.parent.name for file in paths.CARDDATA.glob("*/*.schema.json"))
    return {_letters(name): name for name in names}


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", folded(name))


def _game_folders(game: type[Game], root: Path) -> list[Path]:
    folders = (entry for entry in visible_entries(root) if game_of_folder(entry) == game.name)
    return sorted(folders, key=lambda folder: folder.name != game.name)


def _unwrapped(folder: Path) -> Path:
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


def _check_is_folder(folder: Path) -> None:
    try:
        if not folder.is_dir():
            fix = " Name the folder that holds the game's folder." if folder.exists() else ""
            raise CardFileError([Fault(str(folder), None, f"There is no such card folder.{fix}")])
    except OSError as error:
        raise _unreadable(folder, "folder", error) from error


def _misplaced_files(game: type[Game], root: Path) -> list[Fault]:
    """Files so near to a missing card file, in name and place, that playing on would be wrong."""
    faults, found = [], files_in(game, root)
    entries = [e for folder in (root, *_game_folders(game, root)) for e in visible_entries(folder)]
    for name in _built_in(game).keys() - found.keys():
        stem = name.removesuffix(".yaml")
        near = {name, f"{stem}.yml", f"{name}.txt", f"{name}.yaml", f"{stem}.txt"}
        message = f"This file would not be read. Save it as {game.name}/{name} inside {root}."
        faults += [Fault(str(path), None, message) for path in entries if path.name.lower() in near]
    return faults


def _unreadable(path: Path, what: str, error: OSError) -> CardFileError:
    return CardFileError([Fault(str(path), None, f"This {what} cannot be read: {error.strerror}.")])
