"""The workshop, used through the window's events."""

import multiprocessing
import re
import time
import zlib

import pygame
import pytest

from tabletop.cardfiles import watching
from tabletop.cli import main
from tabletop.screens.workshop import lab
from tabletop.screens.workshop.help import PAGES

PIT = "rooms:\n  - name: Pit\n    kind: trap\n    damage: 2\n    copies: 10\n"


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(watching, "PAUSE", 0)


@pytest.fixture
def custom(home):
    return home / "cards/boss-monster/custom.yaml"


def workshop(app, game="boss-monster"):
    app.click("Workshop")
    app.click(("game", game))
    return app.scene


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
    app.type("/")
    app.type("DEACTIV")
    app.press(pygame.K_RETURN)
    assert "Freeze" in names(screen)
    assert "Dark Altar" not in names(screen)
    app.press(pygame.K_ESCAPE)
    app.tab_to(("filter", "Bosses"))
    app.tab_to(("filter", "Cleric"))
    assert names(screen) == ["Draculord", "Xyzax"]
    width = screen.gallery.boxes[0].w
    app.press(pygame.K_EQUALS)
    assert screen.gallery.boxes[0].w == 1.5 * width
    app.tab_to("cards")
    app.press(pygame.K_RIGHT)
    assert app.shows("Xyzax")
    assert app.shows("bosses.yaml, line")


def test_copy_edit_mend_and_see(app, custom):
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


def test_the_lab_gives_the_commands_figures_and_cancels_clean(app, home, capsys, monkeypatch):
    monkeypatch.setattr(lab, "DEALS", (30,))
    (home / "cards/slime/blanks.yaml").write_text(
        "blanks: [{colour: purple, value: 99, replaces: 3}]"
    )
    workshop(app, "slime")
    app.press(pygame.K_b)
    assert multiprocessing.active_children()
    app.click("run")
    assert not multiprocessing.active_children()
    app.click(("level", "random"))
    app.click(("deals", 30))
    while app.scene.running:
        app.scene.update(0)
        time.sleep(0.002)
    app.frame()
    found = {each.label: each for rows in app.scene.findings for each in rows}
    assert (found["Average size"].before, found["Average size"].after) == (95, 95 + 96 / 4)
    assert found["Top-to-bottom gap"].verdict == "higher"
    assert found["BIG-BOSS"].verdict == "no clear difference"
    assert main(["balance", "slime", "--bots", "random", "--deals", "30", "--workers", "1"]) == 0
    printed = capsys.readouterr().out
    assert app.scene.headline in printed
    assert all(each.change in printed for each in found.values())
    assert app.shows(app.scene.findings[0][0].change)
    assert not (app.overlaps() or app.app.viewport.cut)
    app.click("run")
    app.press(pygame.K_ESCAPE)
    assert not multiprocessing.active_children()


def test_the_sheet_has_every_copy_at_real_size_on_a_page_that_fits(app, custom, home, tmp_path):
    custom.write_text(PIT)
    workshop(app)
    app.press(pygame.K_p)
    app.wait()
    assert app.shows("10 cards on 2 pages")
    pdf = (home / "print/boss-monster-cards.pdf").read_bytes()
    for number, offset in enumerate(re.findall(rb"(\d{10}) 00000 n", pdf), 1):
        assert pdf[int(offset) :].startswith(b"%d 0 obj" % number)
    width, height = map(float, re.search(rb"MediaBox \[0 0 (\S+) (\S+)]", pdf).groups())
    assert (round(width / 72 * 25.4), height / 72) == (210, 11)
    streams = map(zlib.decompress, re.findall(rb">>\nstream\n(.*?)\nendstream", pdf, re.DOTALL))
    pages = [stream for stream in streams if stream.startswith(b"%.6f 0 0" % (72 / 25.4))]
    assert [page.count(b"q 63 0 0 88 ") for page in pages] == [9, 1]
    assert main(["print", "boss-monster", str(tmp_path / "sheet.pdf")]) == 0
    assert (tmp_path / "sheet.pdf").read_bytes() == pdf


def test_printing_needs_cards_and_spares_other_files(custom, tmp_path, capsys):
    assert main(["print", "slime", str(tmp_path / "sheet.pdf")]) == 1
    custom.write_text(PIT)
    assert main(["print", "boss-monster", str(custom)]) == 1
    assert custom.read_text() == PIT
    assert "no new or changed" in capsys.readouterr().err


def test_a_pack_is_chosen_at_set_up(app):
    app.click("slime")
    pack = list(app.scene.packs)[1]
    app.click(("pack", pack))
    app.click("Start")
    assert app.scene.match.game.files["blanks.yaml"].path.is_relative_to(pack)


def test_a_card_of_a_pack_is_copied_to_the_players_own_file(app, custom):
    screen = workshop(app)
    app.click(("pack", list(screen.packs)[1]))
    app.press(pygame.K_e)
    assert [card.name in custom.read_text() for card in screen.loaded.own] == [True]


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
