"""What the executable leaves out. It unpacks itself at each launch, so every megabyte is time."""

import subprocess
import sysconfig
from pathlib import Path

Entry = tuple[str, str, str]
"""A line of PyInstaller's table of contents: the name in the bundle, the source and the kind."""

UNUSED_MODULES = [
    # Development tools, which the libraries import only on request.
    *("doctest", "hypothesis", "mypy", "pdb", "pydoc", "pytest", "rich", "setuptools", "unittest"),
    *("numpy.f2py", "numpy.testing", "PIL"),
    # Each of these brings a native library.
    *("_uuid", "bz2", "curses", "lzma", "readline", "tkinter"),
    # hashlib then uses Python's own hashes, so that OpenSSL is loaded only for network play.
    "_hashlib",
]
# pygame's default font is under the GPL. Only `Font(None)` and `SysFont` load it.
_UNUSED_DATA = ("freesansbold.ttf",)
# Every desktop has these, and its graphics driver may need newer ones than the builder's.
_SYSTEM_LIBRARIES = ("libgcc_s.so", "libstdc++.so")


def used_data(datas: list[Entry]) -> list[Entry]:
    return [entry for entry in datas if Path(entry[0]).name not in _UNUSED_DATA]


def for_linux(binaries: list[Entry], folder: Path) -> list[Entry]:
    folder.mkdir(exist_ok=True)
    return [
        (name, _stripped(Path(source), folder), kind)
        for name, source, kind in binaries
        if not name.startswith(_SYSTEM_LIBRARIES)
    ]


def _stripped(source: Path, folder: Path) -> str:
    # The libraries in a wheel have been through patchelf, after which strip can break them.
    if source.is_relative_to(sysconfig.get_path("platlib")):
        return str(source)
    subprocess.run(["strip", "--strip-unneeded", "-o", folder / source.name, source], check=True)
    return str(folder / source.name)
