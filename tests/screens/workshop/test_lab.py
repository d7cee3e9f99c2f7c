import multiprocessing
import time

import pygame

from tabletop.cli import main
from tabletop.screens.workshop import lab
from tests.screens.workshop.steps import workshop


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
