"""The workshop and its commands, with the cards of a set that the house rules leave out."""

import pygame

from tabletop import load_game
from tabletop.bots.balance import Plan
from tabletop.cardfiles.standard import has_custom_cards
from tabletop.cli import main
from tabletop.games.boss_monster.balance import BALANCE
from tests.screens.workshop.steps import workshop

CHANGES = "change: [{name: Pity, copies: 10}, {name: Freeze, copies: 1}]"


def choose(app, screen, name):
    screen.gallery.show(screen.gallery.cards, name)
    app.frame()


def test_a_card_of_any_set_can_be_found_copied_and_tried(app, custom):
    screen = workshop(app)
    app.click(("filter", "The Next Level"))
    assert not (app.overlaps() or app.app.viewport.cut)
    shown = {card.name for card in screen.gallery.cards}
    assert shown == set(load_game("boss-monster", rules={"sets": "next-level"}).kinds)
    choose(app, screen, "Vampire")
    app.press(pygame.K_e)
    assert "My Vampire" in custom.read_text()
    choose(app, screen, "Pity")
    assert "Pity" in screen.loaded.game_with("Pity").kinds
    app.press(pygame.K_t)
    assert "Pity" in map(str, app.scene.match.state.table.players[0].hand)


def test_a_printed_set_is_no_change_to_the_standard_game():
    game = load_game("boss-monster", rules={"sets": "base,next-level", "heroes": "base"})
    assert not has_custom_cards(game)
    assert not BALANCE(game, Plan(2, card="Pity")).changed


def test_the_commands_take_a_choice_of_sets(custom, tmp_path, capsys):
    custom.write_text(CHANGES)
    command = ["print", "boss-monster", str(tmp_path / "cards.pdf")]
    for flags, pages in (([], 2), (["--rule", "sets=base"], 1)):
        assert main(command + flags) == 0
        assert f"Pages: {pages}." in capsys.readouterr().out
    assert main(["balance", "boss-monster", "--card", "pity"]) == 1
    assert "--rule sets=base,next-level" in capsys.readouterr().err


def test_the_lab_adds_the_set_that_six_players_need(app):
    choose(app, workshop(app), "Ice Rod")
    app.press(pygame.K_b)
    app.click(("players", 6))
    assert app.scene.running
    assert app.scene.experiment.spec.plan.players == 6
    app.click("Back")
