"""Writes a file whole or not at all, and tells when a file has changed."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

Stamp = tuple[int, int, int] | None


def stamp(path: Path) -> Stamp:
    """A value that changes whenever the file is written, or `None` if there is no such file."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size
    return None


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
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
