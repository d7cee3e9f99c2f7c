import pytest

from tabletop import load_game
from tabletop.ui.canvas import Canvas


@pytest.fixture
def game():
    return load_game("boss-monster")


@pytest.fixture
def painted(monkeypatch):
    """All text that is drawn, that inside cached pictures included."""
    texts, draw = [], Canvas.text

    def record(canvas, words, *arguments, **options):
        texts.append(words)
        return draw(canvas, words, *arguments, **options)

    monkeypatch.setattr(Canvas, "text", record)
    return texts
