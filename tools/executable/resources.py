"""The fonts that the executable carries, and the icon and version that the system shows."""

from pathlib import Path

import pygame
from packaging.version import Version
from PIL import Image

from tabletop import __version__
from tabletop.ui import art, fonts

ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512, 1024)


def font_files() -> dict[str, str]:
    """Only the fonts in use, each with its folder in the bundle: a package holds many more."""
    files = (file for files in fonts.BUNDLED.values() for file in files)
    return {str(file): f"{file.parents[1].name}/{file.parent.name}" for file in files}


def write_icon(file: Path) -> Path:
    """Write an .ico or .icns file. Each size is scaled here, since Pillow would blur it."""
    pixels = art.pixels("title/icon")
    icon = Image.frombytes("RGBA", pixels.size, pygame.image.tobytes(pixels, "RGBA"))
    *smaller, largest = (icon.resize((size, size), Image.Resampling.NEAREST) for size in ICON_SIZES)
    largest.save(file, append_images=smaller)
    return file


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
