import pytest

from tabletop.screens.workshop.search import Search
from tabletop.ui.workshop_spec import WorkshopCard


def finds(query, name):
    return Search(query).matches(WorkshopCard(name, None, "", "", frozenset(), "", None, None))


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("cafe", "Café"),
        ("CAFÉ", "Cafe\N{COMBINING ACUTE ACCENT}"),
        ("γιωργοσ", "ΓΙΏΡΓΟΣ"),
        ("елка", "Ёлка"),
        ("lodz", "Łódź"),
        ("strasse", "Straße"),
        ("king's", "King\N{RIGHT SINGLE QUOTATION MARK}s Pit"),
    ],
)
def test_accents_and_capitals_do_not_matter(query, name):
    assert finds(query, name)
    assert not finds(f"{query}x", name)
