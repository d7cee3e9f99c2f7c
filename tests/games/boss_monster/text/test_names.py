"""Any name reads as English, wherever it is put."""

import pytest

from tabletop.games.boss_monster.model import events
from tabletop.games.boss_monster.model.cards import Card, Family, Kind
from tabletop.games.boss_monster.model.places import DISCARD, TOWN, Place, Zone
from tabletop.games.boss_monster.text.log import describe
from tabletop.games.boss_monster.text.names import Names
from tabletop.games.boss_monster.text.prompts import prompt_lines
from tests.games.boss_monster.scenario import Scene, seat

NAMES = Names(("Seducia", "The Twins", "Cerebellus", "Xyzax"), you=3)


def room(name):
    return Card(1, Kind(name, Family.ROOM))


def hero(name):
    return Card(2, Kind(name, Family.HERO, health=5))


def destroyed(name, owner):
    return events.CardMoved(room(name), Place(Zone.DUNGEON, owner), DISCARD, events.How.DESTROY)


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (destroyed("The Crushinator", 0), "Seducia's Crushinator was destroyed."),
        (destroyed("A Hole", 1), "The Twins' Hole was destroyed."),
        (destroyed("An Oubliette", 2), "Cerebellus's Oubliette was destroyed."),
        (destroyed("Theatre", 3), "Your Theatre was destroyed."),
        (
            events.RoomsSwapped(3, (room("The Pit"), room("The Pendulum"))),
            "Your Pit and Pendulum swapped places.",
        ),
        (events.Cancelled(0, room("The End"), room("No")), "No cancelled Seducia's End."),
        (events.Declared(0, room("Boom!"), 0, ()), "Seducia used Boom!"),
        (events.HeroArrived(hero("The Brave 5"), TOWN), "The Brave with 5 health came to town."),
        (events.HeroArrived(hero("Unicorn 5"), TOWN), "A Unicorn with 5 health came to town."),
        (events.HeroArrived(hero("Heir 5"), TOWN), "An Heir with 5 health came to town."),
        (events.HeroDamaged(hero("The Brave 5"), 1, room("Pit")), "Pit hit The Brave for 1."),
    ],
)
def test_a_name_in_the_log(event, line):
    assert describe(event, NAMES)[0] == line


def test_a_name_in_a_prompt():
    s = Scene(seat("The Crushinator", hand=["Fear"], entrance=["The Fool"]))
    assert prompt_lines(s.hero_in("The Crushinator").table, 0)[0] == (
        "The Fool is in your Crushinator."
    )
