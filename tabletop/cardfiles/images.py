"""Checks a PNG or JPEG file and finds its size, far quicker than decoding it would."""

import struct
import zlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tabletop.core.disk import Stamp, stamp

LARGEST_SIDE = 4096
MAX_BYTES = 100_000_000
_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_JPEG, _JPEG_END = b"\xff\xd8\xff", b"\xff\xd9"
_FRAME_MARKERS, _SCAN_MARKER, _EXIF_MARKER = (0xC0, 0xC1, 0xC2), 0xDA, 0xE1
_ORIENTATION_TAG = 0x0112
_DAMAGED = "is cut short or damaged. Save or copy it again."


class ImageInfo(NamedTuple):
    width: int
    height: int
    orientation: int = 1
    """How a camera says to turn the picture: Exif's number, from 1 to 8."""


def image_info(path: Path) -> ImageInfo:
    """Raises `OSError`, or `ValueError` with words that follow the picture's name."""
    return _info(path, stamp(path))


@lru_cache(maxsize=8192)
def _info(path: Path, _: Stamp) -> ImageInfo:
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"is over the limit of {MAX_BYTES // 1_000_000} MB. Make it smaller.")
    data = path.read_bytes()
    if not data.startswith((_PNG, _JPEG)):
        raise ValueError("is not a PNG or JPEG picture. Save it as PNG or JPEG.")
    try:
        return _png(data) if data.startswith(_PNG) else _jpeg(data)
    except struct.error:
        raise ValueError(_DAMAGED) from None


def _sized(width: int, height: int) -> ImageInfo:
    if max(width, height) > LARGEST_SIDE:
        size = f"{width} by {height} pixels, over the limit of {LARGEST_SIDE}"
        raise ValueError(f"is {size}. Make it smaller.")
    if not (width and height):
        raise ValueError(_DAMAGED)
    return ImageInfo(width, height)


def _png(data: bytes) -> ImageInfo:
    info, view = _sized(*struct.unpack_from(">II", data, len(_PNG))), memoryview(data)
    start, kinds = 8, set()
    while b"IEND" not in kinds:
        length, kind = struct.unpack_from(">I4s", data, start)
        end = start + 8 + length
        (checksum,) = struct.unpack_from(">I", data, end)
        # A decoder needs only the chunks whose names start with a capital.
        damaged = kind[:1].isupper() and checksum != zlib.crc32(view[start + 4 : end])
        if damaged or not kind.isalpha() or (kind == b"IEND" and b"IDAT" not in kinds):
            raise ValueError(_DAMAGED)
        kinds.add(kind)
        start = end + 4
    return info


def _jpeg(data: bytes) -> ImageInfo:
    start, marker, info, orientation = 2, 0, None, 1
    while marker != _SCAN_MARKER:
        lead, marker, length = struct.unpack_from(">BBH", data, start)
        if lead != 0xFF:
            raise ValueError(_DAMAGED)
        segment = data[start + 4 : start + 2 + length]
        if marker in _FRAME_MARKERS:
            info = _sized(*struct.unpack_from(">xHH", segment)[::-1])
        elif marker == _EXIF_MARKER and segment.startswith(b"Exif\0\0"):
            orientation = _orientation(segment[6:])
        start += 1 if marker == 0xFF else 2 + length
    if data.find(_JPEG_END, start) < 0:
        raise ValueError(_DAMAGED)
    if not info:
        raise ValueError("is a rare kind of JPEG, which cannot be shown. Save it as PNG.")
    return info._replace(orientation=orientation)


def _orientation(exif: bytes) -> int:
    order = "<" if exif.startswith(b"II") else ">"
    try:
        (table,) = struct.unpack_from(f"{order}I", exif, 4)
        (count,) = struct.unpack_from(f"{order}H", exif, table)
        tags = dict(struct.iter_unpack(f"{order}H6xH2x", exif[table + 2 :][: 12 * count]))
    except struct.error:
        return 1
    return int(tags.get(_ORIENTATION_TAG, 1))
