"""The fonts that the executable carries, and the icon and version that the system shows."""

import tomllib
from pathlib import Path

import pygame
from packaging.requirements import Requirement
from packaging.version import Version
from PIL import Image

from tabletop import __version__
from tabletop.ui import art

ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512, 1024)
_PYPROJECT = Path(__file__).parents[2] / "pyproject.toml"


def font_packages() -> list[str]:
    """The import names of the dependencies that hold fonts."""
    dependencies = tomllib.loads(_PYPROJECT.read_text("utf-8"))["project"]["dependencies"]
    names = (Requirement(dependency).name for dependency in dependencies)
    return [name.replace("-", "_") for name in names if name.startswith("fontpkg-")]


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
