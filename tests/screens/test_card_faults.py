from tabletop.screens.card_faults import CardFaults

FAULTY = "blanks:\n  - colour: red\n    value: eight\n"


def test_the_error_screen_names_the_fault_and_reloads(app, home):
    blanks = home / "cards/slime/blanks.yaml"
    blanks.write_text(FAULTY)
    app.click("slime")
    assert app.shows("blanks.yaml, line 3")
    assert app.shows("Write a whole number")
    app.click("Reload")
    assert isinstance(app.scene, CardFaults)
    blanks.write_text(FAULTY.replace("eight", "8"))
    app.click("Reload")
    assert app.shows("you wrote red 8")


def test_the_built_in_cards_can_be_played_and_the_faulty_file_is_left(app, home):
    blanks = home / "cards/slime/blanks.yaml"
    blanks.write_text(FAULTY)
    app.click("slime")
    app.click("Play with the built-in cards")
    app.click("Start")
    assert app.scene.match.game.describe() == "55 cards, as printed"
    assert blanks.read_text() == FAULTY
