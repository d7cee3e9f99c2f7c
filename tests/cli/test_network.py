import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tabletop.cli import main
from tabletop.core.paths import DOCS
from tabletop.storage import tokens
from tests.matches import save_files
from tests.net.served import connected, hear, say, served, until

WITHOUT_PYGAME = (
    "import sys; sys.modules['pygame'] = None; from tabletop.cli import main; sys.exit(main())"
)
LAST_ROUND = "{game: 1, dealer: 0, points: [0, 0, 0], hands: [[R3], [R9], [R15]]}"


def test_serve_plays_with_a_bot_and_the_manuals_client(capsys, monkeypatch):
    (client,) = re.findall(r"```python\n(.*?)```", (DOCS / "protocol.md").read_text("utf-8"), re.S)
    flags = [
        "serve",
        "slime",
        "--seats",
        "guest,guest,normal",
        "--port",
        "0",
        "--pace",
        "0",
        "--rule",
        "games=1",
    ]
    command = [sys.executable, "-c", WITHOUT_PYGAME, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as host, ThreadPoolExecutor() as pool:
        try:
            invite = json.loads(host.stdout.readline())["invite"]
            assert re.fullmatch(r"ws://127\.0\.0\.1:\d+/[a-z]{14}", invite)
            bot = pool.submit(main, ["join", invite, "--bot", "normal"])
            monkeypatch.setattr(sys, "argv", ["client.py", invite])
            exec(client, {})
            assert (bot.result(), host.wait()) == (0, 0)
        finally:
            host.kill()
        result = json.loads(host.stdout.read())
    printed = capsys.readouterr().out
    assert json.dumps(result) in printed
    assert str(result["winners"]) in printed.replace(json.dumps(result), "")


def test_serve_starts_from_a_position_and_a_finished_save_gives_its_result(
    tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr("tabletop.net.limits.FAREWELL_SECONDS", 0)
    (position := tmp_path / "position.yaml").write_text(LAST_ROUND)
    flags = ["serve", "slime", "--port", "0", "--save", str(tmp_path / "game.json")]
    dealing = ["--seats", "easy,easy,easy", "--rule", "games=1", "--position", str(position)]
    assert main([*flags, *dealing]) == main(flags) == 0
    invite, result, *again = capsys.readouterr().out.splitlines()
    assert json.loads((tmp_path / "game.json").read_text())["moves"] == ["R3", "R9", "R15"]
    assert (again[0][-16:], again[1]) == (invite[-16:], result)


def test_play_starts_from_a_position(tmp_path):
    (position := tmp_path / "position.yaml").write_text(LAST_ROUND)
    flags = ["--position", str(position), "--screenshot", str(tmp_path / "table.png")]
    assert main(["play", "slime", "--seats", "easy,you,easy", *flags]) == 0
    assert json.loads(save_files()[0].read_text())["moves"] == ["R3"]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("serve slime --port 0", "List the seats"),
        ("serve slime --port 0 --seats you,guest,guest", 'no "you" bot'),
        ("serve slime --port 0 --seats guest,guest", "3 to 5 players"),
        ("serve slime --port 0 --seats guest,easy,easy --position nowhere", "cannot be read"),
        ("host slime --bind 127.0.0.1 --seats guest,easy,easy", 'List "you" once'),
        ("join nonsense", "not an invite"),
        ("join nonsense --bot easy", "not an invite"),
        ("join nonsense --bot clever", 'no "clever" bot'),
    ],
)
def test_bad_flags_are_explained(capsys, command, words):
    assert main(command.split()) == 1
    assert words in capsys.readouterr().err


def test_a_bot_that_finds_the_table_full_says_so(capsys):
    with served() as server, connected(invite := server.invites[0]) as a, connected(invite) as b:
        for link in (a, b):
            say(link, type="hello", protocol=1)
            hear(link, "welcome")
        until(lambda: server.host.table)
        assert main(["join", invite, "--bot", "easy"]) == 1
    assert "Every seat at this table is taken" in capsys.readouterr().err
    assert len(tokens.recall(server.host.hosting.key)) == 1
