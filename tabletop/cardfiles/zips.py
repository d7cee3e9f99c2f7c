"""Unpacks a zipped pack into a temporary folder, within limits, to be read as any folder is."""

import stat
import zlib
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from tabletop.cardfiles.tree import MAX_BYTES
from tabletop.core.disk import Stamp, scratch_folder, stamp
from tabletop.core.errors import BadInput, CardFileError, Fault, quoted

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

MAX_TOTAL_BYTES = 200_000_000
MAX_ENTRIES = 10_000
_ENCRYPTED, _UTF_8_NAME = 0x1, 0x800
_STORED, _DEFLATED = 0, 8

_folders: dict[tuple[Path, Stamp], Path] = {}


def unpacked(file: Path) -> Path:
    """A folder of what the zip holds, kept until the program ends. Raises `CardFileError`."""
    # These are slow to import, and most runs never need them.
    from tempfile import mkdtemp
    from zipfile import BadZipFile, ZipFile

    key = file.absolute(), stamp(file)
    if key not in _folders:
        try:
            with ZipFile(file) as archive:
                entries = _checked_entries(archive)
                folder = Path(mkdtemp(dir=scratch_folder()))
                for parts, entry in entries.items():
                    folder.joinpath(*parts).parent.mkdir(parents=True, exist_ok=True)
                    # With a size, no more than that is inflated, whatever the entry holds.
                    with archive.open(entry) as source:
                        folder.joinpath(*parts).write_bytes(source.read(entry.file_size + 1))
        except BadInput as error:
            raise _fault(file, str(error)) from None
        except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
            raise _fault(file, "This is not a card folder or a whole zip of one.") from None
        except OSError as error:
            raise _fault(file, f"This zip cannot be unpacked: {error.strerror}.") from None
        _folders[key] = folder
    return _folders[key]


def shown(path: Path) -> Path:
    """`path` as the player knows it: inside its zip, if it was unpacked from one."""
    for (file, _), folder in _folders.items():
        if path.is_relative_to(folder):
            return file / path.relative_to(folder)
    return path


def check_size(entries: int, size: int) -> None:
    """Raises `BadInput` if a zip of so many files and unpacked bytes is over a limit."""
    if entries > MAX_ENTRIES:
        raise BadInput(f"This pack is over the limit of {MAX_ENTRIES:,} files in a zip.")
    if size > MAX_TOTAL_BYTES:
        limit = f"{MAX_TOTAL_BYTES // 1_000_000} MB"
        raise BadInput(f"Unpacked, this pack is over the limit of {limit} for a zip.")


def points_outside(name: str) -> bool:
    """Whether an entry of this name could land outside the folder, on any system."""
    # A Windows path takes either kind of slash, and knows a drive such as C: for what it is.
    parts = PureWindowsPath(name).parts
    return any(not part.strip(". ") or PureWindowsPath(part).anchor for part in parts)


def _checked_entries(archive: "ZipFile") -> "dict[tuple[str, ...], ZipInfo]":
    """The zip's files, by the parts of their paths."""
    check_size(len(archive.infolist()), sum(entry.file_size for entry in archive.infolist()))
    entries: dict[tuple[str, ...], ZipInfo] = {}
    for entry in archive.infolist():
        name = _name(entry)
        parts = PureWindowsPath(name).parts
        if points_outside(name) or stat.S_ISLNK(entry.external_attr >> 16):
            raise BadInput(f"The entry {quoted(name)} points outside the zip, so it is refused.")
        if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (_STORED, _DEFLATED):
            fix = "Unzip it yourself, and use the folder."
            raise BadInput(f"This zip has a password, or a rare kind of compression. {fix}")
        if name.lower().endswith((".yaml", ".yml")) and entry.file_size > MAX_BYTES:
            raise BadInput(f"{quoted(name)} in this zip is over the limit of 1 MB.")
        if parts in entries:
            raise BadInput(f"{quoted(name)} is in this zip twice. Make the zip again.")
        if parts and not name.endswith(("/", "\\")):
            entries[parts] = entry
    return entries


def _name(entry: "ZipInfo") -> str:
    """macOS writes names in UTF-8 without saying so, and zipfile then takes them for DOS names."""
    if not entry.flag_bits & _UTF_8_NAME:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _fault(file: Path, message: str) -> CardFileError:
    return CardFileError([Fault(str(file), None, message)])
