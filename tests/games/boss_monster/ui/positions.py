"""Small positions for the tests of the Boss Monster table, and ways to play and read them."""

import pygame

from tests.games.boss_monster.ui.making_moves import make

LATER_HEROES = {"heroes": ["Thief 4"] * 12, "rooms": ["Open Grave"] * 12, "spells": ["Fear"] * 5}


def position(own, rival=None, **rest):
    seats = [{"boss": "Draculord"} | own, {"boss": "Robobo"} | (rival or {})]
    return {"turn": 3, "seats": seats, "decks": LATER_HEROES} | rest


def dungeon(*rooms):
    return [[room] for room in rooms]


def say(app, table, *texts, work=None):
    for text in texts:
        move = next(move for move in table.view().moves if str(move).startswith(text))
        make(app, table, move, work or app.click)


def held(table, name):
    hand = table.board.view.table.players[table.viewer].hand
    return "hand", next(card.id for card in hand if str(card) == name)


def status(board, seat):
    """What the seat's status panel showed in the last frame."""
    return board.statuses[seat]


FULL = dungeon("Haunted Library", "Witch's Kitchen", "Dark Altar", "Zombie Prison")


def pass_by_keyboard(app, table):
    """Lift the curtain if it is down, and otherwise pass, even on a build."""
    app.press(pygame.K_RETURN if table.behind_curtain is not None else pygame.K_n)
    if table.board.choosing.skipping_build:
        app.press(pygame.K_RETURN)
    app.wait()


ALL_SETS = {"sets": ["base", "next-level", "tools-of-hero-kind", "crash-landing"]}
