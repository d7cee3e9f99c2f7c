"""Gathers the licences of what the executable bundles, for `tabletop --licences`."""

import platform
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from tools.executable.trimming import Entry

UNKNOWN = "NO LICENCE ON RECORD"
"""The smoke test fails on these words."""
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING)|/LGPL\.txt$")
_LIBRARIES = Path(__file__).with_name("libraries.toml")


def write(file: Path, modules: list[Entry], binaries: list[Entry]) -> Path:
    libraries = (Path(name).name for name, _, kind in binaries if kind == "BINARY")
    python = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    sections = {
        "Native libraries": "\n".join(sorted(set(credit_lines(libraries)))),
        f"Python {platform.python_version()}": (python / "LICENSE.txt").read_text("utf-8"),
        **{f"{package.name} {package.version}": texts(package) for package in _packages(modules)},
    }
    body = "".join(f"\n\n{title}\n{'=' * len(title)}\n\n{text}" for title, text in sections.items())
    file.write_text(f"Tabletop includes the work of others, under these licences.{body}", "utf-8")
    return file


def credit_lines(files: Iterable[str]) -> Iterator[str]:
    libraries = tomllib.loads(_LIBRARIES.read_text("utf-8"))["libraries"]
    for file in files:
        for library in libraries:
            if re.match(f"(lib)?({library['files']})", file, re.IGNORECASE):
                yield "{name}\n    Licence: {licence}. {home}".format_map(library)
                break
        else:
            yield f"{file}\n    {UNKNOWN}"


def texts(package: metadata.Distribution) -> str:
    files = [file for file in package.files or () if _LICENCE_FILE.search(file.as_posix())]
    return "\n\n".join(file.read_text("utf-8") for file in files) or UNKNOWN


def _packages(modules: list[Entry]) -> list[metadata.Distribution]:
    owners = metadata.packages_distributions()
    bundled = {owner for name, _, _ in modules for owner in owners.get(name.partition(".")[0], ())}
    # PyInstaller's bootloader is the executable's first part.
    names = bundled - {"tabletop"} | {"pyinstaller"}
    return [metadata.distribution(name) for name in sorted(names, key=str.lower)]
