"""Triggered effects wait until the current effect has finished, then go by XP and from the left."""

from dataclasses import dataclass

from ...model.cards import Card
from ...model.events import CutOff, LevelledUp, Triggered
from ...model.rules import USES_A_TURN
from ...model.state import GameState, Player, Task, Use
from . import declaring, resolving
from .ability import When

_BEFORE_ROOMS = -1


def notice(
    table: GameState,
    player: Player,
    when: When,
    cause: Card | None = None,
    only: Card | None = None,
) -> None:
    """Queue what this sets off among the player's rooms and boss, or on the one room `only`."""
    if only and when not in only.kind.triggers:
        return
    for place, card in enumerate((*player.rooms, player.boss)):
        if when in card.kind.triggers and (card == only if only else card != cause):
            for number, ability in enumerate(card.kind.abilities):
                if ability.when is when and (ability.sways or not table.quiet):
                    use = Use(player.seat, card, number, (cause,) if cause else ())
                    table.triggered += ((table.order.index(player.seat), place, Trigger(use)),)


def check_level_up(table: GameState, player: Player) -> None:
    if not player.levelled and len(player.rooms) >= table.rules.max_rooms:
        table.triggered += ((table.order.index(player.seat), _BEFORE_ROOMS, LevelUp(player.seat)),)


def release(table: GameState) -> None:
    if table.triggered:
        waiting, table.triggered = sorted(table.triggered, key=lambda each: each[:2]), ()
        table.push(*(task for _, _, task in waiting))


@dataclass(frozen=True, slots=True)
class Trigger(declaring.Occasion):
    use: Use

    def run(self, table: GameState) -> None:
        player = table.players[self.use.seat]
        in_play = self.use.card in player.rooms or self.use.card == player.boss
        if in_play and declaring.can_use(table, self.use):
            table.push(declaring.Declaring(self.use, self, begun=False))

    def accept(self, table: GameState, use: Use) -> None:
        table.pending += (use,)
        cause = use.targets[: use.ability.first_cost]
        table.emit(Triggered(use.seat, use.card, use.number, use.aims or cause))
        resolving.pay(table, use)
        if declaring.times_used(table, use) == USES_A_TURN:
            looping = (name for (_, name), uses in table.uses.items() if uses >= USES_A_TURN // 4)
            table.emit(CutOff(tuple(dict.fromkeys(looping)), USES_A_TURN))


@dataclass(frozen=True, slots=True)
class LevelUp(Task):
    seat: int

    def run(self, table: GameState) -> None:
        player = table.players[self.seat]
        if not player.levelled:
            player.levelled = True
            notice(table, player, When.LEVEL_UP, only=player.boss)
            release(table)
            table.emit(LevelledUp(self.seat, player.boss))
