"""Writes an Ogg Vorbis file that is the same, byte for byte, on every run."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from tabletop.ui.sound import SAMPLE_RATE
from tools.sounds.synth import Samples

_SERIAL, _CHECKSUM, _HEADER = slice(14, 18), slice(22, 26), 27
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write(path: Path, samples: Samples) -> None:
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", SAMPLE_RATE, 1, format="OGG", compression_level=0.3
    ) as file:
        # The encoder copies each write onto the stack, which a whole tune can overflow.
        for block in np.array_split(samples, len(samples) // SAMPLE_RATE + 1):
            file.write(block)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_without_serial(encoded.getvalue()))


def _without_serial(stream: bytes) -> bytes:
    """The encoder stamps each page with a random serial number."""
    pages = bytearray()
    while stream:
        body = _HEADER + stream[_HEADER - 1]
        end = body + sum(stream[_HEADER:body])
        page, stream = bytearray(stream[:end]), stream[end:]
        page[_SERIAL] = page[_CHECKSUM] = bytes(4)
        page[_CHECKSUM] = _checksum(bytes(page))
        pages += page
    return bytes(pages)


def _checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's with the bits mirrored and no inversions."""
    crc = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(_MIRRORED)
