import pytest

from tabletop import load_game
from tabletop.games import GAMES
from tests.monkey import Monkey


@pytest.mark.parametrize("name", [None, *(game.name for game in GAMES)])
def test_random_input_brings_no_exception_and_no_dead_end(launch, monkeypatch, name):
    monkeypatch.setattr("tabletop.ui.desktop.show_folder", lambda folder: None)
    app = launch(size=(800, 480))
    if name:
        app.sit_down(load_game(name), "you,easy,you")
    monkey = Monkey(app, seed=1)
    monkey.run(200)
    monkey.go_home()
    assert len(monkey.screens) > 2
