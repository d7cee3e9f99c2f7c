"""The packs under carddata/examples/."""

import pytest

from tabletop import load_game
from tabletop.core.paths import CARDDATA

EXAMPLES = CARDDATA / "examples"


@pytest.mark.parametrize("folder", sorted(EXAMPLES.glob("*/*/")), ids=lambda path: path.parent.name)
def test_a_pack_changes_its_game_and_plays_to_the_end(folder):
    game = load_game(folder.name, cards=folder.parent)
    assert game.card_figures() != load_game(folder.name).card_figures()
    state, bot = game.new(players=3, seed=1), game.bot("easy", seed=1)
    while state.seat is not None:
        state.play(bot.choose(state.view(state.seat)))
    assert state.winners


def test_feast_and_famine_writes_every_blank_and_deals_them_all():
    game = load_game("slime", cards=EXAMPLES / "feast-and-famine")
    written = [str(card) for card in game.deck(5) if card.written]
    assert written == ["R30", "B-15", "Y20", "G-10", "P25"]
    assert len(game.deck(5)) == 55
    assert game.rules.burst_from == 106


def test_the_midnight_carnival_is_a_dozen_new_cards():
    printed = load_game("boss-monster").kinds
    kinds = load_game("boss-monster", cards=EXAMPLES / "midnight-carnival").kinds
    texts = {kind.text for name, kind in kinds.items() if name not in printed}
    assert len(texts) == 12
    assert texts.isdisjoint(kind.text for kind in printed.values())
    assert max(map(len, texts)) <= 105
