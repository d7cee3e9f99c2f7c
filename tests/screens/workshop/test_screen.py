"""The workshop, used through the window's events."""

import pygame
import pytest

from tabletop.screens.workshop.help import PAGES
from tabletop.screens.workshop.sheet import write_sheet
from tabletop.ui import own_pictures
from tests.pictures import picture
from tests.screens.workshop.steps import PIT, workshop


def save(app, path, text):
    """As many editors do: by renaming a new file over the old."""
    path.with_suffix(".new").write_text(text)
    path.with_suffix(".new").replace(path)
    assert app.scene.busy or app.scene.busy, "A sleeping app would sleep on."
    app.frame()


def names(screen):
    return [card.name for card in screen.gallery.cards]


def test_search_filters_and_zoom_by_keyboard(app):
    screen = workshop(app)
    app.press(pygame.K_SLASH)
    app.type("DEACTIV")
    app.press(pygame.K_RETURN)
    assert "Freeze" in names(screen)
    assert "Dark Altar" not in names(screen)
    app.press(pygame.K_ESCAPE)
    app.tab_to(("filter", "Bosses"))
    app.tab_to(("filter", "Cleric"))
    app.tab_to(("filter", "Base set"))
    assert names(screen) == ["Draculord", "Xyzax"]
    width = screen.gallery.boxes[0].w
    app.press(pygame.K_EQUALS)
    assert screen.gallery.boxes[0].w == 1.5 * width
    app.tab_to("cards")
    app.press(pygame.K_RIGHT)
    assert app.shows("Xyzax")
    assert app.shows("bosses.yaml, line")


def test_copy_edit_fix_and_see(app, custom):
    screen = workshop(app)
    app.click("Copy as my own card")
    assert (screen.gallery.chosen.name, screen.gallery.chosen.mark) == ("My Dark Altar", "New")
    good = custom.read_text()
    save(app, custom, typo := good.replace("take: card", "drow: spell"))
    assert app.shows(f"custom.yaml, line {len(good.splitlines())}")
    assert app.shows('Did you mean "draw"?')
    assert "My Dark Altar" in names(screen)
    app.press(pygame.K_e)
    assert custom.read_text() == typo
    save(app, custom, typo.replace("drow", "draw") + "change: [{name: Freeze, copies: 5}]")
    assert not app.shows("to fix")
    assert "raw a spell" in screen.loaded.cards["My Dark Altar"].text
    assert screen.loaded.cards["Freeze"].mark == "Changed"


def test_a_picture_is_seen_when_it_arrives_and_when_it_changes(app, custom):
    screen, picture = workshop(app), pygame.Surface((8, 8))
    (custom.parent / "art").mkdir()
    save(app, custom, PIT + "    picture: art/pit.png")
    assert app.shows("There is no picture")
    app.app.settings.reduced_motion = True
    for colour in ("#ff00ff", "#00ffff"):
        picture.fill(colour)
        pygame.image.save(picture, custom.parent / "art/pit.png")
        assert screen.busy or screen.busy
        app.frame()
        x, y = screen.gallery.boxes[0].center
        assert app.app.window.get_surface().get_at((int(x), int(y))) == pygame.Color(colour)


def test_a_photograph_is_shown_and_printed_once_it_has_loaded(app, custom, home):
    (custom.parent / "pit.jpg").write_bytes(picture("jpg", (900, 600), "#00ffff"))
    custom.write_text(PIT + "    picture: pit.jpg")
    app.app.settings.reduced_motion = True
    screen = workshop(app)
    own_pictures.finish()
    app.frame()
    x, y = screen.gallery.boxes[0].center
    assert app.app.window.get_surface().get_at((int(x), int(y))).b > 250
    (custom.parent / "pit.jpg").write_bytes(picture("jpg", (900, 600), "#ffff00"))
    [card] = filter(None, write_sheet(screen.loaded.own, screen.loaded.spec.card_size, home / "x"))
    assert card.get_at(card.get_rect().center).r > 250


def test_a_file_that_is_not_read_is_named_in_the_workshop_and_at_set_up(app, custom):
    workshop(app)
    save(app, custom.with_name("my-cards.yaml"), PIT)
    assert app.shows("my-cards.yaml")
    assert app.shows("Save it as boss-monster/custom.yaml")
    app.click("Back")
    app.click("boss-monster")
    assert app.shows("my-cards.yaml: This file is not read")


def test_write_on_a_blank_and_try_it_while_the_file_changes(app, home):
    blanks = home / "cards/slime/blanks.yaml"
    screen = workshop(app, "slime")
    app.press(*[pygame.K_RIGHT] * 4, pygame.K_e)
    for key in "e-20":
        app.type(key)
    app.click(("replaces", 15))
    app.click("Save")
    assert "purple\n    value: -20\n    replaces: 15" in blanks.read_text()
    app.press(pygame.K_t)
    blanks.write_text("")
    app.frame()
    match = app.scene.match
    assert match.assisted
    assert "P-20" in match.state.position()["hands"][0]
    app.app.remove(app.scene)
    app.frame()
    app.frame()
    assert not screen.loaded.own


def test_ten_times_the_cards_draw_no_more_of_them(app, custom):
    screen = workshop(app)
    in_sight = len(screen.gallery.boxes)
    rooms = "".join(f"- {{name: Pit {n}, kind: trap}}\n" for n in range(700))
    save(app, custom, f"rooms:\n{rooms}")
    assert len(screen.gallery.boxes) == in_sight < len(screen.loaded.own) == 700
    app.press(pygame.K_END)
    assert len(names(screen)) - 1 in screen.gallery.boxes


def test_help_opens_each_page(app):
    workshop(app, "slime")
    app.click("Help")
    for title, _ in PAGES.values():
        app.click(title)
        assert len(app.texts) > 50
        app.press(pygame.K_ESCAPE)


@pytest.mark.parametrize("game", ["slime", "boss-monster"])
def test_nothing_overlaps_in_a_small_window_with_larger_text(launch, game):
    app = launch((1024, 600))
    app.app.settings.larger_text = True
    workshop(app, game)
    assert not app.overlaps()
    app.press(pygame.K_e if game == "slime" else pygame.K_RETURN)
    assert not app.overlaps()
