"""The figures and counts of the small sets' cards, as their rules list them."""

from collections import Counter

import pytest

from tests.games.boss_monster.engine.small_sets.table import ALL
from tests.games.boss_monster.scenario import census, game

ITEMS = {
    "C": "Extra Life, Holy Hand Grenade, Inquisitor's Robes, Staff of Healing",
    "F": "Goblin Suit, Claws of the Berserker, Oversized Sword, Vorpal Blade",
    "M": "Antimagic Lizard, Ice Rod, Magic Mirror, Necronomicon",
    "T": "Bag of Holding, Cheat Code, Ten Foot Pole, The Bomb",
    "": "Boots of Jumping, Pet Monster, Star of Invulnerability, Ring of Invisibility",
}
ROOMS = {
    "Burial Mound": ("advanced trap", 3, "C", 1),
    "Orcish Smithy": ("advanced monster", 3, "F", 1),
    "Artificer's Workbench": ("advanced trap", 3, "M", 1),
    "Magnetic Ceiling": ("advanced trap", 3, "T", 1),
    "Alien Excavator": ("trap", 2, "E", 2),
    "Alien Ooze": ("trap", 1, "E", 2),
    "Decoy Garden": ("monster", 1, "E", 1),
    "Frostman Lander": ("monster", 2, "E", 2),
    "Invasion Swarm": ("monster", 0, "E", 2),
    "Reactor Core": ("trap", 2, "E", 2),
    "Digicron Library": ("advanced trap", 3, "E", 1),
    "Hypercube": ("advanced trap", 4, "E", 2),
    "The Omega 42": ("advanced trap", 3, "E", 1),
    "Crash Site": ("trap", 1, "CE", 2),
    "Caged Gundarf": ("monster", 1, "FE", 2),
    "Celestial Map": ("trap", 1, "ME", 2),
    "Darkling Lair": ("monster", 1, "TE", 2),
}
SPELLS = {
    "Excavation": ("build adventure", 2),
    "Finish Him!": ("adventure", 1),
    "Essence Transfer": ("adventure", 2),
    "Healing Tank": ("adventure", 1),
    "Not Dead Yet": ("adventure", 2),
    "Meteorite": ("build", 1),
}
BOSSES = {"Mando": (855, "E"), "Imperiatrix": (475, "E"), "Klonos": (175, "E")}
HEROES = {
    "Explorer 4": (4, "E", 1, 2),
    "Explorer 6": (6, "E", 1, 2),
    "Explorer 8": (8, "E", 1, 2),
    "Epic Explorer 11": (11, "E", 2, 2),
    "Epic Explorer 13": (13, "E", 2, 2),
    "The Prince": (3, "", 1, 1),
    "The King": (20, "", 2, 1),
}


def added(family):
    """The small sets' cards of one family, each with its copies in a game for four."""
    loaded, old = game(sets=ALL), game(sets="base,next-level").kinds
    dealt = census(loaded.new(4).position())
    kinds = (kind for name, kind in loaded.kinds.items() if name not in old)
    return [(kind, dealt[kind.name]) for kind in kinds if kind.family == family]


def icons(kind):
    return "".join(icon[0].upper() for icon in kind.treasure)


def test_the_items():
    printed = {name: (icon, 1) for icon, names in ITEMS.items() for name in names.split(", ")}
    assert {k.name: (icons(k), copies) for k, copies in added("item")} == printed


def test_the_rooms():
    def sort(kind):
        return "advanced " * kind.advanced + ("monster" if kind.monster else "trap")

    assert {k.name: (sort(k), k.damage, icons(k), copies) for k, copies in added("room")} == ROOMS


def test_the_spells():
    assert {k.name: (" ".join(k.phases), copies) for k, copies in added("spell")} == SPELLS


def test_the_bosses():
    assert {k.name: (k.xp, icons(k)) for k, _ in added("boss")} == BOSSES


def test_the_heroes():
    assert {k.name: (k.health, icons(k), k.souls, n) for k, n in added("hero")} == HEROES


@pytest.mark.parametrize(
    ("sets", "counts"),
    [
        ("base,tools-of-hero-kind", (8, 79, 33, 20)),
        ("next-level,crash-landing", (15, 98, 38, 0)),
        (ALL, (23, 177, 71, 20)),
    ],
)
def test_bosses_rooms_spells_and_items_of_the_sets_in_use(sets, counts):
    loaded = game(sets=sets)
    dealt = Counter(
        loaded.kinds[name].family for name in census(loaded.new(2).position()).elements()
    )
    bosses = sum(kind.family == "boss" for kind in loaded.kinds.values())
    assert (bosses, dealt["room"], dealt["spell"], dealt["item"]) == counts


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        ({"sets": "base,tools-of-hero-kind"}, [(13, 8), (17, 12), (25, 16)]),
        ({"sets": ALL, "heroes": "base"}, [(20, 13), (24, 17), *[(32, 21)] * 3]),
        ({"sets": ALL}, [(20, 14), (24, 18), *[(32, 22)] * 3]),
        ({"sets": "next-level,crash-landing"}, [(20, 14), (24, 18), *[(32, 22)] * 3]),
    ],
)
def test_heroes_by_number_of_players(rules, counts):
    decks = [game(**rules).new(n + 2).position()["decks"] for n in range(len(counts))]
    assert [(len(each["heroes"]), len(each["epic_heroes"])) for each in decks] == counts
    assert all(each["heroes"].count("The Fool") == 1 for each in decks)
