import pygame
import pytest

from tabletop import load_game
from tabletop.games.boss_monster.model.moves import Decision
from tests.games.boss_monster.ui.positions import (
    FULL,
    dungeon,
    held,
    position,
    say,
)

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
    Decision.GIVE: (
        position({"hand": ["Hiring Spree", "Dark Altar"]}),
        ["cast Hiring", "pick"],
        "give Dark",
    ),
    Decision.PART: (position({"dungeon": dungeon("Fork")}), [], "choose"),
    Decision.MULLIGAN: (None, [], "mulligan"),
    Decision.VOTE: (position({}, town=["The King"]), [], "vote for seat 1"),
    Decision.SECOND_ITEM: (
        position(
            {
                "dungeon": FULL,
                "entrance": ["Mage 4 + Necronomicon"],
                "items": {"ready": ["Goblin Suit"]},
            }
        ),
        [],
        "flip Goblin",
    ),
}
FORK = """
rooms:
  - name: Fork
    kind: trap
    abilities: [{when: the turn ends, do: [either: [draw: room, draw: spell]]}]
"""
RULES = {
    Decision.BOSS: {"choose_boss": True},
    Decision.GIVE: {"sets": ["base", "next-level"], "heroes": "base"},
    Decision.MULLIGAN: {"mulligan": True},
    Decision.VOTE: {"sets": ["base", "crash-landing"]},
    Decision.SECOND_ITEM: {"sets": ["base", "tools-of-hero-kind"]},
}
SEED_WITH_A_MULLIGAN = 1


@pytest.mark.parametrize("how", ["click", "tab_to"])
@pytest.mark.parametrize("kind", Decision)
def test_every_kind_of_decision_can_be_answered(app, write_cards, kind, how):
    start_at, before, answer = DECISIONS[kind]
    game = load_game("boss-monster", cards=write_cards("boss-monster/custom.yaml", FORK))
    game = game.with_rules(RULES.get(kind, {}))
    table = app.sit_down(game, "you,random", SEED_WITH_A_MULLIGAN, start_at)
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
    app.drag(held(table, "Freeze"), ("room", 2))
    app.wait()
    app.drag(held(table, "Open Grave"), ("slot", -1))
    moves = [step.move for step in table.match.steps[:3]]
    assert moves == [
        "cast Freeze",
        "pick Mimic Vault (seat 1, room 1)",
        "build Open Grave as a new room",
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


@pytest.mark.parametrize("how", ["click", "tab_to"])
def test_the_opening_discards_can_be_changed_until_they_are_confirmed(app, game, how):
    table, work = app.sit_down(game, "you,easy", seed=3), getattr(app, how)
    hand, steps = table.board.view.table.players[0].hand, len(table.match.steps)
    for place in (0, 1, 0, 6):
        assert ("Discard them" in app.controls) == (len(table.board.choosing.marked) == 2)
        work(("hand", hand[place].id))
    assert len(table.match.steps) == steps
    work("Discard them")
    app.wait()
    made = [step.move for step in table.match.steps[steps : steps + 2]]
    assert made == [f"discard {hand[1]}", f"discard {hand[6]}"]


def test_the_pass_key_asks_before_it_throws_away_the_build(app, game):
    table = app.sit_down(game, "you,easy", position=position({"hand": ["Open Grave"]}))
    for _ in range(3):
        app.press(pygame.K_n)
    assert app.shows("Go on without building?")
    app.press(pygame.K_ESCAPE)
    assert (app.scene, table.match.steps) == (table, [])
    app.press(pygame.K_n)
    app.press(pygame.K_RETURN)
    assert table.match.steps[0].move == "pass"


@pytest.mark.parametrize("how", ["click", "tab_to"])
def test_a_hand_of_40_and_a_town_of_30_can_be_picked_from(app, game, how):
    rooms = [k.name for k in game.kinds.values() if k.family == "room" and not k.advanced]
    own = {"boss": "Gorgona", "dungeon": FULL, "hand": [*(rooms * 2)[:39], "Golem Factory"]}
    table = app.sit_down(
        game, "you,easy", position=position(own, town=["Mage 4"] * 29 + ["Thief 8"])
    )
    say(app, table, "build Succubus Spa as", work=getattr(app, how))
    while table.board.view.prompt.kind is Decision.WINDOW:
        say(app, table, "pass")
    say(app, table, "pick Thief 8", work=getattr(app, how))


def test_a_level_ups_text_stays_while_its_target_is_chosen(app, game):
    own = {"boss": "Gorgona", "dungeon": FULL, "hand": ["Open Grave"]}
    table = app.sit_down(game, "you,easy", position=position(own, town=["Mage 4", "Thief 8"]))
    say(app, table, "build Open Grave as")
    while table.board.view.prompt.kind is Decision.WINDOW:
        say(app, table, "pass")
    assert table.board.view.prompt.kind is Decision.TARGET
    assert ("pending", table.board.view.table.players[0].boss.id) in app.controls
