"""Queues the abilities that an event sets off. They run once the current effect has finished."""

from ...model.abilities import When
from ...model.cards import Card
from ...model.state import GameState, Player, Use, Waiting

_BEFORE_ROOMS = -1


def notice(
    table: GameState,
    player: Player,
    when: When,
    cause: Card | None = None,
    only: Card | None = None,
) -> None:
    """Queue what this sets off among the player's rooms and boss, or on the one card `only`."""
    if only and when not in only.kind.triggers:
        return
    for place, card in enumerate((*player.rooms, player.boss)):
        if when in card.kind.triggers and (card == only if only else card != cause):
            for number, ability in enumerate(card.kind.abilities):
                skipped = table.looking_ahead and ability.only_changes_hands
                if ability.when is when and not skipped:
                    use = Use(player.seat, card, number, (cause,) if cause else ())
                    table.triggered += (Waiting((table.order.index(player.seat), place), use),)


def check_level_up(table: GameState, player: Player) -> None:
    if not player.levelled and len(player.rooms) >= table.rules.max_rooms:
        rank = table.order.index(player.seat), _BEFORE_ROOMS
        table.triggered += (Waiting(rank, Use(player.seat, player.boss), level_up=True),)
