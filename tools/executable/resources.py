"""The icon and the version that Windows shows for the executable."""

import io
import struct
from pathlib import Path

import pygame
from packaging.version import Version

from tabletop import __version__
from tabletop.ui import art

ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)


def write_icon(file: Path) -> Path:
    """An ICO file is a header, a directory of its pictures, and then the pictures as PNG."""
    pictures = [_png(size) for size in ICON_SIZES]
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, png in zip(ICON_SIZES, pictures, strict=True):
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    file.write_bytes(directory + b"".join(pictures))
    return file


def _png(size: int) -> bytes:
    icon, png = art.pixels("title/icon"), io.BytesIO()
    pygame.image.save(art.enlarged(icon, size / icon.width), png, "icon.png")
    return png.getvalue()


def version_resource() -> object:
    # This module can be imported only on Windows.
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*Version(__version__).release, 0)
    fields = {
        "FileDescription": "Tabletop",
        "FileVersion": __version__,
        "OriginalFilename": "tabletop.exe",
        "ProductName": "Tabletop",
        "ProductVersion": __version__,
    }
    english, unicode = 0x0409, 0x04B0
    strings = [info.StringStruct(name, value) for name, value in fields.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )
