"""Boss Monster at every number of seats and every mix of options, by random and normal bots.

It fails on an exception, a stall, a card lost or doubled, or an effect that never fired.
"""

import argparse
import random
import sys
from collections import Counter
from functools import lru_cache
from itertools import product
from time import monotonic, process_time
from typing import Any

from tabletop import load_game
from tabletop.bots.pool import on_all_cores
from tabletop.core.game import Event, Watcher
from tabletop.games.boss_monster.engine.figures import bearing_on, spares
from tabletop.games.boss_monster.engine.phases.beginning import Drawing
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.model.cards import Card, Family
from tabletop.games.boss_monster.model.events import (
    Declared,
    HeroBaited,
    HeroDamaged,
    HeroEntered,
    HeroSent,
    HeroSkipped,
    Resolved,
    RoomsRevealed,
    Target,
    Triggered,
)
from tabletop.games.boss_monster.model.moves import Act
from tabletop.games.boss_monster.model.places import Place, Zone
from tabletop.games.boss_monster.model.rules import CardSet
from tabletop.games.boss_monster.model.state import GameState
from tabletop.games.boss_monster.model.triggers import When
from tabletop.games.boss_monster.model.verbs import Aspect, Forbid
from tabletop.games.boss_monster.state import BossState
from tabletop.session.simulate import play_out

TARGET = 20_000
MOST_DECISIONS, MOST_EVENTS = 10_000, 100_000
_ITEMS, _ALIENS = CardSet.TOOLS_OF_HERO_KIND, CardSet.CRASH_LANDING
OPTIONS: list[dict[str, Any]] = [
    {"build_over": over, "opening": opening, "rooms_per_turn": rooms, "choose_boss": choose}
    | limits
    | sets
    | {"sets": [*sets["sets"], *small]}
    for sets, small, over, opening, rooms, choose, limits in product(
        (
            {"sets": ["base"]},
            {"sets": ["next-level"], "mulligan": True, "hard_mode": True},
            {"sets": ["base", "next-level"], "machinations": True},
            {"sets": ["base", "next-level"], "heroes": "base", "unlimited_lives": True},
            {"sets": ["next-level"]},
        ),
        ((), (_ITEMS,), (_ALIENS,), (_ITEMS, _ALIENS)),
        ("matching", "any"),
        ("discard-two", "keep-seven"),
        (1, "unlimited"),
        (False, True),
        (
            {"souls_to_win": 10, "wounds_to_lose": 5, "max_rooms": 5},
            {"souls_to_win": 5, "wounds_to_lose": 3, "max_rooms": 3},
            {"souls_to_win": 20, "wounds_to_lose": 10, "max_rooms": 7},
        ),
    )
]
# Random play reaches the odd corners, and costs the least.
BOTS = (("random", "random"),) * 12 + (("normal", "random"), ("normal", "normal"))
GAMES_A_LOAD = 10
"""Loading the cards takes longer than a game, so this many in a row have the same options."""
# Shuffled, so that a short run is a fair sample.
random.Random(0).shuffle(OPTIONS)


@lru_cache(maxsize=2)
def game(options: int) -> BossMonster:
    loaded = load_game("boss-monster", rules=OPTIONS[options])
    assert isinstance(loaded, BossMonster)
    return loaded


class Audited(BossState):
    """A game that checks itself after each move, and counts the effects that fire."""

    def __init__(self, table: GameState) -> None:
        super().__init__(table)
        self.fired: Counter[str] = Counter()
        self.decisions = self._events = 0
        self._flipped: set[Card] = set()
        self._dealt = sorted(card.id for card in table.cards())

    def play(self, move: object, watch: Watcher | None = None) -> list[Event]:
        self._note_choice()
        events = super().play(move, self._note)
        self.decisions += 1
        if self.decisions > MOST_DECISIONS or not (self.moves() or self.winners):
            raise RuntimeError("The game has stalled.")
        if sorted(card.id for card in self.table.cards()) != self._dealt:
            raise RuntimeError(f'A card was lost or doubled by "{move}".')
        return events

    def _note_choice(self) -> None:
        """Count the standing effects that widen or narrow this decision."""
        table, question = self.table, self.table.question
        if isinstance(question, Drawing):
            self.fired.update(
                str(each.use.card)
                for each in bearing_on(table, Aspect.CHOICE_OF_DRAW, question.seat)
            )
        if self.seat is not None and any(move.act is Act.BUILD for move in table.moves):
            player = table.players[self.seat]
            self.fired.update(
                str(use.card)
                for room in player.rooms
                for verb, use, *_ in bearing_on(table, Aspect.COVERING, room)
                for card in player.hand
                if isinstance(verb, Forbid)
                and verb.card in card.kind.sorts
                and set(card.kind.treasure) & set(room.kind.treasure)
            )

    def _note(self, event: Event) -> None:
        self._events += 1
        if self._events > MOST_EVENTS:
            raise RuntimeError("The game is in an endless loop.")
        match event:
            case Resolved(card=card, fizzled=False) if card in self._flipped:
                self._flipped.remove(card)
                self.fired[f"{card}, claimed"] += 1
            case Declared(card=card) if card.kind.family is Family.ITEM:
                self._flipped.add(card)
            case Declared(_, card, ability) | Triggered(_, card, ability) if ability.part:
                self.fired[f"{card}, part {ability.part}"] += 1
            case Resolved(card=card, fizzled=False) | HeroSkipped(hero=card) if card.kind.abilities:
                self.fired[str(card)] += 1
            case HeroBaited(hero=card, seat=int()) if not card.kind.abilities:
                self.fired[str(card)] += 1
            case _:
                self._note_standing(event)

    def _note_standing(self, event: Event) -> None:
        """Count what is always on, where it bears on this event."""
        match event:
            case HeroSent(hero, to=Place(Zone.TOWN)):
                self._note_modifiers(hero, Aspect.RESCUING)
            case HeroDamaged(hero=hero, source=room):
                self._note_modifiers(hero, Aspect.HEALTH)
                self._note_modifiers(room, Aspect.DAMAGE)
            case HeroEntered(hero, seat, _, room):
                if spares(self.table, Aspect.SHIELDING, hero, room):
                    self._note_modifiers(hero, Aspect.SHIELDING)
                if room.kind.abilities:
                    self._note_modifiers(room, Aspect.TEXT)
                if any(card.kind.family is Family.SPELL for card in self.table.players[seat].hand):
                    self._note_modifiers(seat, Aspect.CASTING)
            case RoomsRevealed(rooms):
                stacks = (s.cards for player in self.table.players for s in player.dungeon)
                self.fired.update(
                    str(top)
                    for *_, below, top in (cards for cards in stacks if cards[1:])
                    if top in dict(rooms) and top.kind.on_any_room
                    if set(top.kind.treasure).isdisjoint(below.kind.treasure)
                )

    def _note_modifiers(self, subject: Target, aspect: Aspect) -> None:
        found = bearing_on(self.table, aspect, subject)
        self.fired.update(str(m.use.card) for m in found if m.use.ability.when is When.ALWAYS)


def soak(number: int) -> tuple[Counter[str], int, str, float]:
    rules, rng = game(options := number // GAMES_A_LOAD % len(OPTIONS)), random.Random(number)
    bosses = sum(kind.family is Family.BOSS for kind in rules.kinds.values())
    most = bosses // 2 if rules.rules.choose_boss else bosses
    players = rng.choice([count for count in rules.seat_counts if count <= most])
    levels = (rng.choice(BOTS) * 3)[:players]
    began = process_time()
    try:
        state = Audited(rules.new(players, seed=number).table)
        play_out(rules, state, levels, number)
    except Exception as error:
        error.add_note(f"Seed {number}, seats {','.join(levels)}, rules {OPTIONS[options]}")
        raise
    assert state.table.result
    return state.fired, state.decisions, state.table.result.reason, process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=TARGET)
    parser.add_argument("--workers", type=int, help="one for each core, unless given")
    arguments, began = parser.parse_args(), monotonic()
    counts, decisions, endings, seconds = zip(
        *on_all_cores(soak, arguments.games, arguments.workers), strict=True
    )
    fired = sum(counts, Counter[str]())
    kinds = {kind for each in game(0).with_each_set() for kind in each.kinds.values()}
    expected = [kind.name for kind in kinds if kind.abilities or kind.on_any_room or kind.health]
    expected += [f"{kind.name}, claimed" for kind in kinds if kind.family is Family.ITEM]
    expected += [f"{k.name}, part {each.part}" for k in kinds for each in k.abilities if each.part]
    for name in sorted(expected, key=fired.__getitem__, reverse=True):
        print(f"{fired[name]:10,}  {name}")
    print(f"{len(counts):,} games with no exception, stall or lost card; target {TARGET:,}")
    print(f"{sum(decisions):,} decisions; {max(decisions):,} in the longest game")
    print("Endings:", ", ".join(f"{n:,} {ending}" for ending, n in Counter(endings).most_common()))
    print(f"{monotonic() - began:,.0f} s; {sum(seconds) / len(counts):.3f} s of one core a game")
    if idle := [name for name in expected if not fired[name]]:
        sys.exit(f"Never fired: {', '.join(idle)}")
    print(f"All {len(expected)} kinds of hero, cards with an effect and parts of spells fired.")


if __name__ == "__main__":
    main()
