"""Gathers the licences of what the executable bundles, for `tabletop --licences`."""

import platform
import re
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

from tools.executable.trimming import Entry

UNKNOWN = "NO LICENCE ON RECORD"
"""The smoke test fails on these words."""
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)|/LGPL\.txt$")
_HERE = Path(__file__).parent


def write(file: Path, bundled: list[Entry]) -> Path:
    sections = {**python_licence(), **package_licences(bundled), **library_licences(bundled)}
    body = "".join(f"\n\n{title}\n{'=' * len(title)}\n\n{text}" for title, text in sections.items())
    file.write_text(f"Tabletop includes the work of others, under these licences.{body}", "utf-8")
    return file


def python_licence() -> dict[str, str]:
    folder = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    texts = [file.read_text("utf-8") for file in folder.glob("LICENSE*.txt")]
    return {f"Python {platform.python_version()}": "\n\n".join(texts) or UNKNOWN}


def package_licences(bundled: list[Entry]) -> dict[str, str]:
    """The licence files of each installed package that a bundled file comes from, by title."""
    sources = {Path(source) for _, source, _ in bundled}
    sections = {}
    for package in sorted(metadata.distributions(), key=lambda package: package.name.lower()):
        files = [Path(package.locate_file(file)) for file in package.files or ()]
        # PyInstaller's bootloader is the executable's first part.
        if package.name == "pyinstaller" or not sources.isdisjoint(files):
            texts = [f.read_text("utf-8") for f in files if _LICENCE_FILE.search(f.as_posix())]
            sections[f"{package.name} {package.version}"] = "\n\n".join(texts) or UNKNOWN
    return sections


def library_licences(bundled: list[Entry]) -> dict[str, str]:
    """The notice of each native library, by title. One that libraries.toml lacks is `UNKNOWN`."""
    native = {Path(name).name: kind for name, _, kind in bundled if kind in ("BINARY", "EXTENSION")}
    unknown = {name for name, kind in native.items() if kind == "BINARY"}
    sections = {}
    for library in tomllib.loads((_HERE / "libraries.toml").read_text("utf-8"))["libraries"]:
        pattern = re.compile(f"(lib)?({library['files']})", re.IGNORECASE)
        if files := set(filter(pattern.match, native)):
            unknown -= files
            notices = [_notice(name) for name in library.get("notices", ())]
            texts = [library["home"], library.get("terms"), *notices]
            sections[library["name"]] = "\n\n".join(filter(None, texts))
    return sections | dict.fromkeys(sorted(unknown), UNKNOWN)


def _notice(name: str) -> str:
    return (_HERE / "notices" / f"{name}.txt").read_text("utf-8")
