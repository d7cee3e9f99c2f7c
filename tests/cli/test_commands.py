import json
import os
import subprocess
import sys

import pygame
import pytest

from tabletop.cli import main
from tabletop.games import GAMES

BAD_BLANKS = "blanks:\n  - colour: red\n    valeu: 8\n"


def test_simulate_reports_wins_for_each_entry(capsys):
    assert (
        main(["simulate", "slime", "--seats", "random,normal,random", "--games", "20", "--json"])
        == 0
    )
    printed = capsys.readouterr()
    report = json.loads(printed.out)
    assert report["games"] == 20
    assert report["wins"][1] > max(report["wins"][0], report["wins"][2])
    assert report["win_intervals"][1][0] < report["wins"][1] / 20 <= report["win_intervals"][1][1]
    assert "20/20" in printed.err


def test_check_names_the_files_in_use(capsys, write_cards):
    cards = write_cards("slime/blanks.yaml", BAD_BLANKS.replace("valeu", "value"))
    assert main(["check", str(cards)]) == 0
    printed = capsys.readouterr().out
    assert "you wrote red 8" in printed
    assert str(cards / "slime" / "blanks.yaml") in printed


@pytest.mark.parametrize(
    "command",
    [
        "check CARDS",
        "--cards CARDS check",
        "simulate slime --seats easy,easy,easy --cards CARDS",
        "play slime --cards CARDS --screenshot CARDS",
    ],
)
def test_a_faulty_card_file_is_reported(capsys, write_cards, command):
    cards = str(write_cards("slime/blanks.yaml", BAD_BLANKS))
    assert main([word.replace("CARDS", cards) for word in command.split()]) == 1
    assert "blanks.yaml, line 3" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play slim --seats you,easy,easy", 'Did you mean "slime"?'),
        ("play slime --seats you,nromal,easy", 'Did you mean "normal"?'),
        ("play slime --seats you,easy", "takes 3 to 5 players, not 2"),
        ("simulate slime --seats you,easy,easy", 'no "you" bot'),
        ("simulate slime --seats easy,easy,easy --rule games=0", "from 1 to 9"),
        ("play slime --screenshot no/such/folder.png", "cannot be saved"),
        ("resume", "no saved game"),
        ("resume nothing.json", "nothing.json cannot be read"),
    ],
)
def test_bad_input_names_its_cause(capsys, command, cause):
    assert main(command.split()) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
@pytest.mark.parametrize("seats", ["easy,you,normal", "random,random,random"])
def test_resume_shows_what_play_showed(tmp_path, game, seats):
    first, second = tmp_path / "first.png", tmp_path / "second.png"
    assert (
        main(["play", game.name, "--seats", seats, "--seed", "4", "--screenshot", str(first)]) == 0
    )
    assert main(["resume", "--screenshot", str(second)]) == 0
    assert pygame.image.load(first).size == (1280, 720)
    assert first.read_bytes() == second.read_bytes()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_machine_with_no_display_gets_a_message():
    displays = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    bare = {name: value for name, value in os.environ.items() if name not in displays}
    done = subprocess.run(
        [sys.executable, "-m", "tabletop"], env=bare, capture_output=True, text=True, timeout=30
    )
    assert done.returncode == 1
    assert "no display" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_title_screen_loads_without_pydantic():
    code = "import sys, tabletop.cli.window; sys.exit('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_a_closed_pipe_as_windows_reports_it_ends_quietly():
    code = """
import errno, io, sys
from tabletop.cli import main

class Closed(io.FileIO):
    def write(self, data):
        raise OSError(errno.EINVAL, "Invalid argument")

sys.stdout = io.TextIOWrapper(Closed(1, "w", closefd=False))
sys.exit(main(["check"]))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize("word", ["check", "--help"])
def test_a_reader_that_leaves_early_causes_no_traceback(word):
    command = [sys.executable, "-m", "tabletop", word]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
