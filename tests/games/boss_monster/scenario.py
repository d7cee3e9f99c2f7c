"""This table, these moves, this result."""

import random
from collections import Counter
from functools import cache

from tabletop import load_game
from tabletop.games.boss_monster.engine import figures
from tabletop.games.boss_monster.model.cards import Phase
from tabletop.games.boss_monster.model.events import HeroDamaged, HeroEntered, TurnBegan

# In order of play. Their treasures are cleric, thief, fighter, mage, thief and fighter.
BOSSES = ("Draculord", "Cleopatra", "King Croak", "Cerebellus", "Gorgona", "Robobo")
DECKS = {
    "heroes": ["Mage 8"] * 12,
    "rooms": ["Dragon Hatchery"] * 12,
    "spells": ["Trepidation"] * 8,
}
OPTIONS = (
    {},
    {"build_over": "any", "opening": "keep-seven"},
    {"rooms_per_turn": "unlimited", "opening": "keep-seven", "choose_boss": True},
)
ALL_SETS = {"sets": "base,next-level,tools-of-hero-kind,crash-landing"}
EVERY_SIZE = [(players, ALL_SETS) for players in range(2, 7)]


@cache
def game(**rules):
    return load_game("boss-monster", rules=rules)


def seat(*rooms, **keys):
    """Rooms go from the entrance, and a list among them is a stack, bottom first."""
    return {"dungeon": [[room] if isinstance(room, str) else room for room in rooms], **keys}


def position(*seats, decks=(), **keys):
    seats += ({},) * (2 - len(seats))
    return {
        "turn": 1,
        "seats": [{"boss": boss, **each} for boss, each in zip(BOSSES, seats, strict=False)],
        "decks": DECKS | dict(decks),
        **keys,
    }


class Scene:
    """A game at the start of Build. A missing second seat has nothing but its boss."""

    def __init__(self, *seats, rules=(), seed=0, cards=None, **keys):
        cards = cards or game(**dict(rules))
        self.state = cards.from_position(position(*seats, **keys), seed=seed)
        self.events = []
        self._ended = None

    def play(self, *moves):
        for move in moves:
            self.events += self.state.play(move, self._watch)
        return self

    def _watch(self, event):
        if event == TurnBegan(2):
            self._ended = self.state.position()

    def until(self, reached):
        while not reached():
            assert self.table.turn == 1, "The turn ended first."
            self.play("pass")
        return self

    def ask(self, seat):
        return self.until(lambda: self.asked == seat)

    def offer(self, move):
        return self.until(lambda: move in self.moves)

    def then(self, move, *more):
        """Everyone passes until this move is on offer."""
        return self.offer(move).play(move, *more)

    def reveal(self):
        """Everyone passes until the Build steps are over."""
        return self.until(lambda: self.table.active is None or self.table.phase is not Phase.BUILD)

    def adventure(self):
        return self.until(lambda: self.table.phase is Phase.ADVENTURE)

    def hero_in(self, room):
        return self.until(lambda: self.table.visit and str(self.table.visit.room) == room)

    def finish(self):
        """Everyone passes to the end of the turn. Results are then read from that moment."""
        return self.until(lambda: self.asked is None or self.table.turn > 1)

    def offers(self):
        """Every move that is offered while everyone passes to the end of the turn."""
        offered = set()
        self.until(lambda: self.asked is None or self.table.turn > 1 or offered.update(self.moves))
        return offered

    @property
    def table(self):
        return self.state.table

    @property
    def asked(self):
        return self.state.seat

    @property
    def moves(self):
        return [str(move) for move in self.state.moves()]

    def __getitem__(self, key):
        """A seat by its number, or any other part of the first turn's position."""
        now = self.state.position() if self.table.turn == 1 else self._ended
        return now["seats"][key] if isinstance(key, int) else now[key]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def hits(self):
        return [event.amount for event in self.told(HeroDamaged)]

    @property
    def path(self):
        return [str(event.room) for event in self.told(HeroEntered)]

    def treasure(self, seat):
        held = figures.total_treasure(self.table, self.table.players[seat])
        return {str(icon): number for icon, number in held.items() if number}


def random_play(players, seed, **rules):
    """The state at each decision of a game, and at its end."""
    state, rng = game(**rules).new(players, seed), random.Random(seed)
    while state.seat is not None:
        yield state
        state.play(rng.choice(state.moves()))
    yield state


def census(position):
    """Every room, spell, hero and item in a position."""
    piles = [position.get(key, ()) for key in ("town", "town_items", "discard", "gone", "pending")]
    piles += position["decks"].values()
    for each in position["seats"]:
        keys = ("hand", "entrance", "souls", "wounds", "face_down", "in_dungeon")
        piles += [*each["dungeon"], *(each[key] for key in keys), *each.get("items", {}).values()]
    return Counter(name for pile in piles for names in pile for name in names.split(" + "))
