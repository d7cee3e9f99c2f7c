from tabletop.solo.branching import branch
from tests.matches import every_game, played, standing


def levels(match):
    return [seat.bot for seat in match.seats]


@every_game
def test_a_branch_stands_where_the_record_stood_and_leaves_it_whole(name):
    record = played(name)
    before, match = standing(record), branch(record, 30, 0)
    assert standing(match) == standing(played(name, 30))
    match.play(match.state.moves()[-1])
    assert (match.assisted, record.assisted, standing(record)) == (True, False, before)


def test_the_watched_seat_of_a_match_of_bots_becomes_yours():
    assert levels(branch(played("slime", roles="easy,easy,easy"), 5, 1)) == ["easy", None, "easy"]


def test_bots_take_over_from_people_who_are_elsewhere_or_had_conceded():
    record = played("slime", roles="you,you,you")
    record.conceded = {2: 10}
    assert levels(branch(record, 10, 1)) == [None, None, None]
    assert levels(branch(record, 11, 1)) == [None, None, "normal"]
    assert levels(branch(record, 11, 2)) == [None, None, None]
    assert levels(branch(record, 5, 1, over_network=True)) == ["normal", None, "normal"]


@every_game
def test_the_end_of_a_match_gives_the_seats_last_choice(name):
    record = played(name)
    assert branch(record, len(record.steps), 0).seat == 0


def test_so_does_a_moment_when_the_seat_was_out():
    record = played("boss-monster", roles="you,you,you,you")
    step = len(record.steps) - 1
    out = min({0, 1, 2, 3} - {*record.state_at(step).contenders})
    match = branch(record, step, out)
    assert match.seat == out
    assert out in match.state.contenders
