"""The recap and the log."""

import pygame

from tabletop.games.boss_monster.text.names import names_for
from tabletop.games.boss_monster.text.recap import line_for, passages
from tabletop.ui.log_dialog import LogDialog
from tests.games.boss_monster.scenario import Scene, seat
from tests.games.boss_monster.ui.positions import dungeon, pass_by_keyboard, position, say
from tests.matches import opened, save_files, sit_at

OWN = {"hand": ["Golem Factory", "Dark Altar"], "dungeon": dungeon("Neanderthal Cave")}
RIVAL = {"dungeon": dungeon("Golem Factory", "Neanderthal Cave"), "entrance": ["Mage 4", "Mage 8"]}
FIRST_TURN = [
    "You built Golem Factory.",
    "Robobo built nothing.",
    "Robobo won 1 soul, took 1 wound.",
    "Turn 4",
    "2 heroes came to town.",
    "You drew Open Grave.",
]


def recap(table):
    return [line.words for line in table.board.history.recap()]


def after_a_turn(app, game, roles="you,easy"):
    table = app.sit_down(game, roles, position=position(OWN, RIVAL))
    say(app, table, "build Golem Factory as")
    return table


def test_the_recap_sums_up_what_followed_the_last_decision(app, game):
    table = after_a_turn(app, game)
    assert recap(table) == FIRST_TURN
    assert all(app.shows(words) for words in FIRST_TURN)
    say(app, table, "pass")
    assert FIRST_TURN[0] not in recap(table)


def test_the_recap_is_the_same_after_an_undo_and_after_a_resume(app, game):
    table = after_a_turn(app, game)
    say(app, table, "pass")
    table.undo(may_assist=True)
    app.wait()
    assert recap(table) == FIRST_TURN
    app.app.go_home()
    assert recap(sit_at(app, opened(save_files()[0]).match)) == FIRST_TURN


def test_at_a_shared_screen_each_person_gets_a_recap_of_their_own(app, game):
    table, told = app.sit_down(game, "you,you", position=position(OWN, RIVAL)), {}
    while len(told) < 2:
        if table.asking and table.board.view.table.turn == 4:
            told[table.viewer] = recap(table)
        pass_by_keyboard(app, table)
    for place, boss in enumerate(("Draculord", "Robobo")):
        assert "Robobo won 1 soul, took 1 wound." in told[place]
        assert [words for words in told[place] if "drew" in words] == [f"{boss} drew Open Grave."]


def test_pointing_at_a_line_lights_its_cards_and_dims_the_rest(app, game):
    table = after_a_turn(app, game)
    built, other = (("room", stack.id) for stack in table.board.view.table.players[0].dungeon)

    def colours():
        surface = app.app.window.get_surface()
        return [
            surface.get_at(app.controls[key].box.move(10, 10).topleft) for key in (built, other)
        ]

    before = colours()
    app.hover(("recap", 0))
    assert [one == two for one, two in zip(before, colours(), strict=True)] == [True, False]


def test_the_log_is_grouped_by_turn_and_shows_the_cards_of_a_line(app, game):
    after_a_turn(app, game)
    app.press(pygame.K_l)
    assert isinstance(app.scene, LogDialog)
    lines = {line.words: line for line in app.scene.lines}
    assert lines["Turn 4"].heading
    assert len(lines["Neanderthal Cave hit the Mage for 3."].cards) == 2
    assert not lines["Robobo drew a room."].cards


def recap_after(scene):
    lines = (line_for(each, names_for(scene.table, 1), 1) for each in passages(scene.events))
    return [line.words for line in lines if line]


def test_a_score_follows_the_spell_that_added_to_it():
    own = seat("Neanderthal Cave", "Open Grave", hand=["Giant Size"], entrance=["Mage 4", "Mage 8"])
    scene = Scene(own).offer("cast Giant Size")
    scene.until(lambda: str(scene.table.visit and scene.table.visit.hero) == "Mage 8")
    scene.hero_in("Neanderthal Cave").then("cast Giant Size")
    lines = recap_after(scene.play(scene.moves[0]).finish())
    cast = next(number for number, words in enumerate(lines) if "cast Giant Size" in words)
    assert lines.index("Draculord won 2 souls.") > cast


def test_all_the_lured_heroes_are_counted_while_some_still_wait():
    own = seat("Neanderthal Cave", "Open Grave", hand=["Fear"])
    scene = Scene(own, town=["Cleric 4", "Cleric 6", "Cleric 8"])
    assert "Draculord lured 3 heroes." in recap_after(scene.until(lambda: scene[0]["souls"]))
