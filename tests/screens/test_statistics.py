from dataclasses import replace

import pytest

from tabletop import load_game
from tabletop.core.game import Facts
from tabletop.session.autosave import result_of
from tabletop.storage import results
from tests.matches import every_game, played, sit_at, told


def record(*each):
    for number, result in enumerate(each):
        results.record(str(number), replace(result, finished=number))


def bars(chart):
    return {bar.label: bar.note for bar in chart.bars if bar.value}


@every_game
@pytest.mark.parametrize("size", [(1280, 720), (1024, 600)])
def test_a_finished_match_is_counted_and_charted(launch, name, size):
    app = launch(size)
    table = sit_at(app, played(name))
    table.host.autosave.write()
    app.click("Title screen")
    app.click("Statistics")
    [result] = app.scene.shown
    assert (result.game, result.winners) == (name, table.match.state.winners)
    assert all(app.shows(chart.title) for chart in app.scene.charts)
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])


def test_a_match_among_bots_is_not_counted(app):
    sit_at(app, played("slime", -2, "easy,easy,easy"))
    assert app.shows("Match over")
    assert results.load(pytest.fail) == []


def test_assisted_and_custom_card_games_are_counted_apart(app, write_cards):
    cards = write_cards("slime/blanks.yaml", "blanks: [{colour: red, value: 8}]")
    plain, custom = result_of(played("slime")), result_of(played(load_game("slime", cards)))
    record(plain, plain, plain, replace(plain, assisted=True), custom, custom)
    app.click("Statistics")
    assert {"Standard (3)", "Assisted (1)", "Custom cards (2)"} <= set(app.texts)
    app.click(("kind", "Custom cards"))
    assert [result.custom for result in app.scene.shown] == [True, True]


def test_wins_streaks_titles_and_sizes_by_level(app):
    def result(roles, winner, size, title):
        facts = [Facts({"sizes": [size]}, {"titles": [title]})] * 3
        return replace(result_of(played("slime", roles=roles)), winners=[winner], facts=facts)

    record(
        result("you,easy,hard", 0, 100, "BIG-BOSS"),
        result("you,easy,easy", 0, 99, "BOSS"),
        result("you,hard,easy", 2, 101, "Burst"),
        result("easy,you,easy", 1, 90, "BOSS"),
    )
    (results.folder() / "torn.json").write_text("{")
    app.click("Statistics")
    assert "torn.json is damaged" in told(app)
    figures = {label: app.texts[app.texts.index(label) - 1] for label in ("Streak", "Best streak")}
    assert figures == {"Streak": "1", "Best streak": "2"}
    assert list(map(bars, app.scene.charts)) == [
        {"Easy": "2 of 2", "Hard": "1 of 2"},
        {"BIG-BOSS": "1", "BOSS": "2", "Burst": "1"},
        {"90-99": "2", "100": "1", "101-\n110": "1"},
    ]
    app.click(("level", "hard"))
    assert bars(app.scene.charts[1]) == {"BIG-BOSS": "1", "Burst": "1"}
    app.click(("level", "normal"))
    assert app.shows("No finished match of this kind yet.")


def test_many_results_are_read_over_many_frames(app):
    record(*[result_of(played("slime"))] * 200)
    app.click("Statistics")
    assert app.shows("Reading your results: 60")
    app.wait()
    assert app.shows("Standard (200)")


def test_it_opens_on_the_kind_of_match_last_played_in_each_game(app):
    slime, boss = result_of(played("slime")), result_of(played("boss-monster"))
    record(boss, replace(boss, custom=True), slime, replace(slime, assisted=True))
    app.click("Statistics")
    assert [(each.game, each.assisted) for each in app.scene.shown] == [("slime", True)]
    app.click(("game", "boss-monster"))
    assert [(each.game, each.custom) for each in app.scene.shown] == [("boss-monster", True)]


def test_the_rating_is_charted_against_the_levels(app):
    record(*[replace(result_of(played("slime", roles="you,easy,easy")), winners=[0])] * 2)
    app.click("Statistics")
    app.click(("kind", "Rating"))
    assert {"Rating 1086", "Rated matches shown: 2", "Normal 1238"} <= set(app.texts)
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])
