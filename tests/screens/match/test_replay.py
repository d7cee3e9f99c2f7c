import multiprocessing

import pygame
import pytest

from tabletop.bots.advice import Advice, Grade
from tabletop.bots.review import Review, steps_to_review
from tabletop.bots.worker import Worker
from tabletop.screens.match import hosting
from tabletop.screens.saved_games import resume
from tabletop.ui.widgets import Ui
from tests.matches import (
    dealt,
    decide,
    disk_full,
    every_game,
    opened,
    played,
    rest,
    save_files,
    saved,
    standing,
)

# Blue 15 would make exactly 100. Red 3 leaves it to win a round that bursts.
BLUNDER = {
    "game": 3,
    "dealer": 1,
    "hands": [["R3", "B15"], ["R15"], ["R13"]],
    "trick": ["R5", "R5"],
    "won": [["R15"] * 5, ["R15"] * 4, []],
}


@pytest.fixture
def no_coach(monkeypatch):
    monkeypatch.setattr(Worker, "_start", disk_full)


def watch(app, record):
    hosting.replay(app.app, record)
    replay = app.scene
    app.frame()
    return replay


@every_game
def test_a_replay_steps_seeks_and_plays_to_the_end(app, no_coach, name):
    replay = watch(app, record := played(name))
    starts = [chapter.step for chapter in record.chapters]

    def step_after(*keys):
        app.press(*keys)
        assert replay.board.view == record.state_at(replay.step).screen_view(0)
        return replay.step

    assert step_after(pygame.K_COMMA, pygame.K_LEFTBRACKET) == 0
    assert step_after(pygame.K_RIGHTBRACKET, pygame.K_RIGHTBRACKET) == starts[2]
    assert step_after(pygame.K_PERIOD) > starts[2]
    assert starts[2] <= step_after(pygame.K_COMMA) < starts[3]
    assert step_after(pygame.K_k, pygame.K_k) == step_after()
    app.click("timeline")
    assert step_after() == record.chapter_at(round(len(record.steps) / 2)).step
    replay.seek(starts[-2])
    app.click("Play")
    rest(app)
    assert (replay.playing, step_after()) == (False, len(record.steps))
    assert save_files() == []


@every_game
def test_all_hands_are_shown_only_if_wanted(app, no_coach, name):
    replay = watch(app, record := played(name))
    replay.seek(20)
    closed, open_ = (record.state_at(20).screen_view(0, open_hands=on) for on in (False, True))
    assert replay.board.view == closed != open_
    app.click("All hands")
    assert replay.board.view == open_


def test_the_review_charts_the_chances_and_shows_a_blunder_with_the_better_move(app):
    record = dealt("slime", position=BLUNDER)
    for move in ("R3", "R13", "B15", "R15"):
        record.play(move)
    replay = watch(app, record)
    replay.seek(4)
    app.press(pygame.K_v)
    rest(app)
    assert app.shows("You chose: Red 3")
    assert app.shows("Better: Blue 15")
    assert [step for step, _ in replay.review.chances()] == [0, 4]
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])
    assert multiprocessing.active_children() == []
    app.click(("show", 1))
    assert (app.scene, replay.step) == (replay, 0)
    assert app.shows("Better: Blue 15")
    replay.seek(4)
    app.frame()
    assert not app.shows("Better: Blue 15")
    app.click(("mistake", 0))
    assert app.shows("You chose: Red 3")
    assert app.app.viewport.cut == set()


def mistaken(review, costs):
    """Grade these steps as mistakes that cost so much, each with another better move."""
    for step, cost in costs.items():
        made, *others = review.match.state_at(step).moves()
        better = Advice((others[step % len(others)],), 0.5, None, "Better") if cost else None
        review.grades[step] = Grade(Advice((made,), 0.5 - cost, None, "Worse"), better)


def test_the_three_costliest_mistakes_come_worst_first():
    review = Review(played("slime"), 0)
    mistaken(review, {0: 0.1, 3: 0, 6: 0.3, 9: 0.05, 12: 0.2})
    assert review.costliest() == [6, 12, 0]
    assert 3 not in review.costliest(5)


def test_a_play_that_was_missed_twice_in_a_turn_is_listed_once():
    review = Review(played("slime"), 0)
    mistaken(review, {0: 0.1})
    review.grades[1] = review.grades[0]
    assert review.costliest() == [1]


@pytest.mark.parametrize("first", [0, 60])
def test_the_markers_of_mistakes_close_together_do_not_overlap(app, no_coach, monkeypatch, first):
    replay, signs = watch(app, played("slime")), []
    mistaken(replay.review, dict.fromkeys(range(first, first + 3), 0.1))
    monkeypatch.setattr(Ui, "sprite", lambda ui, name, at, *_, **__: signs.append((name, at[0])))
    app.frame()
    left, middle, right = sorted(x for name, x in signs if name == "icons/warning")
    assert min(middle - left, right - middle) > 24
    app.click("Review")
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])


def test_each_person_can_be_reviewed_and_a_silent_coach_is_not_taken_for_praise(app, no_coach):
    replay = watch(app, played("slime", roles="you,you,easy"))
    app.click("Review")
    app.click(("seat", 1))
    rest(app)
    assert app.shows("Player 2's chance to win")
    assert app.shows("The coach did not answer for 30 of 30 moves")
    assert not app.shows("found no move")
    assert replay.board.view.seat == 1


@every_game
def test_play_from_here_makes_a_new_save_and_leaves_the_old_one_whole(app, no_coach, name):
    kept = (path := saved(record := played(name))).read_bytes()
    resume(app.app, path)
    (replay := app.scene).seek(step := steps_to_review(record, 0)[4])
    app.frame()
    app.press(pygame.K_f)
    rest(app)
    assert standing(app.scene.match) == standing(played(name, step))
    decide(app, app.scene)
    app.scene.close()
    (new,) = set(save_files()) - {path}
    assert (opened(new).match.assisted, path.read_bytes()) == (True, kept)
    assert (app.scene, replay.step) == (replay, step)


def test_play_from_the_middle_of_a_choice_can_back_out_of_it(app, no_coach):
    record = played("boss-monster")
    own = (step for step, made in enumerate(record.steps) if made.seat == 0)
    step = next(step for step in own if len(record.choice_at(step)) > 1)
    watch(app, record).play_from(step + 1)
    assert app.scene.client.parts == [record.steps[step].move]
    app.scene.undo()
    assert app.scene.view() == record.state_at(step).screen_view(0)


@pytest.mark.parametrize("control", [("play", 1), "chart"])
def test_the_review_offers_to_play_from_a_moment(app, no_coach, control):
    replay = watch(app, record := played("slime"))
    mistaken(replay.review, {(step := steps_to_review(record, 0)[7]): 0.2})
    app.click("Review")
    app.click(control)
    assert (len(app.scene.match.steps), app.scene.match.assisted) == (step, True)


def test_a_match_with_no_moves_can_be_reviewed(app):
    watch(app, dealt("slime", position={"points": [1, 2, 3], "over": True}))
    app.press(pygame.K_PERIOD, pygame.K_v)
    assert app.shows("found no move")


def test_leaving_a_replay_ends_the_review(app):
    watch(app, played("slime"))
    assert len(multiprocessing.active_children()) == 1
    app.click("Leave")
    assert multiprocessing.active_children() == []
