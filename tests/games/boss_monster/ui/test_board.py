"""The Boss Monster table, played through real pygame events."""

import random

import pygame
import pytest

from tabletop import load_game
from tabletop.core.match import Match, Seat
from tabletop.games.boss_monster.engine.actions import figures
from tabletop.games.boss_monster.model.cards import souls_of
from tabletop.games.boss_monster.model.moves import Act, Decision
from tabletop.games.boss_monster.ui.frame import Cues
from tabletop.screens.match.menus import ResultDialog
from tabletop.screens.match.play import start
from tests.games.boss_monster.ui.making_moves import make

LATER_HEROES = {"heroes": ["Thief 4"] * 12, "rooms": ["Open Grave"] * 12, "spells": ["Fear"] * 5}


@pytest.fixture
def game():
    return load_game("boss-monster")


def position(own, rival=None, **rest):
    seats = [{"boss": "Draculord"} | own, {"boss": "Robobo"} | (rival or {})]
    return {"turn": 3, "seats": seats, "decks": LATER_HEROES} | rest


def dungeon(*rooms):
    return [[room] for room in rooms]


def say(app, table, *texts, work=None):
    for text in texts:
        move = next(move for move in table.match.state.moves() if str(move).startswith(text))
        make(app, table, move, work or app.click)


def held(table, name):
    hand = table.board.view.table.players[table.viewer].hand
    return "hand", next(card.id for card in hand if str(card) == name)


def assert_picture_agrees(table):
    board, real = table.board, table.match.state.table
    assert board.view == table.view()
    assert board.cues == Cues(news=board.cues.news)
    for player in real.players:
        shown = board.standings[player.seat]
        assert shown.cards == len(player.hand)
        if not player.boss.hidden:
            assert shown.souls == (souls_of(player.souls), real.rules.souls_to_win)
            assert shown.wounds == (souls_of(player.wounds), real.rules.wounds_to_lose)
        if real.phase == "adventure" and not board.choosing.selected and not real.pending:
            assert (
                shown.damage == figures.total_damage(real, player) or board.view.prompt.can_back_out
            )


@pytest.mark.parametrize(
    ("roles", "how", "rules"),
    [
        ("you,normal", "click", {"choose_boss": True}),
        ("you,easy,normal,random", "tab_to", {"opening": "keep-seven", "wounds_to_lose": 3}),
    ],
)
def test_a_whole_game_by_mouse_and_by_keyboard(launch, game, roles, how, rules):
    app, rng = launch(size=(1024, 600)), random.Random(3)
    table = app.sit_down(game.with_rules(rules | {"souls_to_win": 6}), roles, seed=4)
    while not isinstance(app.scene, ResultDialog):
        assert_picture_agrees(table)
        make(app, table, rng.choice(table.match.state.moves()), getattr(app, how))
    assert table.match.state.winners
    assert app.shows("Play again")


FULL = dungeon("Haunted Library", "Witch's Kitchen", "Dark Altar", "Zombie Prison")
DECISIONS = {
    Decision.DRAW: (position({"dungeon": FULL}), ["pass"], "draw a spell"),
    Decision.COST: (
        position({"dungeon": FULL, "hand": ["Golem Factory"]}),
        ["use Witch's"],
        "discard Golem",
    ),
    Decision.SEARCH: (
        position({"dungeon": FULL}, discard=["Freeze", "Fear"]),
        ["use Dark Altar"],
        "take Fear",
    ),
    Decision.TARGET: (
        position({"dungeon": FULL}, {"souls": ["Mage 4", "Thief 8"]}),
        ["use Zombie"],
        "pick Thief",
    ),
    Decision.DISCARD: (
        position({"hand": ["Dark Laboratory", "Freeze"]}),
        ["build"],
        "discard Freeze",
    ),
    Decision.BUILD: (
        position({"hand": ["Construction Zone", "Open Grave"]}),
        ["build Con"],
        "build Open",
    ),
    Decision.MAY: (
        position({"boss": "Cerebellus", "dungeon": FULL, "hand": ["Open Grave"]}),
        ["build Open Grave as"],
        "yes",
    ),
    Decision.DESTROY: (
        position({"dungeon": FULL}, {"dungeon": dungeon(*["Open Grave"] * 5)}),
        ["pass"],
        "pick Dark",
    ),
    Decision.WINDOW: (position({"hand": ["Jeopardy"]}), [], "cast Jeopardy"),
    Decision.BOSS: (None, [], "keep"),
}


@pytest.mark.parametrize("how", ["click", "tab_to"])
@pytest.mark.parametrize("kind", Decision)
def test_every_kind_of_decision_can_be_answered(app, game, kind, how):
    start_at, before, answer = DECISIONS[kind]
    table = app.sit_down(game.with_rules({"choose_boss": True}), "you,random", position=start_at)
    say(app, table, *before)
    while table.board.view.prompt.kind is not kind:
        assert table.board.view.prompt.kind is Decision.WINDOW
        say(app, table, "pass")
    say(app, table, answer, work=getattr(app, how))


def test_a_rivals_hand_is_laid_out_to_pick_from(app, game):
    own = {"dungeon": FULL, "hand": ["Open Grave"]}
    table = app.sit_down(game, "you,easy", position=position(own, {"hand": ["Liger's Den"]}))
    say(app, table, "build Open Grave as")
    assert app.shows("Robobo's hand: 1")
    app.press(pygame.K_t)
    assert ("boss", 1) in app.controls
    app.press(pygame.K_t)
    say(app, table, "take Liger's Den")


def test_rooms_and_spells_can_be_dragged(app, game):
    own = {"hand": ["Open Grave", "Freeze"], "dungeon": dungeon("Dark Altar")}
    table = app.sit_down(
        game, "you,easy", position=position(own, {"dungeon": dungeon("Mimic Vault")})
    )
    app.drag(held(table, "Open Grave"), ("slot", -1))
    app.wait()
    app.drag(held(table, "Freeze"), ("room", 2))
    moves = [step.move for step in table.match.steps[:3]]
    assert moves == [
        "build Open Grave as a new room",
        "cast Freeze",
        "pick Mimic Vault (seat 1, room 1)",
    ]


def test_a_half_made_choice_is_backed_out_of_at_no_cost(app, game):
    own = {"hand": ["Open Grave", "Freeze"], "dungeon": dungeon("Dark Altar")}
    table = app.sit_down(game, "you,easy", position=position(own))
    before = table.match.state.position()
    for control in (held(table, "Open Grave"), held(table, "Freeze"), ("room", 1)):
        for back_out in (lambda: app.press(pygame.K_ESCAPE), lambda: app.click_at((5, 5), 3)):
            app.click(control)
            assert "Cancel" in app.controls
            back_out()
            assert "Cancel" not in app.controls
    assert (table.match.steps, table.match.state.position()) == ([], before)
    assert app.scene is table


def test_an_illegal_choice_says_why(app, game):
    own = {"hand": ["Liger's Den", "Fear", "Golem Factory"], "dungeon": dungeon("Dark Altar")}
    table = app.sit_down(game, "you,easy", position=position(own))
    app.click(held(table, "Liger's Den"))
    assert app.shows("An advanced room goes on a room with the same treasure")
    app.click(held(table, "Fear"))
    assert app.shows("Fear works only in the Adventure phase.")
    app.click(held(table, "Golem Factory"))
    app.click(("room", 1))
    assert app.shows("must share a treasure type")


def test_the_forecast_follows_a_room_over_a_slot(app, game):
    own = {"hand": ["Neanderthal Cave"], "dungeon": dungeon("Open Grave")}
    table = app.sit_down(game, "you,easy", position=position(own, town=["Cleric 4"]))
    assert app.shows("2 damage. You take 1 wound")
    app.click(held(table, "Neanderthal Cave"))
    app.hover(("slot", -1))
    assert app.shows("5 damage. You win 1 soul")
    assert table.board.standings[0].treasure == (2, 1, 0, 0)


def test_the_zoom_names_what_modifies_a_room(app, game):
    own = {"dungeon": [["Goblin Armory"], ["Dragon Hatchery", "Golem Factory"]]}
    app.sit_down(game, "you,easy", position=position(own))
    app.hover(("room", 2))
    assert app.shows("+1 damage, from Goblin Armory.")
    assert app.shows("Beneath it: Dragon Hatchery.")
    app.click(("room", 2))
    assert app.shows("Top room first")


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


def test_a_player_who_is_out_can_skip_to_the_result(launch, game):
    app, doomed = launch(speed="normal"), {"wounds": ["Epic Mage 11"] * 3}
    start_at = position(doomed)
    start_at["seats"].append({"boss": "Xyzax"})
    table = app.sit_down(game, "you,easy,easy", position=start_at)
    app.press(pygame.K_n)
    while "Skip to the result" not in app.controls:
        app.frame(0.5)
    assert "Leave" in app.controls
    assert table.match.state.seat is not None
    app.click("Skip to the result")
    app.wait()
    assert isinstance(app.scene, ResultDialog)


def secrets_shown(app, table, *names):
    lines = [words for words, _ in table.board.log.lines] + app.texts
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
            app.press(pygame.K_RETURN if table.behind_curtain is not None else pygame.K_n)
            app.wait()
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


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720), (1920, 1080), (3440, 1440)])
@pytest.mark.parametrize("players", [2, 4])
def test_nothing_overflows_with_a_full_hand_and_town(launch, game, size, players):
    app, kinds = launch(size=size), list(game.kinds.values())
    longest = sorted((kind for kind in kinds if kind.family == "room"), key=lambda k: -len(k.text))
    rooms = [[kind.name, "Monstrous Monument"] for kind in longest[:2]]
    rooms += dungeon(*(kind.name for kind in longest[2:5]))
    seats = [
        {"boss": boss, "dungeon": rooms, "levelled": True, "souls": ["Mage 4"] * 9}
        for boss in ["Draculord", "King Croak", "Cerebellus", "Cleopatra"][:players]
    ]
    seats[0]["hand"] = [kind.name for kind in longest[:15]]
    town = ["Epic Fighter 13", "Epic Cleric 11", "The Fool"] * 4
    people = [Seat("Wolfgang Maximiliane")] + [Seat("Bonbon", "normal")] * (players - 1)
    start(app.app, Match(game, people, 1, {"seats": seats, "town": town}))
    cut = set()
    for _ in range(4):
        app.frame()
        cut |= app.app.viewport.cut
    assert (cut, app.overlaps()) == (set(), [])
    window = pygame.FRect((0, 0), size).inflate(2, 2)
    assert sum(key[0] in ("hand", "hero") for key in app.controls) == 27
    for key, control in app.controls.items():
        assert window.contains([side * app.app.viewport.scale for side in control.box]), key
        assert app.point(key)


def test_a_hero_does_not_shield_its_room_from_a_click(app, game):
    own = {"dungeon": dungeon("Bottomless Pit"), "entrance": ["Mage 8"]}
    table = app.sit_down(game, "you,easy", position=position(own))
    while not table.board.view.table.visit:
        say(app, table, "pass")
    feet = table.board.motion.where(("hero", table.board.view.table.visit.hero.id))
    app.click_at((int(feet.x), int(feet.y) - 26))
    assert app.shows("Use Bottomless Pit?")


def test_enter_ignores_what_the_pointer_rests_on(app, game):
    table = app.sit_down(game, "you,easy", position=position({"dungeon": dungeon("Dark Altar")}))
    app.hover(("room", 1))
    app.press(pygame.K_RETURN)
    assert [step.move for step in table.match.steps][:1] == ["pass"]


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


def test_space_does_not_dismiss_the_result(app, game):
    app.sit_down(game, "easy,easy", position=position({}, decks={}))
    app.press(pygame.K_SPACE)
    assert isinstance(app.scene, ResultDialog)
