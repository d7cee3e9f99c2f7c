import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

from tabletop.solo.counting import count_and_keep, up_to_date
from tabletop.storage import progress, results
from tests.matches import disk_full, mutants

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture(autouse=True)
def earlier_results(home):
    """Four wins as the first release wrote them, the last of them assisted."""
    shutil.copytree(SAMPLES / "v1-results", home, dirs_exist_ok=True)


def test_the_first_releases_results_count_once():
    counted = up_to_date(pytest.fail)
    assert counted.ratings == {"boss-monster": [1000, 1060, 1121], "slime": [1000, 1053]}
    assert set(counted.achievements) == {"first-win", "untouchable", "by-a-thread", "both-games"}
    assert counted.collected["many-faces"] == ["Robobo", "Seducia"]
    assert counted.achievements["first-win"] == results.load(pytest.fail)[0].finished
    assert count_and_keep(pytest.fail) == []
    assert progress.load(pytest.fail) == counted


def test_the_ratings_and_achievements_of_a_damaged_file_are_counted_again():
    before = up_to_date(pytest.fail)
    progress.path().write_text(progress.path().read_text()[:50])
    assert up_to_date((messages := []).append) == before
    assert len(messages) == 1


def test_what_could_not_be_written_is_counted_later(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", disk_full)
        unsaved = up_to_date((messages := []).append)
    assert messages == ["Your progress cannot be saved: No space left on device."]
    assert up_to_date(pytest.fail) == unsaved == progress.load(pytest.fail)


def test_the_sample_opens_whole():
    shutil.copy(SAMPLES / "v2/progress.json", progress.path())
    written = json.loads(progress.path().read_text())
    assert {"format": "tabletop-progress", "version": 1} | asdict(
        up_to_date(pytest.fail)
    ) == written


def test_junk_in_any_field_is_set_aside_or_counted_on_from():
    for text in mutants((SAMPLES / "v2/progress.json").read_text(), each=2):
        progress.path().write_text(text)
        assert len(up_to_date(lambda message: None).counted) >= 4
