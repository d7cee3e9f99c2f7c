import subprocess
import sys

import pytest

from tabletop.games import GAMES
from tabletop.session.client import SeatClient
from tabletop.session.master import Master
from tabletop.session.messages import Ask, Beat, Redo, Refused, Submit, Undo
from tabletop.session.simulate import play_out
from tests.matches import dealt, opened, saved, standing

TWO_ROUNDS = {"hands": [["R3", "B15"], ["B9", "Y4"], ["Y15", "B5"]]}
CAST, PICK = "cast Freeze", "pick Dark Altar (seat 0, room 1)"


def holding_freeze(rivals_hand=()):
    own = {"boss": "Draculord", "hand": ["Freeze"], "dungeon": [["Dark Altar"]]}
    rival = {"boss": "Robobo", "hand": list(rivals_hand)}
    position = {"turn": 3, "seats": [own, rival], "decks": {"heroes": ["Thief 4"] * 6}}
    return dealt("boss-monster", "you,you", position=position)


def sit(master, *seats):
    client = SeatClient(master.connect(*seats))
    client.poll()
    return client


def refusals(client):
    return [message.reason for message in client.poll() if isinstance(message, Refused)]


def test_whole_games_with_two_people_a_bot_undo_and_a_resume_need_no_pygame():
    run = subprocess.run(
        [sys.executable, "-m", "tests.session.whole_games"], capture_output=True, text=True
    )
    assert (run.stderr, run.stdout.split()) == ("", [game.name for game in GAMES])


def test_a_stale_or_illegal_move_is_refused_and_the_ask_stays_open():
    master = Master(match := dealt("slime", "you,you,you", position=TWO_ROUNDS))
    client = sit(master, 0, 1, 2)
    first = client.ask
    client.submit(first.id, "B9")
    assert (refusals(client), client.ask, match.steps) == (["illegal"], first, [])
    client.submit(first.id, "R3")
    client.poll()
    client.submit(first.id, "B9")
    assert (refusals(client), client.ask.seat, len(match.steps)) == (["stale"], 1, 1)


def test_an_ask_from_before_an_undo_is_stale():
    client = sit(Master(dealt("slime", "you,you,you", position=TWO_ROUNDS)), 0, 1)
    first = client.ask
    client.submit(first.id, "R3")
    client.request(Undo(0))
    client.poll()
    client.submit(first.id, "R3")
    assert (client.ask.view, refusals(client)) == (first.view, ["stale"])


def test_a_client_cannot_act_for_a_seat_that_it_does_not_hold():
    master = Master(match := dealt("slime", "you,you,you", position=TWO_ROUNDS))
    own, rival = sit(master, 0), sit(master, 1)
    assert rival.ask is None
    rival.submit(own.ask.id, "R3")
    own.submit(own.ask.id, "B15")
    rival.request(Undo(0))
    rival.request(Redo())
    assert refusals(rival) == ["stale", "illegal", "illegal"]
    assert [step.move for step in match.steps] == ["B15"]


def test_a_half_made_choice_stays_at_the_client():
    master = Master(match := holding_freeze())
    client, rival = sit(master, 0), sit(master, 1)
    first = client.ask
    client.submit(first.id, CAST)
    assert [str(move) for move in client.ask.view.moves] == [PICK]
    assert (match.steps, rival.poll()) == ([], [])
    client.back_out()
    assert client.ask == first
    client.submit(first.id, CAST)
    client.submit(first.id, PICK)
    assert [step.move for step in match.steps] == [CAST, PICK]


@pytest.mark.parametrize(
    "moves", [(), (CAST,), (CAST, "pass"), (CAST, PICK, "pass"), ("pass",) * 2]
)
def test_a_choice_is_made_whole_or_not_at_all(moves):
    client = sit(Master(match := holding_freeze()), 0)
    before = standing(match)
    client.request(Submit(client.ask.id, moves))
    assert (refusals(client), standing(match), match.steps) == (["illegal"], before, [])


def test_a_save_that_ends_in_half_a_choice_resumes_there_and_can_be_backed_out_of():
    match = holding_freeze()
    before = standing(match)
    match.play(CAST)
    resumed = opened(saved(match)).match
    client = sit(Master(resumed), 0)
    assert (client.parts, client.ask.view.prompt.can_back_out) == ([CAST], True)
    client.back_out()
    assert standing(resumed) == before
    assert CAST in map(str, client.ask.view.moves)


def test_a_seat_is_sent_no_rivals_card_and_its_ids_do_not_count_a_rivals_asks():
    def heard(rivals_spell):
        master = Master(match := holding_freeze([rivals_spell]))
        own, rival, messages = SeatClient(master.connect(0)), sit(master, 1), []
        while match.state.table.turn == 3:
            messages += own.poll()
            rival.poll()
            asked = own if own.ask else rival
            asked.submit(asked.ask.id, "pass")
        views = [each.view for each in messages if isinstance(each, Ask | Beat)]
        assert rivals_spell not in {str(card) for view in views for card in view.table.cards()}
        return [each.id for each in messages if isinstance(each, Ask)], len(match.steps)

    (ids, steps), (other_ids, other_steps) = heard("Motivation"), heard("Jeopardy")
    assert ids == other_ids
    assert steps != other_steps


def test_a_bot_that_overruns_the_masters_clock_is_stood_in_for():
    now = 0
    master = Master(match := dealt("slime", "hard,hard,hard"), clock=lambda: now)
    seat = match.state.seat
    expected = match.game.bot("normal", match.bot_seed(seat)).choose(match.state.view(seat))
    master.update()
    assert match.steps == []
    now = 60
    master.update()
    master.close()
    assert [step.move for step in match.steps] == [str(expected)]


def test_a_simulation_makes_a_view_only_for_a_bot_that_has_a_choice(monkeypatch):
    match, seats = dealt("slime"), []
    view = type(match.state).view
    monkeypatch.setattr(type(match.state), "view", lambda s, n: seats.append(n) or view(s, n))
    play_out(match.game, match.state, ["random"] * 3, 1)
    assert len(seats) == 3 * 3 * 10
