import pytest

from tabletop import CardFileError, load_game
from tabletop.storage import progress
from tests.matches import every_game


def bosses(state):
    return [seat["boss"] for seat in state.position()["seats"]]


def pick(app, seat, boss):
    app.click(("pick boss", seat))
    app.click(("boss", boss) if boss else "Leave it to the deal")


def test_a_picked_boss_is_dealt_and_remembered(launch):
    app = launch()
    app.click("boss-monster")
    for seat, boss in ((1, "Gorgona"), (2, "Xyzax"), (0, "Gorgona"), (2, None)):
        pick(app, seat, boss)
    assert {"You: Gorgona", "Minty: any", "Marmalade: any"} <= set(app.texts)
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])
    app.click("Start")
    assert bosses(app.scene.match.state)[0] == "Gorgona"
    again = launch()
    again.click("boss-monster")
    assert again.shows("You: Gorgona")


def test_a_picked_boss_that_has_gone_costs_no_other_option(launch, home):
    app = launch()
    app.click("boss-monster")
    pick(app, 0, "Gorgona")
    app.click(("rule set", "Publisher's rules"))
    (home / "cards/boss-monster/custom.yaml").write_text("remove: [Gorgona]")
    app.click("Reload")
    assert (app.shows("You: any"), app.scene.game.rules.opening) == (True, "keep-seven")


@pytest.mark.parametrize("choose", [False, True])
def test_the_rule_option_gives_each_named_seat_its_boss(choose):
    game = load_game("boss-monster", rules={"bosses": "any, robobo", "choose_boss": choose})
    for seed in range(10):
        state = game.new(4, seed)
        while str(state.moves()[0]).startswith("keep"):
            assert state.seat != 1
            state.play(state.moves()[0])
        assert (bosses(state)[1], len(set(bosses(state)))) == ("Robobo", 4)


def test_with_no_boss_picked_the_deal_is_the_usual_one():
    usual, anyone = (load_game("boss-monster", rules=r) for r in ({}, {"bosses": ["any"] * 3}))
    assert anyone.new(3, 5).position() == usual.new(3, 5).position()


@pytest.mark.parametrize(
    ("names", "message"),
    [("Gorgonna", 'Did you mean "Gorgona"?'), ("Xyzax, xyzax", "twice"), ("Freeze", "no boss")],
)
def test_a_wrong_boss_is_named(names, message):
    with pytest.raises(CardFileError, match=message):
        load_game("boss-monster", rules={"bosses": names})


@every_game
def test_set_up_shows_no_paths_and_calls_the_printed_cards_standard(app, name):
    app.click(name)
    assert app.shows("Standard cards")
    assert not any(app.shows(words) for words in ("Your cards", ".yaml", "/"))


def test_set_up_says_your_cards_when_some_differ(app, home):
    (home / "cards/slime/blanks.yaml").write_text("blanks: [{colour: red, value: 8}]")
    app.click("slime")
    assert (app.shows("Your cards"), app.shows("Standard cards")) == (True, False)


def test_leaving_out_a_set_drops_a_boss_that_was_picked_from_it(app):
    app.click("boss-monster")
    usual = app.scene.game
    app.scene._change_rules({"sets": ["base", "next-level"]})
    kinds = app.scene.game.kinds.items()
    new = next(name for name, kind in kinds if kind.family == "boss" and name not in usual.kinds)
    app.scene._change_rules({"bosses": [new], "opening": "keep-seven"})
    app.scene._change_rules({"sets": ["base"]})
    assert app.scene.rules == {"opening": "keep-seven"}


def test_it_suggests_rivals_to_match_the_rating(app):
    progress.update(lambda so_far: so_far.ratings.update({"boss-monster": [1190]}), pytest.fail)
    app.click("boss-monster")
    assert app.shows("Fair at your rating of 1190: 1 easy bot and 1 normal bot.")
    app.click("Match my rating")
    assert [seat.bot for seat in app.scene.seats] == [None, "easy", "normal"]
    assert "Match my rating" not in app.controls
    app.click(("players", 6))
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])
    app.click((("seat", 1), None))
    assert not app.shows("At your rating")
