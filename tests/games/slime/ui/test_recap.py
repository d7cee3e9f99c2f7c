from tabletop import load_game
from tests.games.slime.ui.positions import ENDGAME
from tests.matches import played, sit_at


def after(app, title, count):
    return [words for words in app.texts[app.texts.index(title) + 1 :] if words][:count]


def test_it_says_who_led_the_last_round_and_who_took_it(app):
    position = ENDGAME | {"last_round": ["R3", "B4", "Y4"]}
    app.sit_down(load_game("slime"), "you,easy,easy", position=position)
    rows = ["led", "3", "Minty", "4", "Marmalade", "took it", "4", "You"]
    assert after(app, "Last round", 8) == rows


def test_a_new_game_recalls_the_last_count(app):
    count = sit_at(app, played("slime", 33, "you,you,you")).board.view.counts[0]
    assert after(app, "Last game", 2) == ["Player 1", f"{count.sizes[0]}: {count.titles[0]}"]
