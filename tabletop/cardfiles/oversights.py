"""Warns of what a player probably meant to be read, and is not. None of it stops a game."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

import yaml

from tabletop.cardfiles import folders
from tabletop.cardfiles.tidying import doubts
from tabletop.core import paths
from tabletop.core.errors import CardFileError, Fault, nearest
from tabletop.core.game import Game

_DEEPEST = 4
_MOST_ENTRIES = 3000
"""A whole home folder may be named by mistake, so the search is cut short."""
_YAML_NAME = r"(?i).+\.ya?ml?(\.(txt|rtf|docx?|ya?ml))?"
_MAYBE_TEXT = ("", ".txt", ".text", ".json", ".rtf", ".doc", ".docx")


def warnings_for(game: type[Game], folder: Path | None) -> list[Fault]:
    """The game's files that are not read, and its names that are read only in part."""
    found: list[Fault] = []
    # Loading the game is what reports a folder or a file that cannot be read.
    with suppress(CardFileError, OSError, yaml.YAMLError):
        for root in dict.fromkeys(folders.search_path(folder)):
            found += _unread_files(game, root)
        if folder and not _has_game_folder(folder):
            fix = f'They go in a folder inside it with the name of the game, such as "{game.name}".'
            message = f"This folder has no card files where they are read. {fix}"
            found.append(Fault(str(folder), None, message))
        for file in folders.files_in_use(game, folder).values():
            if file.name in game.player_files or not file.label.startswith(str(paths.CARDDATA)):
                found += (Fault(file.label, *doubt) for doubt in islice(doubts(file.text), 20))
    return found


def _has_game_folder(folder: Path) -> bool:
    return any(map(folders.game_of_folder, folders.visible_entries(folders.search_path(folder)[0])))


def _unread_files(game: type[Game], root: Path) -> Iterator[Fault]:
    in_use = folders.files_in(game, root)
    for path in islice(_files_under(root), _MOST_ENTRIES):
        inside = path.relative_to(root)
        if path.suffix.lower() == ".zip" and root == paths.user_cards():
            yield Fault(str(path), None, "A zip here is not read. Unzip it into this folder.")
        elif path not in in_use.values() and (name := _meant_as(game, path, inside.parents)):
            proper = in_use.get(name, root / game.name / name)
            built_in = paths.CARDDATA / game.name / name
            is_untouched_copy = path.name == name and not folders.is_written_in(path, built_in)
            if is_untouched_copy and name in in_use:
                continue
            fix = f"Save it as {game.name}/{name} inside {root}."
            if name in in_use and folders.is_written_in(proper, built_in):
                fix = f"Move what it holds into {proper}, which is read."
            yield Fault(str(path), None, f"This file is not read. {fix}")


def _files_under(folder: Path, depth: int = 0) -> Iterator[Path]:
    """Folders are given too, so that they count towards the caller's limit."""
    with suppress(CardFileError, OSError):
        for entry in folders.visible_entries(folder):
            is_examples = not depth and entry.name == folders.EXAMPLES
            is_folder = entry.is_dir()
            yield entry
            if is_folder and depth < _DEEPEST and not is_examples:
                yield from _files_under(entry, depth + 1)


def _meant_as(game: type[Game], path: Path, parents: Sequence[Path]) -> str | None:
    """The name of this game's card file that `path` seems to be, if it seems to be one."""
    is_yaml = re.fullmatch(_YAML_NAME, path.name) and path.name.lower() != "pack.yaml"
    may_be_text = path.suffix.lower() in _MAYBE_TEXT and not path.name.endswith(".schema.json")
    if not ((is_yaml or may_be_text) and path.is_file()):
        return None
    own = {name.removesuffix(".yaml"): name for name in game.player_files}
    printed = {name.removesuffix(".yaml"): name for name in game.fixed_files}
    stem = path.name.lower().partition(".")[0]
    name = printed.get(stem) or own.get(nearest(stem, own) or "")
    # Each list of cards has a built-in file of its name, so its key tells which game it is for.
    if lists := _top_keys(path) & {file.stem for file in paths.CARDDATA.glob("*/*.yaml")}:
        is_for_game = bool(lists & (own | printed).keys())
    else:
        owner = next(filter(None, map(folders.game_of_folder, parents)), game.name)
        is_for_game = owner == game.name and bool(name or is_yaml)
    return (name or game.player_files[0]) if is_for_game else None


def _top_keys(path: Path) -> set[str]:
    with suppress(OSError), path.open("rb") as file:
        return {key.decode().lower() for key in re.findall(rb"(?m)^(\w+):", file.read(8192))}
    return set()
