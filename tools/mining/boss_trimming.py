"""Cuts a Boss Monster turn down to a position that is quick to read and to search."""

from tabletop.core.rng import Rng
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.model.cards import Family, Kind
from tabletop.games.boss_monster.model.verbs import Draw
from tools.mining.boss_scores import Position

HANDS = (3, 1), (2, 1), (2, 2), (1, 2), (1, 2), (3, 1)
"""Rooms and spells."""
RIVAL_HANDS = (0, 1), (0, 1), (0, 1), (1, 0), (1, 1), (0, 0)
MOST_HEROES, DECK = 3, 3
LATER = 3
"""Turns added to the turn's number, to suit the scores that it will be given."""


def trimmed(game: BossMonster, turn: Position, seat: int, worn: set[str], rng: Rng) -> Position:
    """`worn` cards, which other puzzles turn on, are kept from the seat."""
    seats, players = [], len(turn["seats"])
    armed = (seat + 1 + rng.below(players - 1)) % players
    for number, player in enumerate(turn["seats"]):
        shapes = HANDS if number == seat else RIVAL_HANDS if number == armed else [(0, 0)]
        barred = worn if number == seat else set()
        hand = _some(game, turn, number, *rng.choice(shapes), barred, rng)
        dungeon = _plainer(game, player["dungeon"], int(number == seat or not hand), barred)
        ready = player.get("items", {}).get("ready")
        changes = {
            "hand": hand,
            "dungeon": dungeon,
            "known": [],
            "items": ready and {"ready": ready},
        }
        seats.append(_filled(player | changes))
    decks = _filled({name: cards[:DECK] for name, cards in turn["decks"].items()})
    town = turn["town"][-rng.choice((2, MOST_HEROES, MOST_HEROES)) :]
    return _filled({"turn": turn["turn"] + LATER, "seats": seats, "town": town, "decks": decks})


def _some(
    game: BossMonster, turn: Position, seat: int, rooms: int, spells: int, worn: set[str], rng: Rng
) -> list[str]:
    """Cards from the seat's hand or, if it is short of them, from the discards."""
    hand, discards = list(turn["seats"][seat]["hand"]), list(turn["discard"])
    rng.shuffle(hand)
    rng.shuffle(discards)
    names = (name for name in dict.fromkeys(hand + discards) if name not in worn)
    kinds = [kind for name in names if not _chancy(kind := game.kinds[name])]
    return [
        name
        for family, most in ((Family.ROOM, rooms), (Family.SPELL, spells))
        for name in [kind.name for kind in kinds if kind.family is family][:most]
    ]


def _chancy(kind: Kind) -> bool:
    steps = (step for ability in kind.abilities for step in ability.all_steps())
    return any(isinstance(step, Draw) or getattr(step, "at_random", False) for step in steps)


def _plainer(
    game: BossMonster, dungeon: list[list[str]], usable: int, worn: set[str]
) -> list[list[str]]:
    """With no room that draws, at most `usable` that can be used, and only those covering any."""
    stacks = []
    for stack in dungeon:
        kinds = (game.kinds[n] for n in stack if not (n in worn and game.kinds[n].activated))
        if kept := [k for k in kinds if not _chancy(k) and (usable or not k.activated)]:
            used = bool(kept[-1].activated)
            usable -= used
            stacks.append([kind.name for kind in kept[-1 - used :]])
    return stacks


def _filled(mapping: Position) -> Position:
    return {key: value for key, value in mapping.items() if value}
