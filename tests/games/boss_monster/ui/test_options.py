import pygame
import pytest

from tests.games.boss_monster.ui.making_moves import moves_made
from tests.games.boss_monster.ui.positions import dungeon, held, position, say


@pytest.fixture
def game(game):
    return game.with_rules({"sets": ["base", "next-level"]})


def holding(app, game, *hand):
    own = {"hand": list(hand), "dungeon": dungeon("Dark Altar", "Open Grave")}
    return app.sit_down(game, "you,easy", position=position(own))


def test_each_part_is_offered_in_words_and_has_a_number_key(app, game):
    table = holding(app, game, "Secret Stash")
    app.click(held(table, "Secret Stash"))
    assert app.shows("a cleric icon") and app.shows("a thief icon")
    app.press(pygame.K_3)
    assert moves_made(table) == ["cast Secret Stash, part 3"]
    assert app.shows("a mage icon") and not app.shows("a thief icon")


def test_a_part_whose_condition_fails_is_listed_but_cannot_be_chosen(app, game):
    table = holding(app, game, "Oh, Yeah!")
    app.click(held(table, "Oh, Yeah!"))
    assert app.shows("Not now")
    app.press(pygame.K_2)
    assert moves_made(table) == []
    app.press(pygame.K_ESCAPE)
    assert held(table, "Oh, Yeah!") in app.controls


def test_dragging_a_spell_to_the_table_offers_its_parts(app, game):
    table = holding(app, game, "Secret Stash")
    app.drag(held(table, "Secret Stash"), pygame.Vector2(600, 200))
    assert ("option", "cast Secret Stash, part 1") in app.controls


def test_enter_keeps_the_hand_when_a_mulligan_is_offered(app, game):
    game = game.with_rules({"sets": ["base"], "mulligan": True})
    states = ((seed, game.new(2, seed)) for seed in range(200))
    seed = next(n for n, state in states if state.seat == 0 and str(state.moves()[0]) == "mulligan")
    table = app.sit_down(game, "you,random", seed)
    assert app.shows("Take a mulligan?")
    app.press(pygame.K_RETURN)
    assert moves_made(table)[0] == "pass"


def test_a_dark_hero_is_strengthened_by_clicking_it(app, game):
    own, rival = {"hand": ["Dark Altar"]}, {"entrance": ["Mage 4", "Vampire", "Mage 6"]}
    table = app.sit_down(game, "you,easy", position=position(own, rival))
    say(app, table, "use Vampire", "discard Dark Altar")
    assert "discard Dark Altar" in moves_made(table)
