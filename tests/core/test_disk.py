import errno
import os
import time

import pytest

from tabletop.core.disk import replacing


@pytest.fixture
def held(monkeypatch):
    """Has another program hold each file for so many tries."""

    def hold(tries):
        real, left = os.replace, iter(range(tries))

        def replace(source, target):
            if next(left, None) is not None:
                raise PermissionError(errno.EACCES, "Access is denied")
            real(source, target)

        monkeypatch.setattr(os, "replace", replace)
        monkeypatch.setattr(time, "sleep", lambda seconds: None)

    return hold


def test_a_file_that_is_held_for_a_moment_is_still_replaced(tmp_path, held):
    held(3)
    with replacing(tmp_path / "file", b"new"):
        pass
    assert (tmp_path / "file").read_bytes() == b"new"


def test_a_file_that_stays_held_is_left_as_it_was(tmp_path, held):
    (path := tmp_path / "file").write_bytes(b"old")
    held(100)
    with pytest.raises(PermissionError), replacing(path, b"new"):
        pass
    assert (path.read_bytes(), list(tmp_path.glob(".*"))) == (b"old", [])
