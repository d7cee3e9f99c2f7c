"""How good a table is for one seat, by rules of thumb. The unit is a card in hand."""

import math
from collections.abc import Sequence

from ..engine import figures
from ..engine.actions.heroes import free_to_enter
from ..engine.phases.bait import pulls
from ..model.cards import Card, Phase, Treasure
from ..model.places import Zone
from ..model.state import GameState, Player, Stack
from ..model.verbs import Aspect
from . import card_values
from .dungeon_summary import (
    DungeonSummary,
    dies_in,
    shares,
    spared,
    summary_with,
    turns_left,
    will_die,
)
from .verb_values import SOUL

_WOUND, _GAME = 2.5, 25.0
_DAMAGE, _STACK, _LURE = 1.2, 0.8, 2.0
_FACE_DOWN = 2.5
"""What a rival's face-down room is taken to be worth."""
_RIVAL_GROWTH = 0.3
"""The icons of any one type that a rival's next room is taken to add."""
_NEXT_TURN = 0.5
"""The weight of a hero whose fate waits for another turn."""
_ORDINARY_HEALTH, _EPIC_HEALTH = 6, 12
_LEAD = 2 * SOUL
"""A rival this far ahead of another matters e times as much."""
_ITEM = 0.25
"""The worth of the item that comes with a kill, in souls."""
_LURING, _AFTER_BAIT = Aspect.LURING, (Phase.ADVENTURE, Phase.END)
Held = list[dict[Treasure, int]]
"""Each dungeon's icons."""


class Evaluation:
    """It reads only what `seat` may know, so it can be given a table with nothing hidden."""

    def __init__(self, table: GameState, seat: int, gains: Sequence[float] | None = None) -> None:
        """`gains` holds, by seat, the worth of cards and rooms that are on their way."""
        self.table, self.seat, self.place = table, seat, table.order.index(seat)
        self.players = [table.players[each] for each in table.order]
        self.before_bait = table.phase not in _AFTER_BAIT
        self.future = min(1, 0.05 + turns_left(table) / 3)
        self.coming_health = _coming_health(table)
        self.souls = [player.soul_total for player in self.players]
        self.wounds = [player.wound_total for player in self.players]
        self.losing_wounds, self.winning_souls = table.losing_wounds, table.rules.winning_souls
        self.by_score = table.five_or_more
        self._spared: dict[tuple[int, Card], int] = {}
        self.assets: list[float] = []
        self.summaries: list[DungeonSummary] = []
        self.lasting: list[DungeonSummary] = []
        for player in self.players:
            assets = card_values.of_hand(player, seat) + (gains[player.seat] if gains else 0)
            if player.ready:
                assets += max(card_values.of_item(item.kind) for item in player.ready)
            stacks: Sequence[Stack] = player.dungeon
            if player.seat != seat and len(player.rooms) < len(stacks):
                assets += _FACE_DOWN * sum(stack.face_down is not None for stack in stacks)
                stacks = [Stack(s.id, s.cards, None, s.deactivated) for s in stacks if s.cards]
            now, lasting = self._summaries(player, stacks)
            self.assets.append(self.future * assets)
            self.summaries.append(now)
            self.lasting.append(lasting)

    def _summaries(
        self, player: Player, stacks: Sequence[Stack]
    ) -> tuple[DungeonSummary, DungeonSummary]:
        """As it is this turn, and as it will be afterwards."""
        tops = [stack.face_down or stack.cards[-1] for stack in stacks]
        lasting = summary_with(self.table, player, tops, lasting=True)
        active = [None if s.deactivated else top for s, top in zip(stacks, tops, strict=True)]
        if self.table.this_turn or None in active:
            return summary_with(self.table, player, active), lasting
        return lasting, lasting

    def rebuild(self, stacks: Sequence[Stack]) -> None:
        """Suppose that the seat's dungeon were this one."""
        place = self.place
        self.summaries[place], self.lasting[place] = self._summaries(self.players[place], stacks)

    def merit(self) -> float:
        """The seat's strength over its rivals', among whom the leader counts for most."""
        strengths = [
            self._standing(player.seat, souls, wounds) + prospect + assets
            for player, souls, wounds, prospect, assets in zip(
                self.players, *self._tallies(), self._prospects(), self.assets, strict=True
            )
        ]
        own = strengths.pop(self.place)
        best = max(strengths, default=own)
        chasers = sum(math.exp((strength - best) / _LEAD) for strength in strengths)
        return own - best - _LEAD * math.log(chasers or 1)

    def _standing(self, seat: int, souls: float, wounds: float) -> float:
        if self.by_score:
            return SOUL * (souls - wounds)
        won, out = souls - self.winning_souls + 1, wounds - self.losing_wounds + 1
        won, out = min(won, 1) if won > 0 else 0, min(out, 1) if out > 0 else 0
        if won and figures.forbidden(self.table, Aspect.WINNING, seat):
            won /= 2
        if out and figures.forbidden(self.table, Aspect.GOING_OUT, seat):
            out /= 2
        hurt = _WOUND * wounds * (1 + 0.5 * min(1, wounds / self.losing_wounds))
        return SOUL * souls - hurt + _GAME * (won * (1 - out) - out)

    def _tallies(self) -> tuple[list[float], list[float]]:
        """The souls and wounds that each player can expect from the heroes in sight."""
        table = self.table
        souls, wounds = list(map(float, self.souls)), list(map(float, self.wounds))

        def count(hero: Card, place: int, dies: bool, weight: float = 1) -> None:
            worth = self._souls_for(hero) if dies else hero.kind.souls
            (souls if dies else wounds)[place] += weight * worth

        if visit := table.visit:
            count(visit.hero, table.order.index(visit.seat), will_die(table, visit))
        for place, player in enumerate(self.players):
            free = player.entrance and free_to_enter(table, player)
            for hero in player.entrance:
                dies = dies_in(table, player, self.summaries[place], hero)
                count(hero, place, dies, 1 if hero in free else _NEXT_TURN * self.future)
        now = [each.treasure for each in self.summaries]
        later = [each.treasure for each in self.lasting]
        for hero in table.town:
            worth = hero.kind.souls
            killed = self._souls_for(hero) if table.in_use.items else worth
            for place, (chance, dies) in enumerate(self._fates(hero, now, later)):
                (souls if dies else wounds)[place] += chance * (killed if dies else worth)
        return souls, wounds

    def _souls_for(self, hero: Card) -> float:
        """What killing it is worth, with its item."""
        if not self.table.item_of(hero):
            return hero.kind.souls
        return _ITEM + hero.kind.souls * (not figures.bearing_on(self.table, Aspect.RESCUING, hero))

    def _fates(self, hero: Card, now: Held, later: Held) -> list[tuple[float, bool]]:
        """For each dungeon, the chance that a hero in town goes there, and whether it dies."""
        kind, table = hero.kind, self.table
        health = [kind.health] * len(now)
        if kind.standing or (table.in_use.items and table.item_of(hero)):
            health = [kind.health + self._sturdiness(player, hero) for player in self.players]
        if not self.before_bait or figures.forbidden(table, _LURING, hero):
            chances = shares(pulls(table, kind, later), 1.5)
            return [
                (_NEXT_TURN * self.future * chance, summary.damage + 1 >= needed)
                for chance, summary, needed in zip(chances, self.lasting, health, strict=True)
            ]
        unsure = self.table.active is not None
        drawn: Sequence[float] = pulls(table, kind, now)
        if unsure and kind.treasure:
            drawn = grown = [pull + _RIVAL_GROWTH for pull in drawn]
            grown[self.place] -= _RIVAL_GROWTH
        chances = shares(tuple(drawn), 2.5 if unsure and kind.treasure else 9)
        return [
            (chance, summary.damage + (unsure and place != self.place) >= health[place])
            for place, (chance, summary) in enumerate(zip(chances, self.summaries, strict=True))
        ]

    def _sturdiness(self, player: Player, hero: Card) -> int:
        """The damage beyond its printed health that it would take to kill this hero in town."""
        if (player.seat, hero) not in self._spared:
            self._spared[player.seat, hero] = spared(self.table, player, hero)
        return self._spared[player.seat, hero]

    def _prospects(self) -> list[float]:
        """What each dungeon promises for the turns to come."""
        summaries, health = self.lasting, self.coming_health
        lures = [
            shares(held, 0.7)
            for held in zip(*[summary.treasure.values() for summary in summaries], strict=True)
        ]
        prospects = []
        for summary, lure in zip(summaries, zip(*lures, strict=True), strict=True):
            deadly = min(max((summary.damage + 3 - health) / 4, -0.7), 1.3)
            force = min(summary.damage, health + 7) + 0.2 * summary.damage
            total = _DAMAGE * force + _STACK * len(summary.hits) + summary.text
            prospects.append(self.future * (total + _LURE * deadly * sum(lure)))
        return prospects


def _coming_health(table: GameState) -> float:
    """That of a typical hero of the next three turns, in the printed game."""
    ordinary = min(1, len(table.decks[Zone.HERO_DECK]) / (3 * len(table.players)))
    return ordinary * _ORDINARY_HEALTH + (1 - ordinary) * _EPIC_HEALTH
