from dataclasses import replace

import pygame

from tabletop import load_game
from tabletop.screens.match.hosting import carry_on
from tabletop.screens.solo import deal_code
from tabletop.solo.deal_codes import code_of, read, write
from tabletop.solo.deals import Deal
from tabletop.storage.saves import Save
from tabletop.ui import clipboard
from tests.matches import dealt, every_game, played, rest, sit_at


def open_dialog(app):
    deal_code.show(app.app)
    app.frame()


@every_game
def test_a_code_copied_from_the_menu_gives_the_deal_again_as_assisted(app, name):
    app.click(name)
    app.click("Start")
    first = app.scene.match
    app.press(pygame.K_p)
    app.click("Copy code")
    assert len(clipboard.pasted()) <= 23
    app.app.go_home()
    app.press(pygame.K_v, mod=pygame.KMOD_CTRL)
    assert app.shows("counts as assisted")
    app.press(pygame.K_RETURN)
    again = app.scene.match
    assert (again.seats, again.assisted) == (first.seats, True)
    assert again.state_at(0).position() == first.state_at(0).position()


def test_a_typed_code_can_be_corrected_and_a_new_deal_is_unassisted(app):
    code = code_of(dealt("slime"))
    open_dialog(app)
    app.type(code[:-1].lower() + " 0")
    assert not app.shows("mistyped")
    app.press(pygame.K_RETURN)
    assert app.shows("mistyped")
    app.press(pygame.K_BACKSPACE)
    app.type(code[-1])
    app.click("Play")
    assert (app.scene.match.seed, app.scene.match.assisted) == (1, False)


def test_the_title_screen_says_that_a_pasted_code_is_mistyped(app):
    clipboard.copy(f'"{code_of(dealt("slime"))[:-1]}O"')
    app.press(pygame.K_v, mod=pygame.KMOD_CTRL)
    assert app.shows("mistyped")


def test_a_very_long_code_is_pasted_whole(app):
    clipboard.copy(write(replace(Deal.of(dealt("slime")), seed=10**4000)))
    open_dialog(app)
    app.click("Paste")
    app.click("Play")
    assert app.scene.match.seed == 10**4000


def test_the_result_has_the_code(app):
    sit_at(app, played("slime"))
    app.click("Copy code")
    assert read(clipboard.pasted()).seed == 1


def test_a_game_with_your_own_cards_says_that_it_has_none(app, write_cards):
    cards = write_cards("slime/blanks.yaml", "blanks: [{colour: red, value: 8}]")
    sit_at(app, dealt(load_game("slime", cards)))
    app.press(pygame.K_p)
    assert app.shows("built-in cards")
    assert "Copy code" not in app.controls


def test_a_hosted_match_that_is_opened_alone_shows_none(app):
    save = Save(dealt("slime"))
    save.hosting = {"key": "k"}
    carry_on(app.app, save)
    rest(app)
    app.press(pygame.K_p)
    assert "Resume" in app.controls
    assert "Copy code" not in app.controls


def test_the_rules_of_a_code_are_in_words(app):
    deal_code.show(app.app, code_of(dealt(load_game("slime", rules={"games": 2}))))
    app.frame()
    assert app.shows("Games in the match: 2")


def test_stray_text_on_the_title_is_refused_until_the_player_moves_on(app):
    clipboard.copy("Tabletop daily 2027-01-07 · Boss Monster · The sprint · 1st of 3, scoring 5")
    app.press(pygame.K_v, mod=pygame.KMOD_CTRL)
    assert app.shows("neither a deal code nor an invite")
    app.click("slime")
    assert not app.app.notices.messages


def test_a_mistyped_invite_on_the_title_is_told_what_an_invite_looks_like(app):
    clipboard.copy("ws://127.0.0.1:7457")
    app.press(pygame.K_v, mod=pygame.KMOD_CTRL)
    assert app.shows("Ask the host for one such as")
