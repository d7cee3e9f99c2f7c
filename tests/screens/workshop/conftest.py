import pytest

from tabletop.cardfiles import watching


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(watching, "PAUSE", 0)


@pytest.fixture
def custom(home):
    return home / "cards/boss-monster/custom.yaml"
