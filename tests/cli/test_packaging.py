import os
import subprocess
import sys

import pytest

from tabletop import __version__
from tabletop.cli import main
from tabletop.ui.desktop import open_folder


def test_the_version_is_shown(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"Tabletop {__version__}\n"


def test_the_source_says_where_its_licences_are(capsys):
    assert main(["--licences"]) == 1
    assert "installed with its own licence" in capsys.readouterr().err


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
