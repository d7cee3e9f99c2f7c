import pytest

from tabletop.core.errors import nearest

KNOWN = ("red", "draw", "picture", "damage", "treasure", "normal", "The Crushinator", "burst_from")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("rde", "red"),
        ("drwa", "draw"),
        ("Nromal", "normal"),
        ("tresures", "treasure"),
        ("damages", "damage"),
        ("crushinator", "The Crushinator"),
        ("burst", "burst_from"),
        *((far, None) for far in ("ice", "read me", "name", "feature", "mortal", "pure", "", "r")),
    ],
)
def test_a_spelling_is_offered_only_when_it_is_close(typed, meant):
    assert nearest(typed, KNOWN) == meant
