import json

import pytest

from tabletop.bots.review import steps_to_review
from tabletop.core.errors import BadInput
from tabletop.session.autosave import Autosave
from tabletop.session.client import SeatClient
from tabletop.session.master import Master
from tabletop.session.messages import Concede, Over, Refused, Undo
from tabletop.storage import results
from tabletop.storage.saves import Save
from tests.matches import dealt, edit, every_game, opened, played, saved

POINTS = {"hands": [["R3", "R4"], ["B3", "B4"], ["Y3", "Y4"]], "points": [90, 2, 5], "game": 3}


class Table:
    """One client for all the people of a match, which is saved."""

    def __init__(self, match):
        self.match, self.save = match, Save(match)
        self.master = Master(match, Autosave(self.save, pytest.fail))
        self.client = SeatClient(self.master.connect(*match.people))

    def request(self, request):
        self.client.request(request)
        return self.client.poll()

    def finish(self):
        """Returns the winners, and the seats that were asked on the way."""
        asked = set()
        while not (over := [each for each in self.client.poll() if isinstance(each, Over)]):
            if ask := self.client.ask:
                asked.add(ask.seat)
                self.client.submit(ask.id, ask.view.moves[-1])
        return over[0].winners, asked


@every_game
@pytest.mark.parametrize("moves", [0, 40])
def test_a_lone_person_who_concedes_loses_at_once_and_for_good(name, moves):
    table = Table(played(name, moves))
    over = table.request(Concede(0))[-1]
    assert (over.conceded, 0 in over.winners, len(table.match.steps)) == ((0,), False, moves)
    [result] = results.load(pytest.fail)
    assert (result.won, result.winners, result.assisted) == (False, list(over.winners), False)
    assert json.loads(table.save.path.read_text())["winners"] == result.winners != []
    again = opened(table.save.path).match
    assert (again.seat, again.winners, again.same_deal().conceded) == (None, result.winners, {})
    for request in (Undo(0), Concede(0)):
        assert isinstance(table.request(request)[0], Refused)


def test_the_best_score_of_the_rest_wins():
    table = Table(dealt("slime", position=POINTS))
    assert table.request(Concede(0))[-1].winners == (2,)


def test_of_two_seats_the_other_wins_at_once():
    table = Table(played("boss-monster", 20, "you,you"))
    assert table.request(Concede(1))[-1].winners == (0,)


def test_a_boss_that_is_out_neither_wins_by_it_nor_concedes():
    out = {"boss": "Xyzax", "out": True, "souls": ["Mage 4"] * 9}
    position = {"seats": [{"boss": "Gorgona"}, out, {"boss": "Robobo"}]}
    table = Table(dealt("boss-monster", "you,you,easy", position=position))
    assert isinstance(table.request(Concede(1))[-2], Refused)
    assert table.request(Concede(0))[-1].winners == (2,)


def test_while_another_person_plays_on_a_bot_takes_the_seat_and_cannot_win():
    table = Table(dealt("slime", "you,you,easy", position=POINTS))
    table.request(Concede(0))
    table.master.close()
    assert results.load(pytest.fail) == []
    table = Table(opened(table.save.path).match)
    winners, asked = table.finish()
    assert (table.match.state.winners, 0 in winners, asked) == ([0], False, {1})
    assert (steps_to_review(table.match, 0), len(steps_to_review(table.match, 1))) == ([], 1)


def test_the_last_person_to_concede_ends_the_match():
    table = Table(played("slime", 9, "you,you,easy,easy"))
    assert not isinstance(table.request(Concede(1))[-1], Over)
    assert table.request(Concede(0))[-1].winners == (2, 3)


def test_anothers_undo_does_not_take_a_concession_back():
    table = Table(played("slime", 9, "you,you,easy"))
    table.request(Concede(1))
    table.request(Undo(0))
    table.master.close()
    [(seat, step)] = opened(table.save.path).match.conceded.items()
    assert (seat, step < 9, table.client.ask.seat) == (1, True, 0)


@pytest.mark.parametrize("seats", [[2], [7], [-1], [0, 1, 2]])
def test_a_save_in_which_the_wrong_seats_concede_is_damaged(seats):
    path = saved(played("slime", 9, "you,you,you" if seats[1:] else "you,you,easy"))
    edit(path, conceded=[{"seat": seat, "move": 3} for seat in seats])
    with pytest.raises(BadInput, match='"conceded" does not fit'):
        opened(path)
