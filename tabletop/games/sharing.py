"""Checks a pack, and writes it as a zip to send or into the user folder to play."""

import io
import json
import posixpath
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from tabletop.cardfiles import layout, zips
from tabletop.cardfiles.folders import standard_files
from tabletop.cardfiles.packs import LONGEST, PACK_FILE, Pack
from tabletop.cardfiles.standard import as_printed, has_custom_cards
from tabletop.core import paths
from tabletop.core.disk import rename, replacing
from tabletop.core.errors import BadInput, CardFileError, Fault, quoted
from tabletop.core.game import CardFile, Game
from tabletop.games import GAMES
from tabletop.storage.files import set_aside

Contents = dict[str, bytes | Path]
"""What a pack is to hold, by its path inside the pack: the bytes, or a file to copy."""


def contents_of(pack: Pack) -> Contents:
    """The pack's card files and the pictures that they name. Raises `CardFileError`."""
    contents: Contents = {}
    faults: list[Fault] = []
    for game in (listing.game_class for listing in GAMES):
        faults += layout.misplaced_files(game, pack.root)
        try:
            found = layout.files_in(game, pack.root).items()
            contents |= _checked(game, {name: layout.read_file(path, name) for name, path in found})
        except CardFileError as error:
            faults += error.faults
    if not (contents or faults):
        places = " or ".join(f"{each.name}/{each.game_class.player_files[0]}" for each in GAMES)
        faults.append(Fault(str(pack.path), None, f"This is not a pack: it has no {places}."))
    if faults:
        raise CardFileError(faults)
    return contents | details({key: getattr(pack, key) for key in LONGEST})


def changes_in(game: Game) -> Contents:
    """The card files that make `game` differ from the printed one. Raises `BadInput`."""
    if any(key != file.name for key, file in game.files.items()):
        raise BadInput("Several packs are in use. Export them one at a time.")
    changed = {name: file for name, file in game.files.items() if _alters(type(game), file)}
    if not changed:
        raise BadInput("There are no cards or house rules of your own to export yet.")
    return _checked(type(game), changed)


def details(written: Mapping[str, str]) -> Contents:
    """A pack.yaml, given a pack's name, author and description."""
    quote = json.JSONEncoder(ensure_ascii=False).encode
    lines = (f"{key}: {quote(text[: LONGEST[key]])}\n" for key, text in written.items() if text)
    return {PACK_FILE: "".join(lines).encode(errors="replace")}


def export(contents: Contents, file: Path) -> None:
    """Write a zip, whole or not at all. Raises `BadInput`."""
    with _writing(file):
        sizes = [_size(content) for content in contents.values()]
        zips.check_size(len(sizes), sum(sizes))
        with ZipFile(data := io.BytesIO(), "w") as archive:
            for name, content in contents.items():
                # Pictures are compressed already.
                method = ZIP_STORED if isinstance(content, Path) else ZIP_DEFLATED
                archive.writestr(name, _bytes(content), method)
        file.parent.mkdir(parents=True, exist_ok=True)
        with replacing(file, data.getvalue()):
            pass


def install(pack: Pack) -> str:
    """Copy the pack into the user folder, and return what to tell the player. Raises `BadInput`."""
    contents, folder = contents_of(pack), paths.user_packs() / file_name(pack.name)
    if pack.path.resolve().parent == paths.user_packs().resolve():
        return f"{pack.name} is installed already."
    message = f"Installed {pack.credit}. Tick it at set-up to play it."
    draft = folder.with_name(f".{folder.name}.tmp")
    with _writing(folder):
        try:
            for name, content in contents.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(_bytes(content))
            if folder.exists():
                message += f" The pack that had its name was moved to {set_aside(folder)}"
            rename(draft, folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return message


def file_name(name: str) -> str:
    """A pack's name, without what some system forbids in the name of a file."""
    allowed = re.sub(r"[^\w '()&+,-]", "-", name[: LONGEST["name"]]).strip(" -") or "Pack"
    return re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)$", r"\1 pack", allowed)


def _checked(game: type[Game], files: Mapping[str, CardFile]) -> Contents:
    """`files` and their pictures, once they have loaded beside the printed cards."""
    if files:
        game(standard_files(game) | dict(files), {})
    contents: Contents = {f"{game.name}/{name}": file.data for name, file in files.items()}
    return contents | dict(_pictures(game.name, files.values()))


def _pictures(folder: str, files: Iterable[CardFile]) -> Iterator[tuple[str, Path]]:
    for file in files:
        for written, path in file.pictures.items():
            name = posixpath.normpath(posixpath.join(folder, written.replace("\\", "/")))
            if zips.points_outside(name):
                fix = f'Write its path from this file\'s folder, as in "art/{path.name}".'
                message = f"{quoted(written)} would not be found on another computer. {fix}"
                raise CardFileError([Fault(file.label, None, message)])
            yield name, path


def _alters(game_class: type[Game], file: CardFile) -> bool:
    # A file that loads only beside the player's other files has certainly been written in.
    with suppress(CardFileError):
        game = game_class(standard_files(game_class) | {file.name: file}, {})
        own_cards = any(map(has_custom_cards, game.with_each_set()))
        return own_cards or game.rules != as_printed(game_class).rules or bool(file.pictures)
    return True


def _size(content: bytes | Path) -> int:
    return content.stat().st_size if isinstance(content, Path) else len(content)


def _bytes(content: bytes | Path) -> bytes:
    return content.read_bytes() if isinstance(content, Path) else content


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None
