"""The search, the rivals' replies and the record. benchmarks/puzzles.py proves every puzzle."""

import pytest

from tabletop import CardFileError
from tabletop.games import GAMES
from tabletop.solo.attempt import Attempt, deeds
from tabletop.solo.proof import Line, Prover
from tabletop.solo.puzzles import GRADES, Puzzle, next_to_solve, puzzles_of, read, record
from tabletop.storage import progress
from tabletop.storage.progress import Outcome, Progress

each_game = pytest.mark.parametrize("game", [each.name for each in GAMES])


def result(search):
    while True:
        try:
            next(search)
        except StopIteration as stop:
            return stop.value


def duel(hand, rivals_hand=(), goal="win", wounds=0):
    """A fighter with 6 health comes to 5 damage, and one more soul wins."""
    own = {
        "boss": "Gorgona",
        "dungeon": [["Neanderthal Cave"], ["Goblin Armory"]],
        "hand": hand,
        "entrance": ["Fighter 6"],
        "souls": ["Mage 4"] * 9,
        "wounds": ["Mage 4"] * wounds,
    }
    seats = [own, {"boss": "Robobo", "hand": list(rivals_hand)}]
    position = {"turn": 5, "seats": seats, "decks": {"heroes": ["Mage 4"] * 3}}
    puzzle = Puzzle("boss-monster", "Duel", 1, {}, 0, goal, position)
    return Attempt(puzzle, *puzzle.table())


def is_forced(puzzle):
    start = puzzle.table()[0].from_position(puzzle.position, 0)
    return result(Prover(puzzle.goal, puzzle.seat).forced(Line(start)))


@pytest.mark.parametrize(
    ("hand", "rivals_hand", "goal", "wounds", "forced"),
    [
        (["Giant Size"], [], "win", 0, True),
        ([], [], "win", 0, False),
        (["Giant Size"], ["Counterspell"], "win", 0, False),
        (["Giant Size", "Counterspell"], ["Counterspell"], "win", 0, True),
        ([], [], "survive", 3, True),
        ([], [], "survive", 4, False),
        (["Fear"], [], "survive", 4, True),
    ],
)
def test_the_search_weighs_every_reply(hand, rivals_hand, goal, wounds, forced):
    assert is_forced(duel(hand, rivals_hand, goal, wounds).puzzle) is forced


def test_the_answer_has_no_idle_move_and_meets_a_rival_who_cannot_win():
    attempt = duel(["Giant Size", "Counterspell", "Annihilator"], ["Counterspell"])
    answer = deeds(result(attempt.answer(attempt.lines[0])))
    cast = [str(move) for _, move in answer if str(move).startswith("cast")]
    assert cast == ["cast Giant Size", "cast Counterspell"]


def test_the_mistake_is_the_last_chance_that_was_passed_up():
    attempt = duel(["Giant Size"])
    assert result(attempt.mistake()) is None
    while not attempt.ended:
        attempt.match.play("pass")
    assert not attempt.solved
    attempt.rewind(result(attempt.mistake()))
    assert str(attempt.match.state.table.visit.room) == "Goblin Armory"


@each_game
def test_the_first_puzzle_of_each_grade_is_proved(game):
    firsts = [next(p for p in puzzles_of(game) if p.grade == grade) for grade in GRADES]
    assert [is_forced(puzzle) for puzzle in firsts] == [True] * 3


ENTRY = """\
- name: Last card
  grade: 1
  rules: {}
  seat: 0
  goal: win
  position: {game: 3, hands: [[R3], [B4], [Y5]]}
"""


def opened(tmp_path, text):
    (path := tmp_path / "slime.yaml").write_text(text, encoding="utf-8")
    puzzles = read(path, "slime")
    return [each.table()[0].from_position(each.position, 0).position() for each in puzzles]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("grade: 1", "grade: 4", 3, "from 1 to 3"),
        ("rules: {}", "rules: {game: 2}", 4, 'Did you mean "games"?'),
        ("seat: 0", "seat: 3", 5, "from 0 to 2"),
        ("goal: win", "goal: wun", 6, 'Did you mean "win"?'),
        ("goal: win", "goal: survive", 6, "Nobody goes out"),
        ("R3", "R8", 7, 'There is no card "R8"'),
        ("[R3], [B4], [Y5]", "[], [], []", 7, "already over"),
        (ENTRY, ENTRY * 2, 8, "listed twice"),
        (ENTRY, "", 1, '"puzzles" is missing'),
    ],
)
def test_a_fault_in_the_file_is_named_with_its_line(tmp_path, old, new, line, words):
    with pytest.raises(CardFileError) as error:
        opened(tmp_path, "puzzles:\n" + ENTRY.replace(old, new))
    (fault,) = error.value.faults
    assert fault.line == line and words in fault.message


def test_a_file_from_notepad_reads_as_a_clean_one(tmp_path):
    text = "puzzles:\n" + ENTRY
    typed = "\ufeff" + text.replace("\n", "\r\n").replace("goal: win", "Goal: Win")
    assert opened(tmp_path, typed) == opened(tmp_path, text)
    assert opened(tmp_path, text)[0]["hands"] == [["R3"], ["B4"], ["Y5"]]


def test_a_puzzle_ignores_the_players_own_rules(home):
    (home / "cards/slime/rules.yaml").write_text("burst_from: 150\n")
    assert puzzles_of("slime")[0].table()[0].rules.burst_from == 101


def test_the_best_outcome_is_kept():
    puzzle = puzzles_of("slime")[0]
    tries = "failed", "helped", "failed", "solved", "helped"
    kept = []
    for each in tries:
        record(puzzle, Outcome(each), pytest.fail)
        kept.append(progress.load(pytest.fail).puzzles[puzzle.key])
    assert kept == ["failed", "helped", "helped", "solved", "solved"]


def test_the_fifteenth_puzzle_solved_unaided_earns_an_achievement():
    helped, *rest = puzzles_of("slime")[:16]
    assert record(helped, Outcome.HELPED, pytest.fail) == []
    earned = [[one.title for one in record(each, Outcome.SOLVED, pytest.fail)] for each in rest]
    assert earned == [[]] * 14 + [["Riddler"]]


def test_the_next_puzzle_is_the_first_not_done_going_round():
    first, second, *rest = puzzles = puzzles_of("slime")
    so_far = Progress(puzzles={first.key: "helped", second.key: "failed"})
    assert next_to_solve(puzzles, so_far) == second
    assert next_to_solve(puzzles, so_far, after=second) == rest[0]
    assert next_to_solve(puzzles, so_far, after=rest[-1]) == second
    so_far.puzzles |= {each.key: "solved" for each in rest}
    assert next_to_solve(puzzles, so_far, after=second) is None
