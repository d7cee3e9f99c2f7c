from multiprocessing.context import SpawnProcess

from tabletop.cli import main
from tabletop.screens.saved_games import open_save
from tabletop.storage import saves
from tools.executable import smoke_test


def test_the_smoke_test_sees_through_the_stand_in(monkeypatch, tmp_path):
    def refuse(_):
        raise OSError

    monkeypatch.setattr(SpawnProcess, "start", refuse)
    command = "play slime --seats hard,easy,easy --seed 1 --rule games=1 --screenshot"
    assert main([*command.split(), str(tmp_path / "result.png")]) == 0
    match = open_save(next(saves.folder().glob("*.json"))).match
    assert smoke_test.own_moves(match, seat=0) == 0
    assert smoke_test.own_moves(match, seat=1) > 0
