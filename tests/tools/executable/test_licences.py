import importlib
import re
import tomllib
from importlib import metadata
from pathlib import Path

import pytest

from tools.executable import licences, resources

FONT_PACKAGES = sorted({folder.split("/")[0] for folder in resources.font_files().values()})
FOLDER = Path(licences.__file__).parent


def libraries(*names):
    return licences.library_licences([(name, name, "BINARY") for name in names])


@pytest.mark.parametrize("name", ["pygame-ce", "numpy"])
def test_every_library_in_a_wheel_has_a_licence(name):
    files = [
        file.name
        for file in metadata.files(name)
        if file.suffix in (".dll", ".dylib") or file.parent.suffix == ".libs"
    ]
    assert licences.UNKNOWN not in libraries(*files).values()


def test_a_library_gets_its_notice_and_a_stranger_is_marked():
    found = libraries("libogg-0.dll", "libreadline.so.8")
    assert list(found) == ["Ogg and Vorbis", "libreadline.so.8"]
    assert re.search(r"Copyright .* Xiph.org.*Redistributions in b", found["Ogg and Vorbis"], re.S)
    assert found["libreadline.so.8"] == licences.UNKNOWN


def test_a_library_that_is_linked_into_another_is_credited():
    assert {"FreeType", "HarfBuzz"} < set(libraries("SDL2_ttf.dll"))


def test_the_table_names_each_notice_and_gives_no_library_a_bare_link():
    table = tomllib.loads((FOLDER / "libraries.toml").read_text("utf-8"))["libraries"]
    named = {name for library in table for name in library.get("notices", ())}
    assert named == {file.stem for file in (FOLDER / "notices").iterdir()}
    assert [library for library in table if not library.keys() & {"notices", "terms"}] == []


@pytest.mark.parametrize(
    ("module", "words"),
    [
        ("pygame", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("yaml", "Permission is hereby granted"),
        *((font, "SIL OPEN FONT LICENSE") for font in FONT_PACKAGES),
    ],
)
def test_a_package_is_found_by_a_file_of_its_own(module, words):
    found = licences.package_licences([(module, importlib.import_module(module).__file__, "DATA")])
    (text,) = (text for title, text in found.items() if not title.startswith("pyinstaller "))
    assert words in text


def test_python_has_its_licence():
    (text,) = licences.python_licence().values()
    assert "PYTHON SOFTWARE FOUNDATION" in text
