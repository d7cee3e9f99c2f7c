import pygame

from tests.games.boss_monster.ui.positions import dungeon, position, say


def test_the_zoom_names_what_modifies_a_room(app, game):
    own = {"dungeon": [["Goblin Armory"], ["Dragon Hatchery", "Golem Factory"]]}
    app.sit_down(game, "you,easy", position=position(own))
    app.hover(("room", 2))
    assert app.shows("+1 damage, from Goblin Armory.")
    assert app.shows("Beneath it: Dragon Hatchery.")
    app.click(("room", 2))
    assert app.shows("Top room first")


def test_a_hero_sent_back_to_town_shows_where_it_goes_next_turn(app, game):
    own = {"hand": ["Fear", "Freeze"], "dungeon": dungeon("Open Grave"), "entrance": ["Cleric 8"]}
    table = app.sit_down(game, "you,easy", position=position(own))
    app.press(pygame.K_a)
    while not table.board.view.table.visit:
        say(app, table, "pass")
    say(app, table, "cast Fear")
    app.hover(("hand", table.board.view.prompt.source.id))
    assert not app.shows("is not one of the choices")
    say(app, table, "pick")
    app.hover(("hero", table.board.view.table.town[0].id))
    assert app.shows("it goes to you next turn")


def test_an_enlarged_card_leaves_an_open_hint_in_sight(app, game):
    def heading_while_pointing_at(key):
        app.hover(key)
        heading = app.controls["hint"].box.move_to(size=(160, 28))
        return pygame.image.tobytes(app.app.window.get_surface().subsurface(heading), "RGB")

    own = {"dungeon": dungeon("Dark Altar")}
    app.sit_down(game, "you,easy", position=position(own)).show_hint()
    app.frame()
    assert heading_while_pointing_at(("room", 1)) == heading_while_pointing_at("Menu")
