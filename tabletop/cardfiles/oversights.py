"""Warns of what a player probably meant to be read, and is not. None of it stops a game."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

import yaml

from tabletop.cardfiles import layout
from tabletop.cardfiles.folders import files_in_use
from tabletop.cardfiles.packs import PackPaths, as_list, details_file, open_pack
from tabletop.cardfiles.tidying import doubts
from tabletop.cardfiles.zips import shown
from tabletop.core import paths
from tabletop.core.errors import CardFileError, Fault, nearest
from tabletop.core.game import Game

_DEEPEST = 4
_MOST_ENTRIES = 3000
"""A whole home folder may be named by mistake, so the search is cut short."""
_YAML_NAME = r"(?i).+\.ya?ml?(\.(txt|rtf|docx?|ya?ml))?"
_MAYBE_TEXT = ("", ".txt", ".text", ".json", ".rtf", ".doc", ".docx")


def warnings_for(game: type[Game], packs: PackPaths) -> list[Fault]:
    """The game's files that are not read, and its names that are read only in part."""
    found: list[Fault] = []
    # Loading the game is what reports a folder or a file that cannot be read.
    with suppress(CardFileError, OSError, yaml.YAMLError):
        opened = [open_pack(path) for path in as_list(packs)]
        for root in dict.fromkeys([*(p.root for p in opened), paths.user_cards(), paths.CARDDATA]):
            found += _unread_files(game, root)
        fix = f'They go in a folder inside it with the name of the game, such as "{game.name}".'
        message = f"This has no card files where they are read. {fix}"
        found += (_warning(p.path, message) for p in opened if not layout.has_game_folder(p.root))
        for file in files_in_use(game, packs).values():
            if file.name in game.player_files or not file.label.startswith(str(paths.CARDDATA)):
                found += (Fault(file.label, *doubt) for doubt in islice(doubts(file.text), 20))
    return found


def _warning(path: Path, message: str) -> Fault:
    return Fault(str(shown(path)), None, message)


def _unread_files(game: type[Game], root: Path) -> Iterator[Fault]:
    in_use = layout.files_in(game, root)
    for path in islice(_files_under(root), _MOST_ENTRIES):
        inside = path.relative_to(root)
        if path.suffix.lower() == ".zip" and root == paths.user_cards():
            yield _warning(path, "A zip here is not read. Drop it on the window to install it.")
        elif re.fullmatch(r"(?i)pack\.(ya?ml|txt)(\.\w+)?", path.name):
            if not details_file(path.parent) or layout.game_of_folder(path.parent):
                yield _warning(
                    path, f"This file is not read. Save it as pack.yaml in {shown(root)}."
                )
        elif message := _solo_file_warning(path, root):
            if root != paths.CARDDATA:
                yield _warning(path, message)
        elif path not in in_use.values() and (name := _meant_as(game, path, inside.parents)):
            proper = in_use.get(name, root / game.name / name)
            built_in = paths.CARDDATA / game.name / name
            is_untouched_copy = path.name == name and not layout.is_written_in(path, built_in)
            if is_untouched_copy and name in in_use:
                continue
            fix = f"Save it as {game.name}/{name} inside {shown(root)}."
            if name in in_use and layout.is_written_in(proper, built_in):
                fix = f"Move what it holds into {shown(proper)}, which is read."
            yield _warning(path, f"This file is not read. {fix}")


def _solo_file_warning(path: Path, root: Path) -> str | None:
    if path.parent == root / paths.PUZZLES.name:
        return "This file is not read. Only the built-in puzzles are played."
    if re.fullmatch(_YAML_NAME, path.name) and path.is_file() and "stages" in _top_keys(path):
        return f"A campaign here is not read. Move it to {shown(paths.user_campaigns())}."
    return None


def _files_under(folder: Path, depth: int = 0) -> Iterator[Path]:
    """Folders are given too, so that they count towards the caller's limit."""
    with suppress(CardFileError, OSError):
        for entry in layout.visible_entries(folder):
            is_examples = not depth and entry.name == layout.EXAMPLES
            is_folder = entry.is_dir()
            yield entry
            if is_folder and depth < _DEEPEST and not is_examples:
                yield from _files_under(entry, depth + 1)


def _meant_as(game: type[Game], path: Path, parents: Sequence[Path]) -> str | None:
    """The name of this game's card file that `path` seems to be, if it seems to be one."""
    is_yaml = re.fullmatch(_YAML_NAME, path.name)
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
        owner = next(filter(None, map(layout.game_of_folder, parents)), game.name)
        is_for_game = owner == game.name and bool(name or is_yaml)
    return (name or game.player_files[0]) if is_for_game else None


def _top_keys(path: Path) -> set[str]:
    with suppress(OSError), path.open("rb") as file:
        return {key.decode().lower() for key in re.findall(rb"(?m)^(\w+):", file.read(8192))}
    return set()
