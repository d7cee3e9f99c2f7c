import pygame
import pytest

from tabletop import load_game
from tabletop.games.slime.events import Taken
from tabletop.screens.match.result import ResultDialog
from tabletop.storage import progress
from tabletop.ui.story import turning_point
from tests.matches import dealt, every_game, played, rest, sit_at


def finished(app, match):
    table = sit_at(app, match)
    table.host.autosave.write()
    app.press(pygame.K_ESCAPE)
    table.show_result()
    app.frame()
    return app.scene


@pytest.mark.parametrize(
    ("scores", "point"),
    [
        ([(0, 0), (1, 0), (1, 1), (3, 1), (4, 3)], (3, True)),
        ([(0, 0), (0, 4), (3, 4), (4, 4)], (2, False)),
        ([(3, 0), (3, 1), (6, 1)], (2, False)),
        ([(0, 0), (0, 1)], None),
        ([(0, 0)], None),
    ],
)
def test_the_turning_point(scores, point):
    assert turning_point(scores, winner=0) == point


@every_game
def test_the_last_move_is_rated_once_and_shown(app, name):
    match = played(name, -1)
    table = sit_at(app, match)
    while not isinstance(app.scene, ResultDialog):
        table.play(table.view().moves[0])
        rest(app)
    table.host.autosave.write()
    [start, now] = progress.load(pytest.fail).ratings[name]
    assert app.texts.count(f"Rating {now} ({now - start:+})") == 1
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])


def test_slimes_race_ends_each_game_at_the_sizes_counted(app):
    story = finished(app, match := played("slime")).story
    ends = [[piece[-1][1] for piece in line.pieces] for line in story.race.lines]
    assert list(zip(*ends, strict=True)) == [count.sizes for count in match.state.counts]
    assert [each[:2] for each in story.highlights] == [
        ("Turning point: game 3", "Minty ends at 96 as the BOSS: 4 points, and the lead for good."),
        ("Your best round", "Game 2, round 8: blue 15 takes 25, for a size of 84."),
    ]


def test_a_single_game_of_slime_turns_on_the_winners_last_round(app):
    story = finished(app, match := played(load_game("slime", rules={"games": 1}))).story
    takers = [event.round.taker for event in match.events if isinstance(event, Taken)]
    last = len(takers) - takers[::-1].index(match.winners[0])
    assert story.highlights[0].title == f"Turning point: round {last}"


def test_boss_monsters_race_ends_at_the_scores(app):
    story = finished(app, match := played("boss-monster")).story
    assert [line.pieces[0][-1][1] for line in story.race.lines] == match.state.scores
    assert [each[:2] for each in story.highlights] == [
        ("Turning point: turn 8", "Cleopatra wins 2 souls, for a lead that lasts to the end."),
        ("Your best room", "Boulder Ramp deals 13 damage."),
    ]


@pytest.mark.parametrize(
    ("name", "rules", "roles"),
    [
        (
            "boss-monster",
            {"sets": "base,crash-landing", "souls_to_win": 1},
            "you,you,easy,easy,easy,easy",
        ),
        ("slime", {"games": 9}, "easy,easy,easy,easy,easy"),
    ],
)
def test_it_fits_the_largest_tables_in_a_small_window(launch, name, rules, roles):
    app = launch((1024, 600))
    result = finished(app, played(load_game(name, rules=rules), roles=roles))
    assert len(result.story.race.lines) == len(roles.split(","))
    assert app.shows("Try next") == app.shows("is not rated") == ("you" in roles)
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])


@every_game
def test_a_match_conceded_before_any_move_has_a_race_and_no_highlight(app, name):
    (match := dealt(name)).concede(0)
    assert finished(app, match).story.highlights == []
    assert app.shows("Rating 9")
