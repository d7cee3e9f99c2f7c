import pygame
import pytest

from tabletop.cardfiles.standard import has_custom_cards
from tabletop.games import GAMES
from tabletop.screens.game_ui import standard_game
from tabletop.screens.match.lesson import LessonScreen
from tabletop.screens.match.lesson_plan import lesson_of
from tabletop.screens.match.play import PlayScreen
from tabletop.screens.set_up import SetUpScreen
from tabletop.screens.title import Title

SMALL = 640, 360
each_game = pytest.mark.parametrize("name", [game.name for game in GAMES])


@pytest.fixture
def app(launch):
    """A small window is quicker to draw, and is laid out alike."""
    return launch(SMALL)


def begin(app, name):
    app.click(("lesson", name))
    return app.scene


def controls_for(lesson, text):
    """What a player works, in turn, to make a move."""
    move = next(move for move in lesson.view().moves if str(move) == text)
    if lesson.match.game.name == "slime":
        return [("hand", move, 0)]
    if move.card is None:
        return [lesson.board.label(move, lesson.view())]
    if move.card.kind.health:
        return [("hero", move.card.id)]
    if move.place.stack:
        return [("room", move.place.stack), *["Use it"] * (move.act == "use")]
    if move.slot is None:
        return [("hand", move.card.id)]
    on_top = any(stack.id == move.slot for stack in lesson.view().table.players[0].dungeon)
    return [("hand", move.card.id), ("room" if on_top else "slot", move.slot)]


def make(app, move, work):
    for key in controls_for(app.scene, move):
        work(key)


def steps(app, work):
    """Play the lesson up to its last words, yielding whenever the tutor waits."""
    lesson = app.scene
    while lesson.step is not lesson.lesson.steps[-1]:
        yield lesson.step
        if lesson.asking:
            make(app, lesson.suggested, work)
        else:
            work("Next")
        if lesson.busy:
            app.wait()
    yield lesson.step


def skip_to(app, wanted):
    lesson = app.scene
    while lesson.suggested != wanted:
        if lesson.asking:
            lesson.play(lesson.suggested)
        else:
            lesson.go_on()
        lesson.update(1)
    app.frame()


def covered(lesson):
    """What the tutor hides, of the things pointed at and the things that can be worked."""
    tutor, lit = lesson.lesson_targets()
    others = [c.box for key, c in lesson.controls.all.items() if key not in ("Next", "Not now")]
    return tutor.collideobjectsall(lit + others)


@each_game
def test_a_lesson_is_played_by_mouse_and_leaves_no_trace(app, home, name):
    lesson = begin(app, name)
    for step in steps(app, app.click):
        assert app.shows(step.say)
        assert app.shows("Try this") == bool(step.wanted)
        assert not covered(lesson)
    app.click("Next")
    assert isinstance(app.scene, SetUpScreen)
    assert app.scene.game.name == name
    assert {path.name for path in home.rglob("*.json")} <= {"settings.json"}


@each_game
def test_a_lesson_is_played_by_keyboard_in_a_small_window_with_larger_text(launch, name):
    app = launch((1024, 600))
    app.app.settings.larger_text = app.app.settings.always_stop = True
    app.tab_to(name)
    app.tab_to("Learn to play")
    lesson = app.scene

    def work(key):
        return app.press(pygame.K_RETURN) if key == "Next" else app.tab_to(key)

    for step in steps(app, work):
        assert not app.app.viewport.cut & {step.say, step.task}
        assert not covered(lesson)
    work("Next")
    assert isinstance(app.scene, PlayScreen)


@each_game
def test_every_other_move_has_its_reason_and_every_reason_its_move(name):
    lesson = lesson_of(name)
    state = standard_game(name).from_position(lesson.position, 0)
    for step in lesson.steps:
        for move in step.scripted:
            state.play(move)
        reasons = set()
        for move in step.wanted:
            assert state.seat == 0
            reasons |= {step.objection_to(str(m)) for m in state.moves() if str(m) != move}
            state.play(move)
        assert reasons == set(step.why_not.values())
    assert state.scores == {"slime": [6, 1, 4, 0], "boss-monster": [3, -2]}[name]


@pytest.mark.parametrize(
    ("name", "wanted", "wrong", "reason"),
    [
        ("slime", "Y5", "B12", "every blue card is weak"),
        ("boss-monster", "build Brainsucker Hive as a new room", "pass", "No books, no Mage"),
    ],
)
def test_a_wrong_move_is_explained_and_costs_nothing(app, name, wanted, wrong, reason):
    lesson = begin(app, name)
    skip_to(app, wanted)
    before, step = lesson.match.state.position(), lesson.step
    make(app, wrong, app.click)
    assert app.shows(reason)
    assert app.shows(step.task)
    assert lesson.match.state.position() == before
    make(app, wanted, app.click)
    app.wait()
    assert lesson.step is not step
    assert not app.shows(reason)


def test_a_half_cast_spell_can_be_taken_back(app):
    lesson = begin(app, "boss-monster")
    skip_to(app, "cast Giant Size")
    make(app, "cast Giant Size", app.click)
    assert lesson.suggested.startswith("pick")
    app.press(pygame.K_ESCAPE)
    assert lesson.suggested == "cast Giant Size"
    assert app.shows("Try this")


def test_a_lesson_is_skipped_in_mid_animation_or_from_its_menu(launch):
    app = launch(SMALL, speed="normal")
    lesson = begin(app, "slime")
    app.press(pygame.K_RETURN, pygame.K_RETURN)
    assert lesson.animating
    app.click("Skip")
    assert isinstance(app.scene, Title)
    begin(app, "boss-monster")
    app.press(pygame.K_RETURN, pygame.K_ESCAPE)
    app.click("Start the lesson again")
    assert app.scene.number == 0
    app.press(pygame.K_ESCAPE)
    app.click("Skip the lesson")
    assert isinstance(app.scene, Title)


def test_a_lesson_uses_the_printed_cards_and_rules(launch, write_cards):
    app = launch(SMALL, cards=write_cards("slime/rules.yaml", "burst_from: 102"))
    app.click("slime")
    assert app.scene.game.rules.burst_from == 102
    app.click("Learn to play")
    assert app.shows("At 101 you burst")
    assert not has_custom_cards(app.scene.match.game)


def test_the_first_launch_invites_once_and_is_not_in_the_way(app):
    def relaunch():
        app.app.scenes[:] = [Title(app.app)]
        app.frame()

    app.app.settings.lessons_offered = False
    relaunch()
    assert app.shows("New here?")
    app.press(pygame.K_RETURN)
    assert isinstance(app.scene, LessonScreen)
    app.app.go_home()
    app.frame()
    app.click("slime")
    app.click("Start")
    assert isinstance(app.scene, PlayScreen)
    app.app.go_home()
    relaunch()
    assert app.app.settings.lessons_offered
    assert not app.shows("New here?")
    assert isinstance(begin(app, "slime"), LessonScreen)
