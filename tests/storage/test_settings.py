import os

import pytest

from tabletop.core.match import Seat
from tabletop.storage.settings import Settings, SettingsFile, SetUp
from tests.matches import disk_full, edit, mutants, set_aside

SEATS = (Seat("Zoë"), Seat("Minty", "hard"))
SET_UP = SetUp(SEATS, {"games": 1})


def change(stored=None, **changes):
    stored = stored or SettingsFile()
    vars(stored.settings).update(changes)
    stored.save()
    return stored.path


def test_two_copies_keep_each_others_settings():
    first, second = SettingsFile(), SettingsFile()
    change(first, speed="fast", set_ups={"slime": SET_UP})
    change(second, reduced_motion=True, set_ups={"other": SET_UP})
    assert SettingsFile().settings == Settings(
        speed="fast", reduced_motion=True, set_ups={"slime": SET_UP, "other": SET_UP}
    )


def test_a_setting_that_could_not_be_written_goes_with_the_next(monkeypatch):
    stored = SettingsFile()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        with pytest.raises(OSError, match="No space"):
            change(stored, speed="fast")
        stored.save()
    change(stored, width=900)
    assert SettingsFile().settings == Settings(speed="fast", width=900)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: "",
        lambda text: text[:50],
        lambda text: text.replace("1280", "0"),
        lambda text: text.replace('"games": 1', '"games": ' + "[" * 600 + "]" * 600),
    ],
)
@pytest.mark.parametrize("running", [False, True])
def test_damaged_settings_are_set_aside_with_a_message(home, spoil, running):
    path, earlier = change(set_ups={"slime": SET_UP}), SettingsFile()
    path.write_text(spoilt := spoil(path.read_text()))
    change(stored := earlier if running else SettingsFile(), speed="fast")
    assert "set aside" in stored.problem
    assert set_aside(home) == [spoilt.encode()]
    assert SettingsFile().settings.speed == "fast"


def test_newer_settings_are_never_written_over():
    edit(path := change(width=900), version=2)
    before, stored = path.read_bytes(), SettingsFile()
    assert "newer Tabletop" in stored.problem
    assert stored.settings == Settings()
    change(stored, speed="fast")
    assert path.read_bytes() == before


def test_any_mangled_setting_is_reported_or_of_the_right_kind():
    path = change(set_ups={"slime": SET_UP})
    for mutant in mutants(path.read_text(), each=3):
        path.write_text(mutant)
        stored = SettingsFile()
        assert path.exists() or "set aside" in stored.problem
        kinds = [list(map(type, vars(each).values())) for each in (stored.settings, Settings())]
        assert kinds[0] == kinds[1]


def test_a_failed_write_is_tried_again_with_no_further_change(monkeypatch):
    stored = SettingsFile()
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", disk_full)
        change(stored, speed="fast")
    stored.save()
    assert SettingsFile().settings.speed == "fast"


def test_any_size_of_window_is_written_so_that_it_can_be_read():
    change(width=100, height=20_000, speed="fast")
    assert SettingsFile().settings == Settings(width=320, height=16384, speed="fast")
