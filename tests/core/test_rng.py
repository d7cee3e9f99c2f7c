from collections import Counter

from tabletop.core.rng import Rng


def test_it_is_splitmix64():
    rng = Rng(0)
    assert [rng.bits(), rng.bits()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_every_order_of_a_shuffle_is_as_likely():
    rng, orders = Rng.of("shuffle"), Counter()
    for _ in range(24_000):
        rng.shuffle(cards := list("abcd"))
        orders[tuple(cards)] += 1
    assert len(orders) == 24
    assert 880 < min(orders.values()) <= max(orders.values()) < 1120
