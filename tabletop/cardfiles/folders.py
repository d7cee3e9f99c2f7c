"""Finds a game's card files: in a folder that was named, in the user folder, or built in."""

import shutil
from pathlib import Path

from tabletop.core import paths
from tabletop.core.errors import CardFileError, Fault
from tabletop.core.game import CardFile, Game

MAX_BYTES = 1_000_000


def locate(game: type[Game], folder: Path | None) -> dict[str, Path]:
    """Each file's path: in `folder`, else among the player's cards, else built in."""
    *own, built_in = (root / game.name for root in search_path(folder))
    return {
        name: next((place for place in own if (place / name).exists()), built_in) / name
        for name in game.fixed_files + game.player_files
    }


def files_in_use(game: type[Game], folder: Path | None) -> dict[str, CardFile]:
    if folder and not folder.is_dir():
        raise CardFileError([Fault(str(folder), None, "There is no such card folder.")])
    if faults := [
        fault for root in search_path(folder)[:-1] for fault in _misplaced_files(game, root)
    ]:
        raise CardFileError(faults)
    return {name: _read(path) for name, path in locate(game, folder).items()}


def standard_files(game: type[Game]) -> dict[str, CardFile]:
    """The files of the printed game: the built-in cards, and nothing that a player wrote."""
    printed = {name: _read(paths.CARDDATA / game.name / name) for name in game.fixed_files}
    return printed | {name: CardFile(name, b"") for name in game.player_files}


def editable_folder(game: type[Game], folder: Path | None) -> Path:
    """The folder in which the player edits this game, given copies of any files it lacks.

    The schemas that editors read are renewed each time, since they belong to this release.
    """
    own = paths.user_cards() / game.name
    if folder:
        own = folder / game.name
    elif paths.IN_CHECKOUT and not own.is_dir():
        return paths.CARDDATA / game.name
    own.mkdir(parents=True, exist_ok=True)
    in_use = locate(game, folder)
    for name in game.player_files:
        if in_use[name] != own / name:
            shutil.copyfile(in_use[name], own / name)
    if not own.resolve().is_relative_to(paths.CARDDATA):
        for schema in (paths.CARDDATA / game.name).glob("*.schema.json"):
            shutil.copyfile(schema, own / schema.name)
    return own


def search_path(folder: Path | None) -> list[Path]:
    return [root for root in (folder, paths.user_cards(), paths.CARDDATA) if root]


def _misplaced_files(game: type[Game], root: Path) -> list[Fault]:
    """Files surely meant as card files, which their name or place would leave unread."""
    faults = []
    for name in game.fixed_files + game.player_files:
        proper, stem = root / game.name / name, name.removesuffix(".yaml")
        if proper.exists():
            continue
        near = {name, f"{stem}.yml", f"{name}.txt", f"{name}.yaml", f"{stem}.txt"}
        for path in (*root.glob("*"), *proper.parent.glob("*")):
            if path.name.lower() in near:
                message = (
                    f"This file would not be read. Save it as {game.name}/{name} inside {root}."
                )
                faults.append(Fault(str(path), None, message))
    return faults


def _read(path: Path) -> CardFile:
    try:
        with path.open("rb") as file:
            return CardFile(path.name, file.read(MAX_BYTES + 1), path)
    except OSError as error:
        fault = Fault(str(path), None, f"This file cannot be read: {error.strerror}.")
        raise CardFileError([fault]) from error
