import os
import runpy
import struct
import subprocess
import sys
from importlib import metadata
from io import BytesIO
from multiprocessing.context import SpawnProcess

import pygame
import pytest

from tabletop import __version__
from tabletop.cli import main
from tabletop.screens.saved_games import open_save
from tabletop.storage import saves
from tabletop.ui.desktop import open_folder
from tools.executable import licences, resources, smoke_test


def test_the_version_is_shown(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"Tabletop {__version__}\n"


def test_the_source_says_where_its_licences_are(capsys):
    assert main(["--licences"]) == 1
    assert "installed with its own licence" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "status"),
    [("simulate slime --seats easy,easy,easy --games 2", 0), ("--version", 0), ("nonsense", 2)],
)
def test_commands_run_with_no_console(monkeypatch, command, status):
    monkeypatch.setattr(sys, "argv", ["tabletop", *command.split()])
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit) as ended:
        runpy.run_module("tabletop", run_name="__main__")
    sys.stdout.close()
    sys.stderr.close()
    assert ended.value.code == status


@pytest.mark.skipif(sys.platform == "win32", reason="Windows opens a folder itself")
@pytest.mark.parametrize("original", [None, "/opt/lib"])
def test_the_file_manager_gets_none_of_the_executables_libraries(app, home, monkeypatch, original):
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda run, env, **_: started.append((run[1], env)))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/tmp/_MEI1234")
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    open_folder(app.app, home / "saves")
    ((folder, environment),) = started
    assert folder.samefile(home / "saves")
    assert environment.get("LD_LIBRARY_PATH") == original
    assert os.environ["LD_LIBRARY_PATH"] == "/tmp/_MEI1234", "The workers still need it."


@pytest.mark.skipif(sys.platform == "win32", reason="Windows opens a folder itself")
def test_with_no_file_manager_the_folder_is_named(app, home, monkeypatch):
    monkeypatch.setenv("PATH", str(home))
    open_folder(app.app, home)
    assert f"The folder cannot be opened from here. It is {home}" in app.app.notices.messages


def test_the_icon_holds_each_size(tmp_path):
    icon = resources.write_icon(tmp_path / "tabletop.ico").read_bytes()
    assert struct.unpack_from("<3H", icon) == (0, 1, len(resources.ICON_SIZES))
    for place, size in enumerate(resources.ICON_SIZES):
        width, length, offset = struct.unpack_from("<B7x2I", icon, 6 + 16 * place)
        assert (width or 256) == size
        assert pygame.image.load(BytesIO(icon[offset : offset + length])).size == (size, size)


def test_what_pygame_brings_is_credited_and_a_stranger_is_marked():
    package = metadata.distribution("pygame-ce")
    libraries = [
        file.name
        for file in package.files
        if file.suffix in (".dll", ".dylib") or file.parent.suffix == ".libs"
    ]
    credited = "\n".join(licences.credit_lines(libraries))
    assert "FreeType" in credited
    assert licences.UNKNOWN not in credited
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in licences.texts(package)
    assert licences.UNKNOWN in next(licences.credit_lines(["libreadline.so.8"]))


def test_the_smoke_test_sees_through_the_stand_in(monkeypatch, tmp_path):
    def refuse(_):
        raise OSError

    monkeypatch.setattr(SpawnProcess, "start", refuse)
    command = "play slime --seats hard,easy,easy --seed 1 --rule games=1 --screenshot"
    assert main([*command.split(), str(tmp_path / "result.png")]) == 0
    match = open_save(next(saves.folder().glob("*.json"))).match
    assert smoke_test.own_moves(match, seat=0) == 0
    assert smoke_test.own_moves(match, seat=1) > 0
