import pygame
import pytest

from tabletop.games.boss_monster.model.moves import Act
from tests.games.boss_monster.ui.positions import (
    dungeon,
    pass_by_keyboard,
    position,
    say,
)


def adventure_stops(app, table):
    """The prompts at which the table stops, from the end of this Build step to the next."""
    say(app, table, "pass")
    asked = []
    while table.board.view.table.turn == 3:
        asked.append(table.board.view.prompt.text)
        say(app, table, "pass")
    return asked


@pytest.mark.parametrize(
    ("hand", "hero", "stops"),
    [
        (["Giant Size"], "Cleric 4", False),
        (["Giant Size"], "Cleric 8", True),
        (["Giant Size"], "Epic Cleric 11", False),
        (["Giant Size", "Annihilator"], "Epic Cleric 11", True),
        (["Fear"], "Epic Cleric 13", True),
    ],
)
def test_the_table_stops_only_where_a_card_could_matter(app, game, hand, hero, stops):
    own = {"hand": hand, "dungeon": dungeon("Neanderthal Cave", "Open Grave"), "entrance": [hero]}
    table = app.sit_down(game, "you,easy", position=position(own))
    assert bool(adventure_stops(app, table)) == stops


def test_a_rival_is_stopped_for_once_at_the_last_moment(app, game):
    rival = {"dungeon": dungeon("Open Grave", "Open Grave", "Open Grave"), "entrance": ["Mage 4"]}
    table = app.sit_down(game, "you,easy", position=position({"hand": ["Fear"]}, rival))
    assert len(adventure_stops(app, table)) == 1


def test_always_stop_and_passing_for_a_phase(app, game):
    own = {"hand": ["Giant Size"], "dungeon": dungeon("Neanderthal Cave"), "entrance": ["The Fool"]}
    table = app.sit_down(game, "you,easy", position=position(own))
    app.press(pygame.K_a, pygame.K_n)
    app.wait()
    assert app.shows("The Fool is at your entrance.")
    app.press(pygame.K_x)
    app.wait()
    assert table.board.view.table.turn == 4


def secrets_shown(app, table, *names):
    lines = app.texts
    app.press(pygame.K_l)
    lines += [line.words for line in app.scene.lines]
    app.press(pygame.K_l)
    cards = [str(card) for card in table.board.view.table.cards()]
    return [name for name in names if name in cards or any(name in line for line in lines)]


def hot_seat(app, game, rivals_spell):
    own = {"hand": ["Golem Factory", "Jeopardy"], "entrance": ["Mage 8"]}
    rival = {"hand": ["Mimic Vault", rivals_spell]}
    return app.sit_down(game, "you,you", position=position(own, rival))


def test_on_a_shared_screen_no_secret_reaches_the_wrong_person(app, game):
    table = hot_seat(app, game, "Counterspell")
    assert secrets_shown(app, table, "Golem Factory", "Jeopardy", "Mimic Vault") == []
    app.click("Show my hand")
    assert secrets_shown(app, table, "Golem Factory", "Mimic Vault") == ["Golem Factory"]
    say(app, table, "build Golem")
    assert app.shows("Does anyone respond?")
    assert secrets_shown(app, table, "Golem Factory", "Jeopardy", "Mimic Vault") == []
    app.click("Nobody")
    app.wait()
    app.click("Show my hand")
    app.hover(("room", 1))
    assert secrets_shown(app, table, "Golem Factory", "Jeopardy", "Mimic Vault") == ["Mimic Vault"]


def test_the_neutral_stops_do_not_depend_on_the_hands(app, game):
    def stops(spell):
        app.app.go_home()
        table, seen = hot_seat(app, game, spell), []
        app.click("Show my hand")
        say(app, table, "cast Jeopardy")
        while table.board.view.table.turn == 3:
            seen.append((table.board.auto_pass.offered, table.behind_curtain))
            pass_by_keyboard(app, table)
        return seen

    assert stops("Counterspell") == stops("Giant Size")


def test_a_person_who_speaks_up_may_cancel(app, game):
    table = hot_seat(app, game, "Counterspell")
    app.click("Show my hand")
    say(app, table, "cast Jeopardy")
    app.click(("respond", 1))
    app.wait()
    app.click("Show my hand")
    assert [move.act for move in table.board.view.moves] == [Act.USE, Act.PASS]
    say(app, table, "cast Counterspell")


def test_there_is_a_stop_for_each_hero_that_a_spell_could_save(app, game):
    rooms = dungeon("Open Grave", "Open Grave", "Open Grave")
    seats = [
        {"boss": "Draculord", "hand": ["Assassin"]},
        {"boss": "Cleopatra", "dungeon": rooms, "entrance": ["Mage 4", "Cleric 6"]},
        {"boss": "Xyzax"},
        {"boss": "Robobo", "dungeon": rooms, "entrance": ["Thief 6"]},
    ]
    table = app.sit_down(game, "you,easy,easy,easy", position=position({}) | {"seats": seats})
    assert [stop.partition(".")[0] for stop in adventure_stops(app, table)] == [
        "The Mage is in Cleopatra's Open Grave",
        "The Cleric is in Cleopatra's Open Grave",
        "The Thief is in Robobo's Open Grave",
    ]


def test_a_stop_comes_at_the_last_chance_says_why_and_tags_the_card(app, game):
    rooms = dungeon("Neanderthal Cave", "Golem Factory", "Open Grave")
    own = {"hand": ["Giant Size", "Jeopardy"], "dungeon": rooms, "entrance": ["Cleric 8"]}
    table = app.sit_down(game, "you,easy", position=position(own))
    say(app, table, "pass")
    assert app.shows("The Cleric is in your Golem Factory.")
    assert app.shows("Last chance for Giant Size to kill the Cleric.")
    assert app.texts.count("Could matter") == 1
