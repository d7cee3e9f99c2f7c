import json
from threading import Thread

import pytest

from tabletop.storage import progress
from tabletop.storage.progress import Progress


def solve(name):
    return lambda so_far: so_far.puzzles.update({name: "solved"})


def test_each_change_is_made_to_what_is_on_the_disk():
    progress.update(solve("slime/One"), pytest.fail)
    progress.update(solve("slime/Two"), pytest.fail)
    assert progress.load(pytest.fail).puzzles == {"slime/One": "solved", "slime/Two": "solved"}


@pytest.mark.parametrize(
    "text", ["", '{"format"', '{"format": "tabletop-progress", "version": 1, "stars": {"a": 3}}']
)
def test_a_damaged_file_is_set_aside_with_a_message(home, text):
    home.mkdir(exist_ok=True)
    progress.path().write_text(text)
    progress.update(solve("slime/One"), (messages := []).append)
    assert [message.partition(":")[0] for message in messages] == ["progress.json is damaged"]
    assert (home / "set-aside/progress.1.json").read_text() == text
    assert progress.load(pytest.fail) == Progress(puzzles={"slime/One": "solved"})


def test_a_newer_file_is_left_untouched(home):
    home.mkdir(exist_ok=True)
    text = json.dumps({"format": "tabletop-progress", "version": progress.VERSION + 1})
    progress.path().write_text(text)
    progress.update(solve("slime/One"), (messages := []).append)
    assert messages == ["progress.json is from a newer Tabletop, and was left untouched."]
    assert progress.path().read_text() == text


def test_a_second_writer_waits_for_the_first_and_keeps_its_change():
    second = Thread(target=progress.update, args=(solve("slime/Two"), pytest.fail))

    def slowly(so_far):
        second.start()
        second.join(0.2)
        solve("slime/One")(so_far)

    progress.update(slowly, pytest.fail)
    second.join()
    assert set(progress.load(pytest.fail).puzzles) == {"slime/One", "slime/Two"}
