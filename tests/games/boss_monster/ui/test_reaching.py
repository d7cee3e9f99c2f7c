import pytest

from tabletop.games.boss_monster.model.moves import Act
from tests.games.boss_monster.ui.reaching import reach_every_move


def sort_of(view, move):
    """Moves that differ only in their slot or their target are reached in the same way."""
    used = move.card.kind if move.act is Act.USE else None
    zone = move.place and move.place.zone
    return view.prompt.kind, str(view.prompt.source), move.act, zone, used, move.ability


@pytest.mark.parametrize(("sets", "players", "seed"), [("base", 3, 1), ("next-level", 4, 3)])
def test_each_sort_of_legal_move_can_be_made_with_the_mouse(app, game, sets, players, seed):
    game = game.with_rules({"sets": sets.split(","), "mulligan": True})
    tried = reach_every_move(app, game, players, seed, sort_of)
    assert {move.act for move in tried} >= {Act.BUILD, Act.USE, Act.PICK, Act.PASS}


def test_every_legal_move_of_a_short_game_can_be_made_with_the_mouse(app, game):
    game = game.with_rules({"sets": ["base", "next-level"], "souls_to_win": 1})
    assert len(reach_every_move(app, game, 2, seed=1)) > 30
