"""Packs: folders shaped like carddata/, or zips of one, which may say who made them."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tabletop.cardfiles import layout, zips
from tabletop.cardfiles.tree import Node, folded, parse
from tabletop.core import paths
from tabletop.core.errors import CardFileError, Fault, quoted, suggestion
from tabletop.core.game import Game

PACK_FILE = "pack.yaml"
LONGEST = {"name": 40, "author": 60, "description": 300}
"""The keys of pack.yaml, and the most characters in each."""

PackPaths = Path | Sequence[Path] | None
"""The packs that were named, as with --cards: none, one or several."""


@dataclass(frozen=True)
class Pack:
    path: Path
    """The folder or zip, as it was named."""
    root: Path
    """The folder that holds its games' folders."""
    name: str
    author: str = ""
    description: str = ""

    @property
    def credit(self) -> str:
        return f"{self.name}, by {self.author}" if self.author else self.name


def as_list(named: PackPaths) -> list[Path]:
    """A pack that is named twice counts where it is named last."""
    listed = [named] if isinstance(named, Path) else list(named or ())
    return list({os.path.realpath(path): path for path in reversed(listed)}.values())[::-1]


def open_pack(path: Path) -> Pack:
    """Raises `CardFileError`."""
    try:
        is_folder, is_file = path.is_dir(), path.is_file()
    except OSError as error:
        raise layout.unreadable(path, "folder", error) from error
    if not (is_folder or is_file):
        raise CardFileError([Fault(str(path), None, "There is no such card folder or zip.")])
    root = layout.unwrapped(path if is_folder else zips.unpacked(path))
    name = path.resolve().name if is_folder else path.stem
    file = details_file(root)
    return Pack(path, root, **{"name": name} | (_details(file) if file else {}))


def details_file(root: Path) -> Path | None:
    """The pack.yaml in a pack's folder, if it has one."""
    names = (PACK_FILE, PACK_FILE.replace(".yaml", ".yml"))
    return next((path for path in layout.visible_entries(root) if folded(path.name) in names), None)


def available(game: type[Game]) -> list[Pack]:
    """The example packs and the installed ones that have cards for `game`, or that have a fault."""
    packs = []
    for folder in (paths.CARDDATA / layout.EXAMPLES, paths.user_packs()):
        for path in layout.visible_entries(folder):
            try:
                if path.is_dir() or path.suffix.lower() == ".zip":
                    pack = open_pack(path)
                    packs += [pack] if layout.game_folders(game, pack.root) else []
            except CardFileError as error:
                packs.append(Pack(path, path, path.name, description=error.faults[0].message))
    return packs


def _details(path: Path) -> dict[str, str]:
    faults: list[Fault] = []
    file = layout.read_file(path, PACK_FILE)
    root = parse(file, faults) or Node(None, file.label)
    if isinstance(root.value, str | list):
        faults.append(root.fault('Write keys and values, such as "name: My pack".'))
    details = {}
    for key, node in (root.value if isinstance(root.value, dict) else {}).items():
        if key == "version" or node.value is None:
            continue
        if key not in LONGEST:
            faults.append(
                node.fault(f"{quoted(key)} is not a key here. {suggestion(key, LONGEST)}")
            )
        elif not isinstance(node.value, str):
            faults.append(node.fault("Write text, in quotes if it starts with { or [."))
        elif len(text := " ".join(node.value.split())) > LONGEST[key]:
            faults.append(node.fault(f"This is too long. Keep to {LONGEST[key]} characters."))
        else:
            details[key] = "".join(filter(str.isprintable, text))
    if faults:
        raise CardFileError(faults)
    return {key: text for key, text in details.items() if text}
