from tabletop.games.boss_monster.model.rules import BIG_SETS

BASE, NEXT_LEVEL = BIG_SETS


def test_sets_heroes_and_variants_reach_the_game_and_its_save(app):
    app.click("boss-monster")
    assert ("heroes", BASE) not in app.controls
    app.click(("sets", (BASE, NEXT_LEVEL)))
    app.tab_to(("heroes", BASE))
    app.click("variants")
    for option in ("mulligan", "hard_mode", "machinations", "unlimited_lives"):
        app.click((option, True))
    app.click("Done")
    assert app.shows("Standard cards")
    assert not (app.overlaps() or app.app.viewport.cut)
    app.click("Start")
    app.wait()
    rules = app.scene.match.game.rules
    assert (rules.sets, rules.heroes) == ((BASE, NEXT_LEVEL), BASE)
    assert rules.mulligan & rules.hard_mode & rules.machinations & rules.unlimited_lives
    app.scene.close()
    app.wait()
    app.click("Saved games")
    app.wait()
    assert app.shows("Boss Monster (Base set and The Next Level)")


def test_a_picked_boss_leaves_with_its_set(app):
    app.click("boss-monster")
    app.click(("pick boss", 0))
    app.click(("boss", "Draculord"))
    app.click(("sets", (BASE, NEXT_LEVEL)))
    assert app.shows("You: Draculord")
    app.click(("sets", (NEXT_LEVEL,)))
    assert app.shows("You: any")


def test_six_seats_bring_crash_landing_and_go_with_it(app):
    app.click("boss-monster")
    app.click(("players", 6))
    assert app.shows("6 players need Crash Landing, so it has been added.")
    app.tab_to(("add", "tools-of-hero-kind"))
    app.click(("sets", (BASE, NEXT_LEVEL)))
    assert (len(app.scene.seats), len(app.scene.game.rules.sets)) == (6, 4)
    assert not (app.overlaps() or app.app.viewport.cut)
    app.click(("add", "crash-landing"))
    assert len(app.scene.seats) == 4
    assert app.shows("the last seats have gone")
