import pytest

from tabletop import load_game
from tabletop.games.boss_monster.model import events
from tabletop.games.boss_monster.ui.board_state import Cues
from tabletop.games.boss_monster.ui.room_tiles import tiles_of
from tests.games.boss_monster.ui.positions import ALL_SETS, dungeon, position

SPELLS = """
spells:
  - {name: Count, phase: both, do: [add_counters: {count: 2, to: a room of yours}]}
  - {name: Trade, phase: both, do: [exchange: {room: a room of yours, with: a rival's room}]}
  - {name: Mend, phase: adventure, do: [heal: {hero: a hero in any dungeon, amount: 1}]}
  - {name: Lift, phase: both, do: [pick_up: a room of yours]}
"""


@pytest.fixture
def game(write_cards):
    game = load_game("boss-monster", cards=write_cards("boss-monster/custom.yaml", SPELLS))
    return game.with_rules(ALL_SETS)


def beats_of(game, card):
    """The view before, the event and the view after, as the card is used on its first targets."""
    own = {"hand": [card, "Golem Factory"], "dungeon": dungeon("The Arena")}
    rival = {"dungeon": dungeon("Open Grave", "Open Grave"), "entrance": ["Mage 8"]}
    rival["hand"] = ["Dark Altar"]
    return beats_of_turn(game.from_position(position(own, rival)), f"cast {card}", f"use {card}")


def beats_of_turn(state, *wanted):
    beats, views = [], [state.view(0)]

    def watch(event):
        views.append(state.view(0))
        beats.append((views[-2], event.seen_by(0), views[-1]))

    while state.seat is not None and state.table.turn == 3:
        moves = {str(move): move for move in state.moves()}
        use = next((text for text in moves if text.startswith(wanted)), "")
        state.play(use or ("pass" if "pass" in moves else next(iter(moves))), watch)
    return beats


@pytest.mark.parametrize(
    ("card", "kind", "how"),
    [
        ("Count", events.CountersChanged, None),
        ("Trade", events.RoomsExchanged, None),
        ("Mend", events.HeroHealed, None),
        ("Shortcut!", events.HeroSkipped, None),
        ("The Arena", events.Showed, None),
        ("All Your Base", events.Looked, None),
        ("Pity", events.CardMoved, events.How.BANISH),
        ("Lift", events.CardMoved, events.How.PICK_UP),
    ],
)
def test_an_event_is_drawn_and_takes_time(launch, game, card, kind, how):
    assert_drawn(launch(), game, beats_of(game, card), kind, how)


@pytest.mark.parametrize(
    ("kind", "own", "rest", "move"),
    [
        (events.ItemAttached, {}, {"town_items": ["Bag of Holding"]}, ""),
        (events.ItemClaimed, {"entrance": ["Mage 4 + Ice Rod"]}, {}, ""),
        (events.ItemFlipped, {"items": {"ready": ["Necronomicon"]}}, {}, "use"),
        (events.ExtraWound, {"entrance": ["Fighter 8 + Vorpal Blade"]}, {}, ""),
        (events.Voted, {}, {"town": ["The King"]}, "vote"),
    ],
)
def test_an_event_of_the_small_sets_is_drawn(app, game, kind, own, rest, move):
    state = game.from_position(position(own, **rest))
    assert_drawn(app, game, beats_of_turn(state, move or "pass"), kind)


def assert_drawn(app, game, beats, kind, how=None):
    board = app.sit_down(game, "you,easy", position=position({})).board
    before, event, after = next(
        beat for beat in beats if type(beat[1]) is kind and getattr(beat[1], "how", None) is how
    )
    board.show(before)
    board.effects.still = board.motion.still = False
    script = board.perform(event, after)
    assert next(script) >= 0.2
    assert board.effects.busy or board.motion.busy
    app.app.draw()
    list(script)
    assert board.view is after
    assert board.cues == Cues(news=board.cues.news)


@pytest.mark.parametrize(
    ("card", "field", "shown"),
    [
        ("Count", "counters", 2),
        ("Secret Stash", "treasure", ("fighter", "cleric")),
        ("Meddling Kids!", "no_text", True),
    ],
)
def test_a_room_shows_what_has_changed_it(game, card, field, shown):
    tables = [after.table for _, _, after in beats_of(game, card)]
    values = [getattr(tiles_of(table, table.players[0])[0], field) for table in tables]
    assert values[0] != shown
    assert shown in values
