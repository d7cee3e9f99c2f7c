"""Writes a file whole or not at all, and tells when a file has changed."""

import atexit
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_RETRY_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.16)


class FileState(NamedTuple):
    inode: int
    changed: int
    size: int


Stamp = FileState | None


def stamp(path: Path) -> Stamp:
    """A value that changes whenever the file is written, or `None` if there is no such file."""
    with suppress(OSError):
        status = path.stat()
        return FileState(status.st_ino, status.st_mtime_ns, status.st_size)
    return None


@cache
def scratch_folder() -> Path:
    """A folder for temporary files, which is removed when the program ends."""
    # tempfile is slow to import, and most runs never need it.
    from tempfile import mkdtemp

    folder = Path(mkdtemp(prefix="tabletop-")).resolve()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def rename(source: Path, target: Path) -> Path:
    """`source.replace(target)`, tried again briefly while another program holds either file.

    On Windows a virus scanner or a search indexer often opens a file that was just written.
    """
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            return source.replace(target)
        time.sleep(pause)
    return source.replace(target)


@contextmanager
def replacing(path: Path, data: bytes) -> Iterator[Path]:
    """Gives a temporary file of `data`, which becomes `path` unless the block raises."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
        rename(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits for any other process that holds this file's lock. A killed one lets go of it."""
    with path.open("ab") as file:
        if sys.platform == "win32":
            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        else:
            fcntl.flock(file, fcntl.LOCK_EX)
        yield
