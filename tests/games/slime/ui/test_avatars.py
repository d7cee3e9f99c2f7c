from tabletop.bots.rivals import Mood
from tabletop.games.slime.rules import Rules, Title
from tabletop.games.slime.ui.avatars import mood_of


def test_the_mood_follows_the_points():
    moods = [mood_of(title, Rules()) for title in Title]
    assert moods == [Mood.PLEASED, Mood.PLEASED, None, Mood.HURT, Mood.HURT]
    assert mood_of(Title.WOSS, Rules(points={"woss": 5})) is Mood.PLEASED
