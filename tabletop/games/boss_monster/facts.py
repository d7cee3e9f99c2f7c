"""What the statistics and the achievements keep about one seat of a finished game."""

from collections import Counter
from collections.abc import Sequence

from tabletop.core.game import Event, Facts

from .model.events import Declared, HeroDied, ItemClaimed, TurnBegan
from .model.state import GameState
from .model.triggers import When


def facts_of(table: GameState, seat: int, past: Sequence[Event]) -> Facts:
    player, turn, spells, items = table.players[seat], 0, 0, 0
    slain: Counter[int] = Counter()
    for event in past:
        match event:
            case TurnBegan():
                turn = event.turn
            case HeroDied() if event.seat == seat:
                slain[turn] += 1
            case Declared() if event.seat == seat:
                spells += event.ability.when is When.CAST
            case ItemClaimed() if event.seat == seat:
                items += 1
    rooms = [room.kind for room in player.rooms]
    numbers = {
        "souls": player.soul_total,
        "wounds": player.wound_total,
        "turns": table.turn,
        "epic souls": sum(hero.kind.epic for hero in player.souls),
        "most slain": max(slain.values(), default=0),
        "spells": spells,
        "items": items,
        "traps": sum(room.trap for room in rooms),
        "monsters": sum(room.monster for room in rooms),
        "advanced": sum(room.advanced for room in rooms),
    }
    boss = [] if player.boss.hidden else [str(player.boss)]
    return Facts({name: [number] for name, number in numbers.items()}, {"boss": boss})
