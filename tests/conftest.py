import compileall
import os

import pytest
from hypothesis import settings

import tabletop
from tabletop.games import GAMES
from tabletop.ui import garbage
from tests.driver import Driver

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
# SDL would turn a request to end the run into a closed window, and so into a failed test.
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("quick")


def pytest_configure():
    # Under PYTHONDONTWRITEBYTECODE, each process that a test starts would compile it all again.
    compileall.compile_dir(tabletop.__path__[0], quiet=2)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A user folder whose empty files hide whatever a player has written in carddata/."""
    folder = tmp_path / "José's home 火"
    for listing in GAMES:
        cards = folder / "cards" / listing.name
        cards.mkdir(parents=True)
        for name in listing.game_class.player_files:
            (cards / name).touch()
    monkeypatch.setenv("TABLETOP_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_full_collections(monkeypatch):
    """Each table would look through all of pytest's objects."""
    monkeypatch.setattr(garbage, "collect_and_freeze", lambda: None)


@pytest.fixture
def write_cards(tmp_path):
    """Write one file, such as "slime/blanks.yaml", into a folder for `cards=`."""

    def write(name, content):
        path = tmp_path / "mes cartes é" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path.parent.parent

    return write


@pytest.fixture
def launch():
    """Open the app at its title screen."""
    drivers = []

    def open_app(*arguments, **options):
        drivers.append(Driver(*arguments, **options))
        return drivers[-1]

    yield open_app
    for driver in drivers:
        driver.close()


@pytest.fixture
def app(launch):
    return launch()
