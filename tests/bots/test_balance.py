"""The balance lab's statistics, deals and command."""

from collections import Counter

import pytest

from tabletop import load_game
from tabletop.bots.balance import Plan
from tabletop.bots.estimates import Comparison, Tally
from tabletop.cli import main
from tabletop.core.rng import Rng
from tabletop.games.balance_specs import balance_spec_of
from tabletop.games.boss_monster.dealing import deal_to, opening
from tabletop.games.boss_monster.model.cards import Family
from tabletop.games.slime.dealing import holding, lined_up

PURPLE_99 = "blanks: [{colour: purple, value: 99, replaces: 3}]"
PIT = "rooms: [{name: Pit, kind: trap, damage: 30, treasure: [cleric, mage, thief, fighter]}]"


@pytest.mark.parametrize(
    ("before", "after", "seats"), [(0.5, 0.5, 1), (0.25, 0.4, 4), (0, 0.02, 1), (0.01, 0.01, 4)]
)
def test_intervals_hold_as_often_as_they_claim(before, after, seats):
    """Rare events, and seats that share their table's luck, are what fool a plain interval."""
    rng, misses = Rng.of("intervals"), 0
    for _ in range(100):
        comparison = Comparison()
        for _ in range(40):
            comparison.add(*(Tally(seats * (rng.random() < p), seats) for p in (before, after)))
        _, low, high = comparison.difference(0.05)
        misses += not low <= after - before <= high
    assert misses <= 8


def test_pairing_finds_a_small_difference_in_a_wide_spread():
    rng, comparison = Rng.of("pairs"), Comparison()
    for _ in range(40):
        comparison.add(Tally(luck := rng.below(1000)), Tally(luck + 1 + rng.below(3)))
    assert 1.5 < comparison.difference(0.05).low < 2 < comparison.difference(0.05).high < 2.5


def test_slime_decks_are_dealt_alike_but_for_the_changed_card(write_cards):
    game = load_game("slime", write_cards("slime/blanks.yaml", PURPLE_99))
    standard = load_game("slime").deck(5)
    pairs = zip(standard, lined_up(game.deck(5), standard), strict=True)
    assert [f"{old} {new}" for old, new in pairs if old != new] == ["P3 P99"]


def test_a_tried_slime_card_is_in_the_first_hand_of_a_whole_deal(write_cards):
    game = load_game("slime", write_cards("slime/blanks.yaml", "blanks: [{colour: red, value: 7}]"))
    (card,) = (card for card in game.deck(3) if card.written)
    for seed in range(30):
        state = game.from_position(holding(game, card, 3, seed))
        assert card in state.hands[0]
        assert Counter(sum(state.hands, [*state.aside])) == Counter(game.deck(3))


def test_boss_monster_is_dealt_alike_but_for_the_added_card(write_cards):
    game = load_game("boss-monster", write_cards("boss-monster/custom.yaml", PIT))
    alike = 0
    standard = load_game("boss-monster")
    for seed in range(10):
        ours, theirs = opening(game, 2, seed), opening(standard, 2, seed)
        assert ours["decks"]["heroes"] == theirs["decks"]["heroes"]
        alike += ours["seats"] == theirs["seats"]
    assert alike >= 7


@pytest.mark.parametrize("rules", [{}, {"opening": "keep-seven"}])
def test_any_boss_monster_card_can_be_dealt_without_losing_another(rules):
    game = load_game("boss-monster", rules=rules)

    def cards(position):
        hands = (seat["hand"] for seat in position["seats"])
        return Counter(sum((*hands, *position["decks"].values()), position["discard"]))

    for seed, kind in enumerate(game.kinds.values()):
        before = cards(position := opening(game, 3, seed))
        deal_to(game, position, kind, 1)
        seat, decks = position["seats"][1], position["decks"]
        assert kind.name in (
            seat["boss"],
            *seat["hand"],
            decks["heroes"][0],
            decks["epic_heroes"][0],
        )
        assert cards(position) == before | Counter([kind.name] * (kind.family is not Family.BOSS))
        assert len({seat["boss"] for seat in position["seats"]}) == 3


def test_a_room_that_is_too_strong_wins_its_holder_games(write_cards):
    game = load_game("boss-monster", write_cards("boss-monster/custom.yaml", PIT))
    spec, comparison = balance_spec_of(game.name)(game, Plan(2, "random", card="pit")), Comparison()
    spec.changed = False
    for seed in range(20):
        comparison.add(*spec.trial(seed)[0][0])
    assert comparison.after > comparison.before


@pytest.mark.parametrize("card", ["Gloop", "Epic Mage 11", "The Fool", "Freeze"])
def test_each_family_of_card_can_be_weighed(write_cards, card):
    gloop = "bosses: [{name: Gloop, xp: 1}]"
    folder = write_cards("boss-monster/custom.yaml", gloop)
    game = load_game("boss-monster", folder, {"choose_boss": True, "souls_to_win": 1})
    spec = balance_spec_of(game.name)(game, Plan(2, "random", card=card))
    trial = spec.trial(1)
    assert card in spec.topics[0].title
    assert [len(pairs) for pairs in trial] == [1, 1, 9]
    assert sum(after.out_of for _, after in trial[2]) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("boss-monster --card Freez", 'Did you mean "Freeze"?'),
        ("slime --card R7", "Name no card"),
        ("slime --players 9", "3 to 5 players"),
        ("slime --bots clever", 'no "clever" bot'),
    ],
)
def test_the_command_says_what_is_wrong(arguments, message, capsys):
    assert main(["balance", *arguments.split()]) == 1
    assert message in capsys.readouterr().err
