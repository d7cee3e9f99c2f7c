"""A table between turns, as a row of figures for each player, from which chances are learnt."""

import math
from collections import Counter
from functools import lru_cache

from ..engine.actions.dungeon import could_cover
from ..engine.phases.bait import pulls
from ..model.abilities import Ability
from ..model.cards import Card, Family, Phase, Treasure
from ..model.places import Zone
from ..model.state import GameState, Player
from ..model.terms import Seeks
from ..model.triggers import BUILT, LEVEL_UP
from ..model.verbs import Boost, Cancel, Damage, Deactivate, ExtraRooms, Kill, Send, Toughen
from . import card_values
from .dungeon_summary import DungeonSummary, shares, summary_of, turns_left
from .evaluation import Evaluation

_SPELL_VERBS = (Boost, Damage, Kill, Send, Toughen, Deactivate, Cancel, ExtraRooms)
_Lure = tuple[tuple[Treasure, ...], Seeks]
_Hero = tuple[_Lure, int, int]
"""What it seeks, its health and its souls."""


def rows(table: GameState) -> list[list[float]]:
    """A row for each seat of `table.order`. They read every hand, but no deck's order."""
    players = [table.players[seat] for seat in table.order]
    summaries = [summary_of(table, player) for player in players]
    growth = [_growth(table, player) for player in players]
    coming = _ComingHeroes(table, summaries, growth)
    left, rules = turns_left(table), table.rules
    shared = [
        min(left, 12) / 5,
        float(left <= 1),
        min(coming.ordinary_turns, 8) / 4,
        len(players) / 2,
    ]
    result = []
    for place, (player, summary) in enumerate(zip(players, summaries, strict=True)):
        needed = min(max(rules.winning_souls - coming.souls[place], 0), 12)
        lives = min(max(table.losing_wounds - player.wound_total, 0), 7)
        soon, hurt_soon, *_ = expected = coming.expected(place, player)
        level_up = card_values.once(player.boss.kind.abilities, LEVEL_UP)
        result.append(
            [
                *shared,
                *(needed / 4, 2 / (1 + needed), lives / 2, 2 / (1 + lives), float(lives <= 2)),
                *(_step(soon - needed + 0.5), _step(hurt_soon - lives + 0.5)),
                *(min(figure, 12) / 2 for figure in expected),
                min(summary.damage, 20) / 5,
                *(min(gain, 5) / 2 for gain in growth[place]),
                min(summary.text, 8) / 2,
                min(sum(summary.treasure.values()), 15) / 4,
                min(rules.max_rooms - len(player.dungeon), 5) / 2,
                0 if player.levelled else min(level_up, 6) / 3,
                place / len(players),
                min(max(Evaluation(table, player.seat).merit(), -60), 60) / 10,
                *_hand(player),
            ]
        )
    return result


def _step(lead: float) -> float:
    return 0.5 + 0.5 * math.tanh(lead)


def _growth(table: GameState, player: Player) -> list[int]:
    """The printed damage that each of the next three rooms from the hand could add."""
    rooms = [card for card in player.hand if card.kind.family is Family.ROOM]
    tops, gains = list(player.rooms), []
    for _ in range(3):
        gain, built, covered = 0, None, None
        for room in rooms:
            damage = _printed(room)
            if damage > gain and len(tops) < table.rules.max_rooms and not room.kind.advanced:
                gain, built, covered = damage, room, None
            for top in tops:
                if damage - _printed(top) > gain and could_cover(table.rules, (top,), room.kind):
                    gain, built, covered = damage - _printed(top), room, top
        gains.append(gain)
        if built:
            rooms.remove(built)
            tops = [built, *(top for top in tops if top is not covered)]
    return gains


def _printed(room: Card) -> int:
    return 3 if room.kind.damage_varies else room.kind.damage


def _hand(player: Player) -> list[float]:
    rooms = [card.kind for card in player.hand if card.kind.family is Family.ROOM]
    spells = [
        _uses(card.kind.abilities) for card in player.hand if card.kind.family is Family.SPELL
    ]
    return [
        math.sqrt(min(len(rooms), 9)),
        min(sum(room.advanced for room in rooms), 3),
        min(sum(len(room.treasure) > 1 for room in rooms), 3),
        min(sum(card_values.once(room.abilities, BUILT) for room in rooms), 6) / 2,
        min(sum(card_values.in_play(room.abilities) for room in rooms), 6) / 2,
        *(min(sum(column), 4) for column in zip(_uses(()), *spells, strict=True)),
    ]


@lru_cache(maxsize=4096)
def _uses(abilities: tuple[Ability, ...]) -> tuple[bool, ...]:
    """What a spell is good for."""
    steps = [verb for ability in abilities for verb in ability.steps]
    early = any(Phase.ADVENTURE not in ability.phases for ability in abilities)
    does = (any(isinstance(step, verb) for step in steps) for verb in _SPELL_VERBS)
    return (bool(steps), early, *does)


class _ComingHeroes:
    """The heroes still to come, and where they are likely to end."""

    def __init__(
        self, table: GameState, summaries: list[DungeonSummary], growth: list[list[int]]
    ) -> None:
        self.summaries, self.growth, self.town = summaries, growth, _counted(table.town)
        self.souls = [table.players[seat].soul_total for seat in table.order]
        ordinary, epic = table.decks[Zone.HERO_DECK], table.decks[Zone.EPIC_DECK]
        self.ordinary, self.epic = _counted(ordinary), _counted(epic)
        arrivals = len(table.players)
        self.ordinary_turns = len(ordinary) / arrivals
        self.ordinary_next = min(1, arrivals / max(1, len(ordinary)))
        self.epic_next = min(1, max(0, arrivals - len(ordinary)) / max(1, len(epic)))
        sought = {(kind.treasure, kind.seeks): kind for _, kind in (*table.town, *ordinary, *epic)}
        treasures = [summary.treasure for summary in summaries]
        drawn = {seeks: pulls(table, kind, treasures) for seeks, kind in sought.items()}
        self.near = {seeks: shares(pull, 1.2) for seeks, pull in drawn.items()}
        self.far = {seeks: shares(pull, 0.6) for seeks, pull in drawn.items()}

    def expected(self, place: int, player: Player) -> list[float]:
        """Souls and wounds: next turn, from town, from ordinary heroes and from epic ones."""
        now, (first, second, third) = self.summaries[place].damage, self.growth[place]
        soon = now + max(first, 0.4)
        town = self._from(self.town, self.near, place, soon, 1.5)
        for hero in player.entrance:
            town[soon < hero.kind.health] += hero.kind.souls
        ordinary = self._from(self.ordinary, self.near, place, soon, 1.5)
        epic = self._from(self.epic, self.near, place, soon, 1.5) if self.epic_next else [0, 0]
        wait = min(self.ordinary_turns, 5)
        midway = soon + min(1, wait / 3) * (second + 0.5)
        late = soon + min(1, wait / 2 + 0.3) * (second + third) + 0.6 * wait
        return [
            *(
                town[n] + self.ordinary_next * ordinary[n] + self.epic_next * epic[n]
                for n in (0, 1)
            ),
            *town,
            *self._from(self.ordinary, self.far, place, midway, 0.7),
            *self._from(self.epic, self.far, place, late, 0.4),
        ]

    @staticmethod
    def _from(
        heroes: Counter[_Hero],
        lures: dict[_Lure, tuple[float, ...]],
        place: int,
        damage: float,
        certainty: float,
    ) -> list[float]:
        souls = lured = 0.0
        for (seeks, health, each), count in heroes.items():
            weight = lures[seeks][place] * each * count
            souls += weight * _step(certainty * (damage - health + 0.6))
            lured += weight
        return [souls, lured - souls]


def _counted(heroes: tuple[Card, ...]) -> Counter[_Hero]:
    return Counter(sorted(((k.treasure, k.seeks), k.health, k.souls) for _, k in heroes))
