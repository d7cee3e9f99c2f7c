"""The `normal` bot: it counts the cards, and plays the one that its tuned weights like best."""

from collections.abc import Sequence

from tabletop.bots.weights import tuned
from tabletop.core.rng import Rng

from ..cards import Card
from ..rules import size_of, strongest, threats
from ..state import SlimeView
from .features import Choice, cells


def best_card(view: SlimeView, rng: Rng) -> Card:
    return ranked(view)[0]


def ranked(view: SlimeView) -> list[Card]:
    """All of `view.moves`, best first."""
    tables, unseen = weights(view.players), view.unseen()

    def rating(card: Card) -> tuple[int, int, str]:
        places = cells(_choice(view, card, unseen))
        score = sum(table[place] for table, place in zip(tables, places, strict=True))
        return score, card.value, card.colour

    return sorted(view.moves, key=rating, reverse=True)


def weights(players: int) -> list[list[int]]:
    tables: list[list[int]] = tuned("slime")[str(players)]["tables"]
    return tables


def _choice(view: SlimeView, card: Card, unseen: Sequence[Card]) -> Choice:
    turn, trick = len(view.trick), (*view.trick, card)
    rooms = [view.rules.perfect_size - size for size in view.sizes_in_play_order]
    behind = view.players - len(trick)
    return Choice(
        rounds_left=view.rounds_left,
        behind=behind,
        unseen=len(unseen),
        room=rooms[turn],
        rival_rooms=rooms[turn + 1 :] + rooms[:turn],
        taker_room=rooms[strongest(view.trick or trick)],
        pot=size_of(view.trick),
        hand_mean=size_of(view.hand) // len(view.hand),
        value=card.value,
        weak=card.colour == trick[0].colour,
        beats=strongest(trick) == turn,
        threats=threats(trick, unseen) if behind else 0,
    )
