"""Chooses a game's card files: from the packs named, from the user folder, or built in."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from tabletop.cardfiles import layout
from tabletop.cardfiles.packs import PackPaths, as_list, open_pack
from tabletop.core import paths
from tabletop.core.errors import BadInput, CardFileError
from tabletop.core.game import CardFile, Game

CUSTOM_FILE = "custom.yaml"
"""The one file whose contents add up over several packs."""


def files_in_use(
    game: type[Game], packs: PackPaths, added: Sequence[Path] = ()
) -> dict[str, CardFile]:
    """Each card file by its name, from the last pack that has it. Raises `CardFileError`.

    The custom.yaml of each earlier pack is there too, as "1/custom.yaml" and so on. Those of
    `packs` take the place of the player's own, while those of `added` packs add to it.
    """
    named = as_list(packs)
    found = candidates(game, [*named, *added])
    files = {name: each[-1] for name, each in found.items()}
    customs = found.get(CUSTOM_FILE, [])
    if any(CUSTOM_FILE in layout.files_in(game, open_pack(path).root) for path in named):
        customs = customs[1:]
    return {f"{number}/{CUSTOM_FILE}": file for number, file in enumerate(customs[:-1], 1)} | files


def candidates(game: type[Game], packs: PackPaths) -> dict[str, list[CardFile]]:
    """For each name: the user folder's file or else the built-in one, and then each pack's."""
    opened = [open_pack(path) for path in as_list(packs)]
    roots = [paths.user_cards(), *(pack.root for pack in opened)]
    if faults := [fault for root in roots for fault in layout.misplaced_files(game, root)]:
        raise CardFileError(faults)
    own = layout.built_in_paths(game) | layout.files_in(game, paths.user_cards())
    found = {name: [layout.read_file(path, name)] for name, path in own.items()}
    for pack in opened:
        for name, path in layout.files_in(game, pack.root).items():
            found[name].append(layout.read_file(path, name, pack.name))
    return found


def standard_files(game: type[Game]) -> dict[str, CardFile]:
    """The files of the printed game: the built-in cards, and nothing that a player wrote."""
    built_in = layout.built_in_paths(game)
    printed = {name: layout.read_file(built_in[name], name) for name in game.fixed_files}
    return printed | {name: CardFile(name, b"") for name in game.player_files}


def editable_folder(game: type[Game], packs: PackPaths) -> Path:
    """The folder in which the player edits this game, given copies of any files it lacks.

    It is in the last pack named, or else in the user folder. The schemas that editors read are
    renewed each time, since they belong to this release. Raises `BadInput` or `OSError`.
    """
    named = as_list(packs)
    if named and named[-1].is_file():
        raise BadInput(f"{named[-1].name} cannot be edited. Unzip it, and name the folder instead.")
    root = layout.unwrapped(named[-1]) if named else paths.user_cards()
    own = next(iter(layout.game_folders(game, root)), root / game.name)
    if not named and paths.IN_CHECKOUT and not own.is_dir():
        return paths.CARDDATA / game.name
    own.mkdir(parents=True, exist_ok=True)
    earlier: dict[str, Path] = {}
    for pack in map(open_pack, named[:-1]):
        earlier |= layout.files_in(game, pack.root)
    in_use = layout.built_in_paths(game) | layout.files_in(game, paths.user_cards()) | earlier
    for name in set(game.player_files) - layout.files_in(game, root).keys():
        # An earlier pack's cards stay in the game, so a copy of them would be there twice.
        adds_up = name == CUSTOM_FILE and name in earlier
        (own / name).write_bytes(b"" if adds_up else in_use[name].read_bytes())
    if not own.resolve().is_relative_to(paths.CARDDATA):
        for schema in (paths.CARDDATA / game.name).glob("[!.]*.schema.json"):
            shutil.copyfile(schema, own / schema.name)
    return own
