import pygame

from tabletop import load_game
from tabletop.games.slime.cards import Colour
from tabletop.games.slime.ui import card_grid
from tabletop.storage.settings import SettingsFile
from tests.games.slime.ui.positions import hand


def test_it_is_off_until_asked_for_and_opens_large_by_keyboard(app, write_cards):
    cards = write_cards("slime/blanks.yaml", "blanks: [{colour: red, value: 8}]")
    app.sit_down(load_game("slime", cards), "you,easy,easy")
    assert card_grid.KEY not in app.controls
    app.press(pygame.K_g)
    assert SettingsFile().settings.card_grid
    unseen = 23 - len(app.scene.board.view.trick)
    app.tab_to(card_grid.KEY)
    assert app.shows(f"{unseen} cards unseen in this game: 1 set aside, and the rest in hands.")


def test_a_played_card_never_turns_unseen_again_while_the_round_is_taken(launch):
    app = launch(speed="fast")
    board = app.sit_down(load_game("slime"), "you,random,random").board
    app.click(hand(app)[0])
    played = []
    while app.scene.busy:
        app.frame(0.05)
        played.append(len(card_grid._known_cards(board)[2]))
    assert played == sorted(played)
    assert played[-1] >= 3


def test_a_large_deck_scrolls(app, write_cards):
    suits = "".join(f"- {{colour: {c}, values: {list(range(100, 190))}}}\n" for c in Colour)
    app.sit_down(
        load_game("slime", write_cards("slime/cards.yaml", f"cards:\n{suits}")), "you," * 4 + "you"
    )
    app.press(pygame.K_g)
    app.click(card_grid.KEY)
    assert app.shows("450 cards unseen")
    app.press(*[pygame.K_PAGEDOWN] * 9)
    assert app.shows("189")
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])
