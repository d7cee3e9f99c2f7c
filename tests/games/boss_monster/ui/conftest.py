import pytest

from tabletop import load_game


@pytest.fixture
def game():
    return load_game("boss-monster")
