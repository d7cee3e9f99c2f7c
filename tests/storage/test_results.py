import json
from dataclasses import replace

import pytest

from tabletop.core.game import Facts
from tabletop.core.match import Seat
from tabletop.storage import results
from tabletop.storage.results import Result
from tests.matches import edit, mutants

SEATS = (Seat("Zoë"), Seat("Minty", "hard"))
RESULT = Result(
    "slime", SEATS, [0], [Facts({"sizes": [9]}, {"titles": ["BOSS"]})] * 2, False, False
)


def test_a_matchs_first_result_stands():
    results.record("match", RESULT)
    results.record("match", replace(RESULT, winners=[1]))
    assert results.load(pytest.fail) == [RESULT]


def test_any_mangled_result_is_reported_or_read_and_the_rest_still_count():
    results.record("sound", RESULT)
    path = results.folder() / "mangled.json"
    text = (results.folder() / "sound.json").read_text()
    for mutant in ("", text[:40], *mutants(text, each=3)):
        path.write_text(mutant)
        messages = []
        loaded = results.load(messages.append)
        assert RESULT in loaded
        assert len(loaded) + len(messages) == 2
        assert all(result.facts[result.player] for result in loaded)


def test_a_newer_result_is_left_untouched():
    results.record("match", RESULT)
    edit(path := results.folder() / "match.json", version=2)
    messages = []
    assert results.load(messages.append) == []
    assert "newer Tabletop" in messages[0]
    assert json.loads(path.read_text())["version"] == 2


def test_streaks():
    played = [replace(RESULT, winners=[int(letter == "L")]) for letter in "WLWWWLWW"]
    assert results.streaks(played) == (2, 3)
