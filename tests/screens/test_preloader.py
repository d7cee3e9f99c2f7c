import pytest

from tabletop.screens.preloader import Preloader
from tabletop.ui import art


@pytest.mark.parametrize(
    ("sets", "used", "unused"),
    [("base", "dark-altar", "imp-temple"), ("next-level", "imp-temple", "dark-altar")],
)
def test_it_paints_only_the_cards_of_the_saved_game(monkeypatch, sets, used, unused):
    painted = []
    monkeypatch.setattr(art, "preparing", lambda names: painted.extend(names) or ())
    Preloader("boss-monster", {"sets": [sets]}).stop()
    rooms = {name.removeprefix("boss-monster/rooms/") for name in painted}
    assert {used, "throne"} <= rooms
    assert unused not in rooms


def test_the_caches_hold_every_drawing():
    names = art.names_in(".")
    assert len(names) <= art._drawing.cache_info().maxsize
    assert sum(map(art.frame_count, names)) <= art.pixels.cache_info().maxsize
    assert sum(len(art._drawing(name)) for name in names) <= art._paint.cache_info().maxsize
