"""A seat learns nothing that it may not know, and its guesses fit all that it does know."""

import math
import pickle
import random
from itertools import combinations, islice, product

import pytest

from tabletop import load_game
from tabletop.games.boss_monster.bots.hard import BossAnalyst
from tabletop.games.boss_monster.bots.master import MasterAnalyst
from tabletop.games.boss_monster.model.events import CardMoved
from tests.games.boss_monster.scenario import (
    EVERY_SIZE,
    OPTIONS,
    Scene,
    census,
    game,
    position,
    random_play,
    seat,
)

CAVE, GOLEM, STASH = "Neanderthal Cave", "Golem Factory", "Jackpot Stash"
BOTH_SETS = {"sets": "base,next-level"}


def knowledge(state, viewer):
    view = state.view(viewer)
    return view, repr(view), pickle.dumps(view), view.prompt, view.fingerprint


def seen(events, viewer):
    return [shown for event in events if (shown := event.seen_by(viewer))]


def guesses(state, viewer, times=12):
    view = state.view(viewer)
    return [view.guess(random.Random(seed)).position() for seed in range(times)]


def with_hidden_cards_swapped(table, viewer, rng, rules):
    """The decks, the rivals' hands and the discards that the viewer has not seen.

    With The Next Level, how many rooms and spells a hand holds is public, and so is kept.
    """
    piles = [each["hand"] for n, each in enumerate(table["seats"]) if n != viewer]
    slots = [(pile, n) for pile in piles for n in range(len(pile))]
    unseen = (int(n) for n, seats in table["discard_seen_by"].items() if viewer not in seats)
    slots += [(table["discard"], n) for n in unseen]
    for pile, n in slots:
        deck = table["decks"][f"{game(**rules).kinds[pile[n]].family}s"]
        pile[n], deck[0] = deck[0], pile[n]
        rng.shuffle(deck)
    cards = [pile[n] for pile, n in slots]
    if not rules:
        rng.shuffle(cards)
    for (pile, n), card in zip(slots, cards, strict=True):
        pile[n] = card
    for deck in table["decks"].values():
        rng.shuffle(deck)
    return table | {"random": f"{rng.getrandbits(64):x}"}


def first_turns(players, rules):
    turns = (state.position() for state in random_play(players, 2, **rules) if state.chapter)
    one, two, three = islice(turns, 3)
    return one, two, three


@pytest.mark.parametrize(("players", "rules"), [(3, {}), (3, BOTH_SETS), *EVERY_SIZE])
def test_a_view_is_the_same_when_hidden_cards_are_swapped(players, rules):
    rng, loaded = random.Random(1), game(**rules)
    for table in first_turns(players, rules):
        one = loaded.from_position(table)
        for viewer in (*range(players), None):
            swapped = with_hidden_cards_swapped(one.position(), viewer, rng, rules)
            assert swapped["seats"] != table["seats"]
            assert all(
                swapped["decks"][key] != deck
                for key, deck in table["decks"].items()
                if len(deck) > 5
            )
            assert knowledge(one, viewer) == knowledge(loaded.from_position(swapped), viewer)


@pytest.mark.parametrize(("players", "rules"), EVERY_SIZE)
def test_a_bot_moves_the_same_when_hidden_cards_are_swapped(players, rules, monkeypatch):
    for analyst in BossAnalyst, MasterAnalyst:
        monkeypatch.setattr(analyst, "effort", analyst.effort._replace(work=1, moves=2))
    loaded = game(**rules)
    one = loaded.from_position(first_turns(players, rules)[-1])
    swapped = with_hidden_cards_swapped(one.position(), one.seat, random.Random(1), rules)
    views = [state.view(one.seat) for state in (one, loaded.from_position(swapped))]
    assert len(one.moves()) > 1
    for level in ("random", "easy", "normal"):
        assert len({loaded.bot(level, seed=1).choose(view) for view in views}) == 1
    for style in loaded.styles.values():
        assert len({style(view) for view in views}) == 1
    for level in ("hard", "master"):
        races = [loaded.bots[level](1, math.inf).search(view) for view in views]
        assert len({repr(race.running + race.dropped) for race in races}) == 1
    first, second = (view.guess(random.Random(1)).position() for view in views)
    assert first == second
    assert first["decks"]["items"] not in (
        one.position()["decks"]["items"],
        swapped["decks"]["items"],
    )


def test_a_pickled_view_does_not_show_which_cards_the_rules_have_looked_at():
    def pickled(held):
        table = position(seat(), seat("Witch's Kitchen", hand=[held]))
        state = load_game("boss-monster").from_position(table)
        state.play("pass")
        return pickle.dumps(state.view(0))

    assert pickled(CAVE) == pickled(GOLEM)


@pytest.mark.parametrize("viewer", [0, None])
def test_a_face_down_room_and_a_draw_are_secret(viewer):
    def played(room):
        s = Scene(
            seat(), seat("Witch's Kitchen", hand=[room, CAVE]), decks={"spells": [drawn[room]]}
        )
        s.play("pass", "pass", f"build {room} as a new room", "use Witch's Kitchen (room 2)")
        s.play(f"discard {CAVE}")
        return seen(s.events, viewer), knowledge(s.state, viewer)

    drawn = {GOLEM: "Fear", STASH: "Freeze"}
    assert played(GOLEM) == played(STASH)


def test_nothing_shows_who_was_asked_and_passed():
    def played(*hand):
        table = (
            seat(CAVE, hand=["Giant Size"], entrance=["Mage 8"]),
            seat(hand=hand),
            seat(hand=hand),
        )
        s, views, passes = Scene(*table), [], 0

        def watch(event):
            views.append((event.seen_by(0), repr(s.state.view(0)), repr(s.state.view(None))))

        while s.table.turn == 1:
            if s.asked == 0:
                views.append(knowledge(s.state, 0))
            passes += s.asked != 0
            s.state.play(s.moves[0 if s.asked == 0 else -1], watch)
        return views, passes

    (idle, few), (armed, many) = played(CAVE, GOLEM), played("Freeze", "Counterspell")
    assert idle == armed
    assert few < many


def test_a_view_does_not_show_how_far_the_asking_has_gone_or_a_half_made_choice():
    s = Scene(seat(CAVE), seat(hand=["Freeze"]), seat(hand=["Freeze"])).play("pass")
    before = knowledge(s.state, 0)
    assert (s.play("pass").asked, knowledge(s.state, 0)) == (2, before)
    assert knowledge(s.play("cast Freeze").state, 0) == before


def test_the_bosses_on_offer_are_secret():
    state = game(choose_boss=True).new(4, seed=1)
    own = {move.card.kind.name for move in state.moves()}
    bosses = {name for name, kind in game().kinds.items() if kind.xp}
    assert {name for name in bosses if name in repr(state.view(0))} == own
    guess, offered = state.view(0).guess(random.Random(1)), set()
    for _ in range(4):
        offered |= {move.card.kind.name for move in guess.moves()}
        guess.play(guess.moves()[0])
    assert offered == bosses


def test_opening_discards_are_seen_by_their_owner_alone():
    state = game().new(3, seed=1)
    owner, card = state.seat, state.moves()[0].card
    (event,) = state.play(state.moves()[0])
    for viewer in (0, 1, 2, None):
        shown = event.seen_by(viewer).card, state.view(viewer).table.discard[0].card
        assert [each == card for each in shown] == [viewer == owner] * 2
        assert viewer == owner or {each.kind.family for each in shown} == {"card"}


def test_taking_a_discard_shows_the_whole_pile_to_the_taker_alone():
    s = Scene(
        seat("Dark Altar"), seat(), seat(), discard=["Fear", CAVE], discard_seen_by={0: [1], 1: [1]}
    )
    s.play("use Dark Altar (room 1)", "take Fear (discards)")
    assert CAVE in repr(s.state.view(0))
    assert not any(name in repr((s.state.view(2), seen(s.events, 2))) for name in (CAVE, "Fear"))


def test_a_stolen_card_is_known_to_thief_and_victim_alone():
    s = Scene(seat(*[GOLEM] * 5), seat(hand=["Fear", CAVE]), seat())
    s.then("pick seat 1", "take Fear (hand)")
    theft = next(event for event in s.told(CardMoved) if event.how == "steal")
    assert [theft.seen_by(n).card.hidden for n in (0, 1, 2, None)] == [False, False, True, True]
    assert all(CAVE in guess["seats"][1]["hand"] for guess in guesses(s.state, 0))
    assert all("Fear" in guess["seats"][0]["hand"] for guess in guesses(s.state, 1))
    assert not any(name in repr(s.state.view(2)) for name in (CAVE, "Fear"))


def test_a_card_taken_in_the_open_is_remembered_through_a_position():
    s = Scene(seat(), seat("Dark Altar", hand=[CAVE]), discard=["Kobold Strike"])
    s.then("use Dark Altar (room 1)", "take Kobold Strike (discards)").finish()
    for state in (s.state, game().from_position(s.state.position())):
        hands = [guess["seats"][1]["hand"] for guess in guesses(state, 0)]
        assert all("Kobold Strike" in hand for hand in hands)
        assert not all(CAVE in hand for hand in hands)


def test_a_guessed_face_down_room_could_have_been_built_there():
    s = Scene(seat(CAVE, hand=[GOLEM, "Fear"])).play(f"build {GOLEM} on room 1")
    rooms = {game().kinds[guess["seats"][0]["face_down"][0]] for guess in guesses(s.state, 1, 30)}
    assert len(rooms) > 2
    assert all("fighter" in room.treasure and not room.advanced for room in rooms)


def test_a_guess_makes_up_no_room_when_the_only_one_unaccounted_for_is_face_down():
    table = game(opening="keep-seven").new(2).position() | {"turn": 1}
    viewer, rival = table["seats"]
    spell, room = rival["hand"].pop(), rival["hand"].pop(0)
    viewer["hand"] += rival["hand"]
    rival.update(hand=[room, spell], known=[{"cards": [room]}], dungeon=[])
    state = game().from_position(table)
    while f"build {room} as a new room" not in map(str, state.moves()) or state.seat == 0:
        state.play("pass")
    state.play(f"build {room} as a new room")
    assert all(census(guess) == census(table) for guess in guesses(state, 0))


def test_a_returned_face_down_card_is_known_to_be_a_room():
    s = Scene(seat(hand=[GOLEM]), seat(hand=["Kobold Strike"]))
    s.play(f"build {GOLEM} as a new room").then("cast Kobold Strike")
    held = {game().kinds[guess["seats"][0]["hand"][0]].family for guess in guesses(s.state, 1, 30)}
    assert held == {"room"}


@pytest.mark.parametrize(
    ("players", "rules"), [*zip((4, 3, 2), OPTIONS, strict=True), (2, BOTH_SETS), *EVERY_SIZE]
)
def test_a_guess_holds_every_card_once_and_looks_the_same(players, rules):
    rng = random.Random(players)
    for step, state in enumerate(random_play(players, players, **rules)):
        if step % (2 * players) == 0:
            viewer = rng.choice([state.seat, *range(players), None])
            guess = state.view(viewer).guess(rng)
            assert census(guess.position()) == census(state.position())
            ids = [card.id for card in guess.table.cards()]
            assert len(set(ids)) == len(ids)
            if viewer == state.seat:
                assert guess.view(viewer) == state.view(viewer)


def test_a_seat_remembers_a_deck_that_it_searched_and_no_other_seat_does():
    rooms = [GOLEM, STASH, "Witch's Kitchen", "Dark Altar", "Bottomless Pit"]
    own = seat(*[CAVE] * 4, boss="King Croak", hand=["Open Grave"])
    scene = Scene(own, seat(), decks={"rooms": rooms}).then("build Open Grave as a new room")
    scene.then("yes", "pass")
    restored = game().from_position(scene.state.position())
    for state, viewer in product((scene.state, restored), (0, 1)):
        right = {{*guess["decks"]["rooms"]} < {*rooms} for guess in guesses(state, viewer)}
        assert right == {viewer == 0}


def test_every_seat_remembers_the_discards_that_became_the_deck():
    spells = ["Fear", "Freeze", "Jeopardy"]
    own = seat("Witch's Kitchen", hand=[CAVE])
    scene = Scene(own, seat(), decks={"spells": []}, discard=spells)
    scene.then("use Witch's Kitchen (room 1)", f"discard {CAVE}")
    scene.until(lambda: scene.table.players[0].hand)
    left = sorted(scene.state.position()["decks"]["spells"])
    assert all(sorted(guess["decks"]["spells"]) == left for guess in guesses(scene.state, 0))
    rivals = {tuple(sorted(guess["decks"]["spells"])) for guess in guesses(scene.state, 1, 30)}
    assert rivals == set(combinations(spells, 2))
