"""A table with all four sets, and short names for what the tests put on it."""

from functools import partial

from tests.games.boss_monster import scenario
from tests.games.boss_monster.scenario import seat

ALL = scenario.ALL_SETS["sets"]
Scene = partial(scenario.Scene, rules={"sets": ALL})
# Monster rooms that deal 3, 2 and 0, and an advanced one that deals 2.
CAVE, GOLEM, HATCHERY = "Neanderthal Cave", "Golem Factory", "Dragon Hatchery"
HOARD = "Hatchling's Hoard"
# Trap rooms that deal 2 and 1, and an advanced one that deals 4.
TRAP, LAB, CUBE = "Alien Excavator", "Dark Laboratory", "Hypercube"
EPIC, SWORD, BOOK, ROD = "Epic Mage 13", "Oversized Sword", "Necronomicon", "Ice Rod"


def room(name, owner=0, place=1):
    return f"pick {name} (seat {owner}, room {place})"


def inside(hero, owner=0):
    return f"pick {hero} (seat {owner}, dungeon)"


def items(*ready, spent=()):
    return {"ready": list(ready), "spent": list(spent)}


def holding(item, *rooms, **keys):
    return seat(*rooms, items=items(item), **keys)


def raided(item, *rooms, hero="Mage 8", **keys):
    """A seat with a hero at its entrance who carries this item."""
    return seat(*rooms, entrance=[f"{hero} + {item}"], **keys)


def table_of(players, *seats, **keys):
    """The seats that are not given have nothing but a boss."""
    return Scene(*seats, *[seat()] * (players - len(seats)), **keys)
